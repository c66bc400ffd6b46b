import json
import re
import shutil

import pytest
from PIL import Image

from eval.benchmarks.mmmt_data import read_mmmt
from eval.datasets.curation import taxa
from eval.datasets.curation.archive import read_archive
from retrieval.errors import InputError
from tests.curation.conftest import contents, rows, thread

WEED = ("What is this tall weed?", "That is pokeweed. Do not eat the berries.")
PLANTS = ["fig", "maple", "rose", "hosta"]


def consultations(count):
    """Half of the experts ask before they answer."""
    return [
        thread(
            100 + n,
            f"My {PLANTS[n % 4]} in bed {n} is wilting.",
            "How often do you water?" if n % 2 else "Water it deeply once a week.",
            "Monthly.",
            "Water it weekly.",
            "Will do.",
        )
        for n in range(count)
    ]


def test_no_file_and_no_server_gets_a_personal_detail(cli, archive, services, photo, tmp_path):
    shutil.move(photo, tmp_path / "odo-quillfeather.jpg")
    path = archive(
        thread(
            "odo.quillfeather@example.com",
            "What is this by my Black-eyed Susan? I live at 18 Tansy Lane in Ohio. Thanks, Odo",
            "Hi Odo, that is pokeweed. Call 555-201-7788.\nRegards,\nMarguerite Vandersloot",
            "My neighbor Tom Alvarez says so too.",
            title="Weed at the Quillfeather house",
            photos=["odo-quillfeather.jpg", "quillfeather-lost.jpg"],
            url="https://example.com/quillfeather",
            name="Odo Quillfeather",
            notes="cell 555-201-7788",
            county="Tansy Lane 555-201-7788",
            created="ask Vandersloot",
        ),
        thread("tom-alvarez-2", "Is it rust? Tom Alvarez", "Please call Dr. Vandersloot's office."),
    )
    out = tmp_path / "out"
    summary = cli("data", "curate", path, "--out", out / "mmst", model=True)
    cli("data", "make-mmmt", path, "--out", out / "mmmt", model=True)

    written = contents(out)
    texts = [data.decode() for name, data in written.items() if not name.endswith(".jpg")]
    seen = " ".join(
        [*written, *texts, *(re.sub(r"base64,[^\"]*", "", p) for p in services.prompts)]
    )
    assert not re.findall(r"(?i)\bodo\b|quillf|18 tansy|201-7788|vanders|marguerite|alvarez", seen)
    assert summary["dropped"] == {"refers_elsewhere": 1}
    assert summary["photos"] == {"copied": 1, "left_out": 1}
    (row,) = rows(out / "mmst" / "standard_benchmark.json")
    assert row["question"] == (
        "Weed at the [name] house. What is this by my Black-eyed Susan? "
        "I live at [address] in Ohio. Thanks"
    )
    assert row["answer"] == "Red stems. Few have them. It is pokeweed."
    assert (row["category"], row["labels"]) == ("Plant Identification", "model-labelled")
    assert row["entity_scientific_name"] == "Phytolacca americana"
    with Image.open(out / "mmst" / row["images"][0]) as copy:
        assert not copy.getexif()


def test_cleaning_a_spreadsheet_needs_no_server_and_accounts_for_each_row(cli, tmp_path):
    path = tmp_path / "archive.csv"
    path.write_text(
        "Ticket;Subject;Question Text;Reply;Date Asked;County\n"
        "7;Fig;Why no fruit?;Prune it less.;July 4, 2021;Howard County\n"
        "7;Oak;Is it dead?;Scratch a twig and look for green wood beneath the bark.;;\n"
        "8;Fig;Why no fruit?;Prune it less.;;\n"
        "9;;;Prune it less.;;\n"
        "10;Elm;Is it sick?;;;\n"
        f"11;Elm;{'Is it sick? ' * 9000};Yes.;;\n",
        encoding="utf-16",
    )
    summary = cli("data", "curate", path, "--out", tmp_path / "out", "--clean-only")
    assert (summary["read"], summary["kept"]) == (6, 2)
    assert summary["dropped"] == {"duplicate": 1, "no_question": 1, "no_answer": 1, "too_long": 1}
    first, second = rows(tmp_path / "out" / "cleaned.json")
    assert (first["meta_data_asked_time"], first["meta_data_county"]) == (
        "2021-07-04",
        "Howard County",
    )
    assert (first["id"], second["id"]) == ("7", "7-row-2")


def test_each_command_reads_the_last_ones_output(cli, archive, tmp_path):
    local = thread(1, "When do I plant my peas?", "In your county, plant in March.", state="Ohio")
    path = archive(*consultations(36), local, thread(2, "Soft pickles?", "Use fresh cucumbers."))
    for out in (tmp_path / "a", tmp_path / "b"):
        curated = cli("data", "curate", path, "--out", out / "mmst", "--seed", 5, model=True)
        made = cli(
            "data", "make-mmmt", out / "mmst", "--out", out / "mmmt", "--seed", 5, model=True
        )
    assert contents(tmp_path / "a") == contents(tmp_path / "b")

    assert curated["dropped"] == {"asks_for_more": 18, "other_category": 1}
    assert curated["splits"] == {
        "standard_train": 13,
        "standard_benchmark": 5,
        "contextual_benchmark": 1,
    }
    contextual = out / "mmst" / "contextual_benchmark.json"
    assert rows(contextual)[0]["question"] == "When do I plant my peas? (asked at , Ohio)"
    assert cli("eval", "mmst", contextual, "--out", out / "run-mmst")["n"] == 1

    train, test = (out / "mmmt" / f"decomp_{side}.json" for side in ("train", "test"))
    tasks = read_mmmt(train) + read_mmmt(test)
    assert len({task.id for task in tasks}) == made["tasks"] == 72
    assert made["decisions"] == {"Clarify": 18, "Respond": 54}
    assert all(task.dialogue.messages[-1].role == "gardener" for task in tasks)
    assert not any("Will do" in task.dialogue.text for task in tasks)
    tested = {task.thread for task in read_mmmt(test)}
    assert len(tested) == 10
    assert tested.isdisjoint(task.thread for task in read_mmmt(train))
    assert tested.isdisjoint(row["id"] for row in rows(out / "mmst" / "standard_train.json"))
    assert tested.issuperset(row["id"] for row in rows(out / "mmst" / "standard_benchmark.json"))
    for form in ("direct", "chat"):
        same = read_mmmt(out / "mmmt" / f"{form}_train.json")
        assert [(t.dialogue, t.decision) for t in same] == [
            (t.dialogue, t.decision) for t in read_mmmt(train)
        ]

    assert "decision" in cli("train", "policy", "--train", train, "--test", test)
    scored = cli("eval", "mmmt", test, "--out", out / "run-mmmt", "--limit", 4)
    assert (scored["n"], scored["failed"]) == (4, 0)


def test_a_failure_is_counted_and_only_it_is_tried_again(cli, archive, services, tmp_path):
    drifting = thread(3, "What drifts over the fence?", WEED[1])
    path = archive(thread(1, *WEED), thread(2, "My fig wilts.", "Water it deeply."), drifting)
    arguments = ("data", "curate", path, "--out", tmp_path / "out")
    services.garbles = "fig"
    assert cli(*arguments, model=True, status=1)["dropped"] == {"model_failed": 2}
    services.garbles, asked = None, len(services.prompts)
    summary = cli(*arguments, "--max-failed", 0.5, model=True)
    assert (summary["kept"], summary["failed"], len(services.prompts) - asked) == (2, 1, 2)
    assert "did not name" in (tmp_path / "out/steps/answers/results.jsonl").read_text()
    before = contents(tmp_path / "out")
    with pytest.raises(InputError, match="other seed"):
        cli(*arguments, "--seed", 9, model=True)
    with pytest.raises(InputError, match="other model"):
        cli(*arguments, "--clean-only")
    assert contents(tmp_path / "out") == before


def test_a_linked_page_in_the_library_is_folded_in(cli, archive, services, tmp_path):
    page = {"title": "Figs", "url": "https://example.edu/figs"}
    page["text"] = "Figs want an inch of water a week in summer. Questions go to Dr. Vandersloot."
    (tmp_path / "pages.jsonl").write_text(json.dumps(page))
    cli("kb", "add", tmp_path / "pages.jsonl")
    path = archive(thread(1, "My fig wilts.", "Water it deeply. See http://example.edu/figs."))
    assert (
        cli("data", "curate", path, "--out", tmp_path / "out", model=True)["with_library_pages"]
        == 1
    )
    (row,) = rows(tmp_path / "out" / "standard_benchmark.json")
    assert "an inch of water" in row["answer"]
    assert "Vandersloot" not in "".join(services.prompts)


def test_links_are_checked_only_when_asked(cli, archive, services, tmp_path):
    pages = ["fine", "moved", "shy"]
    path = archive(
        *(thread(p, f"My fig is {p}.", f"Water it deeply. {services.url}/{p}") for p in pages)
    )

    def curate(name, *flags):
        return cli("data", "curate", path, "--out", tmp_path / name, *flags, model=True)

    assert curate("unasked")["kept"] == 3
    assert curate("guarded", "--check-links")["links"] == {"private": 3}
    assert not services.visits
    summary = curate("checked", "--check-links", "--private-links")
    assert summary["links"] == {"broken": 1, "ok": 1, "unreachable": 1}
    assert summary["dropped"] == {"broken_link": 1}


def test_names_are_looked_up_once_at_a_polite_pace(cli, archive, services, tmp_path, monkeypatch):
    # The cache goes by the service's address, which here is new each time.
    monkeypatch.setenv("PLANTCLINIC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(taxa, "INTERVALS", {"GBIF": 0.1, "iNaturalist": 0.0})
    arguments = ("data", "curate", archive(thread(1, *WEED)), "--out", tmp_path / "out")
    arguments += ("--lookup-names", "--gbif-url", services.url, "--inaturalist-url", services.url)
    services.statuses = [500]
    assert cli(*arguments, model=True, status=1)["failed_lookups"] == 1
    gbif = [when for path, when in services.visits if "species" in path]
    assert len(gbif) == 3
    assert gbif[2] - gbif[0] >= 0.2

    services.statuses, services.visits = [429], []
    for _ in range(2):
        cli(*arguments, model=True)
    assert [path for path, _ in services.visits] == ["/v1/taxa"] * 2
    names = set(rows(tmp_path / "out" / "standard_benchmark.json")[0]["entity_common_names"])
    assert {"dragonberries", "Pigeonberry", "Phytolacca decandra"} <= names
    assert names.isdisjoint({"Kermesbeere", "raisin d'Amérique", "Psara obscuralis"})


@pytest.mark.parametrize(
    ("command", "row", "flags", "says"),
    [
        ("curate", thread(1, *WEED), [], "--base-url and --model, or --clean-only"),
        ("curate", {"words": "Hm"}, ["--clean-only"], "no row has a question"),
        ("curate", {"question": "Hm", "said": "Ah"}, ["--clean-only"], "no row has an answer"),
        ("curate", {"question": ["Hm"]}, ["--clean-only"], "its question should be text"),
        ("make-mmmt", thread(1, *WEED), None, "in no thread does the asker write again"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(
    cli, archive, tmp_path, command, row, flags, says
):
    with pytest.raises(InputError, match=says):
        cli(
            "data",
            command,
            archive(row),
            "--out",
            tmp_path / "out",
            *flags or [],
            model=flags is None,
        )
    assert not (tmp_path / "out").exists()


def test_the_archives_own_folder_is_refused_as_the_output(cli, archive, tmp_path):
    with pytest.raises(InputError, match="holds the archive itself"):
        cli("data", "curate", archive(thread(1, *WEED)), "--out", tmp_path, "--clean-only")


def test_a_spreadsheets_count_of_days_is_a_date(tmp_path):
    (tmp_path / "archive.csv").write_text("question,answer,date\nWhy?,So.,45495\nHow?,So.,45495.5")
    dates = [thread.date for thread in read_archive(tmp_path / "archive.csv")]
    assert dates == ["2024-07-22", "2024-07-22 12:00:00"]
