import datetime
import json
import tracemalloc

import openpyxl
import pytest

from retrieval import records
from retrieval.documents.about import iso_date
from retrieval.errors import InputError
from retrieval.records import read_records, read_text, stream_records
from retrieval.tables import read_table
from tests.documents.making import outline, read

WANTED = {"question": ["question text"], "answer": ["reply"]}
ROWS = [
    {"question": "Is 5° too cold, at night?", "answer": "Yes; cover it."},
    {"question": "When?", "answer": "May"},
]
CLEAN = 'question,answer\n"Is 5° too cold, at night?",Yes; cover it.\nWhen?,May\n'
SEMICOLONS = 'Question Text;Replies\nIs 5° too cold, at night?;"Yes; cover it."\nWhen?;May\n'
TABS = "QUESTION\tanswer \nIs 5° too cold, at night?\tYes; cover it.\nWhen?\tMay\n"
SAVED = {
    "clean": CLEAN.encode(),
    "excel": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "european": ("sep=;\n" + SEMICOLONS).encode("cp1252"),
    "unicode text": TABS.encode("utf-16"),
    "title": ("Help desk, 2024;\nExported by county;\n;\n" + SEMICOLONS + ";\n\n").encode(),
    "ragged": CLEAN.replace("May", "May,,").encode(),
    "joined": CLEAN.replace("When", "question,answer\nWhen").encode(),
    "lines": "\n\n".join(map(json.dumps, ROWS)).encode(),
    "array": json.dumps(ROWS, indent=2).encode(),
    "wrapped": json.dumps({"count": 2, "results": ROWS}).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, form):
    (path := tmp_path / "table.csv").write_bytes(SAVED[form])
    assert [row.fields for row in read_table(path, WANTED)] == ROWS


def test_a_workbook_gives_its_visible_sheets_with_plain_numbers_and_dates(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Our answers"], [], ["ID", "Question", "Reply", "Date answered", "State"]):
        book.active.append(row)
    book.active.append([17, "When?", "In May.", datetime.datetime(2024, 5, 2), "md"])
    notes = book.create_sheet("Read me", 0)
    notes["A1"], notes["A2"] = "About this file", "Exported on Monday"
    hidden = book.create_sheet("Drafts")
    hidden.append(["question", "answer"])
    hidden.append(["Why?", "Not approved"])
    hidden.sheet_state = "hidden"
    book.save(tmp_path / "answers.xlsx")
    (document,), _ = read(tmp_path / "answers.xlsx")
    assert (document.id, document.date, document.state) == ("17", "2024-05-02", "Maryland")
    assert (document.question, outline(document)) == ("When?", [("", "In May.")])


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.jsonl", '{"text": "One"\n{"text": "Kept"}\n', "line 1, column 15: invalid JSON"),
        ("a.jsonl", '// ours\n{"id": 1, "text": "Kept"}', "line 1, column 1: invalid JSON"),
        ("a.jsonl", '{"text": "Kept"}\n[1]\n', "line 2: expected a JSON object"),
        ("a.jsonl", '{"text": "Kept"}\n{"a": ' + "[" * 99 + "]" * 99 + "}", "line 2: JSON nested"),
        ("a.jsonl", '{"text": "Kept"}\n{"a": ' + "1" * 5000 + "}", "line 2: a number is too"),
        ("a.csv", "title,text\nA,one, two\nB,Kept\n", "line 2: has 3 cells"),
        ("a.csv", 'title,text\nB,Kept\nA,"open\nC,lost\n', "line 3: a quote opens here"),
        ("a.csv", "question,answer\nWhy?,\nHow?,Kept\nWho?,\n", "line 2: has no text or answer"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_kept(tmp_path, name, text, fault):
    documents, faults = read(tmp_path / name, text)
    assert [outline(document) for document in documents] == [[("", "Kept")]]
    assert len(faults) == 1 and f"{name}, {fault}" in faults[0]


def test_only_the_experts_words_can_be_quoted(tmp_path):
    replies = [{"role": "expert", "text": "Water less."}, {"role": "asker", "text": "Bleach it?"}]
    note = "Phoned her at home twice and left a message with the neighbor on Tuesday"
    row = {"question": "Why yellow?", "answers": replies, "notes": note, "url": "javascript:x()"}
    (document,), _ = read(tmp_path / "a.jsonl", json.dumps(row))
    assert outline(document) == [("", "Water less.")]
    assert (document.title, document.url) == ("Why yellow?", None)


def test_articles_keep_their_headings_and_their_ids_when_rows_move(tmp_path):
    rows = ['Slugs,"<h2>Traps</h2><p>Lay a&nbsp;board.</p>"', 'Voles,"## life_cycle\nThey breed."']
    first, _ = read(tmp_path / "a.csv", "\n".join(["Headline,Body", *rows]))
    second, _ = read(tmp_path / "a.csv", "\n".join(["Headline,Body", *rows[::-1]]))
    assert first == second[::-1]
    assert list(map(outline, first)) == [
        [("Traps", "Lay a board.")],
        [("Life cycle", "They breed.")],
    ]


def test_short_cells_with_no_titles_are_one_table(tmp_path):
    (document,), _ = read(tmp_path / "sowing.csv", "Crop,Depth,When\nPea,,March\nBean,1 in,May\n")
    assert outline(document) == [("", "Crop | Depth | When\nPea |  | March\nBean | 1 in | May")]


def test_the_real_tables_read_without_a_fault(data):
    counts = {"plant-finder.csv": 755, "ask-extension-tomato.jsonl": 2269, "uc-ipm.jsonl": 1405}
    for name, count in counts.items():
        documents, faults = read(data / "documents" / name)
        assert (len({document.id for document in documents}), faults) == (count, [])


def test_json_lines_are_never_all_in_memory(tmp_path):
    (path := tmp_path / "big.jsonl").write_text((json.dumps({"text": "x" * 5000}) + "\n") * 2000)
    tracemalloc.start()
    count = sum(1 for _ in stream_records(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000 and peak < path.stat().st_size / 10


def test_limits_of_size_are_stated(tmp_path, monkeypatch):
    (path := tmp_path / "a.jsonl").write_text(json.dumps({"text": "x" * 2**21}))
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        read_text(path, records.MEGABYTE)
    monkeypatch.setattr(records, "MAX_LINE", records.MEGABYTE)
    with pytest.raises(InputError, match="line 1: longer than 1 MB"):
        read_records(path)


def test_a_value_in_a_sheets_far_corner_is_refused_before_it_fills_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["CV400000"] = "text", "stray"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="400,000 rows by 100 columns"):
        read(tmp_path / "a.xlsx")


def test_half_an_emoji_and_one_stray_byte_spoil_nothing_else(tmp_path):
    (path := tmp_path / "a.jsonl").write_bytes(b'{"a": "cut \\ud83c", "b": "5\xc2\xb0 to 9\xb0"}')
    assert read_records(path) == [{"a": "cut \ufffd", "b": "5° to 9°"}]


def test_dates_are_made_iso_only_where_that_is_no_guess():
    written = {
        "2012-12-05 22:53:17": "2012-12-05", "D:20170216102324+08": "2017-02-16",
        "March 3, 2021": "2021-03-03", "3 Mar 2021": "2021-03-03", "May 2021": "2021-05",
        "25/12/2020": "2020-12-25", "12/25/2020": "2020-12-25", "2020-11": "2020-11",
        "45365": "2024-03-14",
        "01/02/2024": "01/02/2024", "2024": "2024", "spring": "spring", "2024-13-45": "2024-13-45",
    }  # fmt: skip
    assert {text: iso_date(text) for text in written} == written
