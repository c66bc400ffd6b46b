"""Adding, changing and removing, and the indexes that follow."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from retrieval.errors import ClinicError
from retrieval.library import dense, upkeep
from retrieval.library.adding import add_files
from retrieval.library.library import Library
from retrieval.library.model import Query
from retrieval.library.writer import writing
from tests.library.conftest import SHEETS, WordEncoder, write_rows


def rows(count, start=0):
    numbers = range(start, start + count)
    return [{"title": f"Sheet {n}", "text": f"Grow crop{n} in bed{n} soon."} for n in numbers]


def titles(library, query, count=1):
    return [hit.passage.title for hit in library.search(query, count)]


def test_a_second_run_and_a_copy_add_nothing(library, tmp_path):
    first = add_files(library, [SHEETS])
    library.encoder.encoded.clear()
    again = add_files(library, [SHEETS, shutil.copy(SHEETS / "slugs.md", tmp_path / "copy.md")])
    assert (first.documents, again.documents, again.duplicates) == (6, 0, 7)
    assert library.encoder.encoded == []
    assert upkeep.remove(library.folder, ["slugs.md"]) == 0  # the copy still holds it
    assert upkeep.remove(library.folder, [str(tmp_path)]) == 1


def test_a_changed_file_replaces_its_passages_and_only_the_change_is_encoded(library, tmp_path):
    sheet = shutil.copy(SHEETS / "planting-dates.md", tmp_path / "dates.md")
    add_files(library, [sheet])
    before = library.digest()
    assert "June 9" in library.search("transplant tomatoes outdoors", 1)[0].passage.text
    sheet.write_text(sheet.read_text().replace("June 9", "May 30"))
    library.encoder.encoded.clear()
    assert add_files(library, [sheet]).replaced == 1
    assert len(library.encoder.encoded) == 1 and library.digest() != before
    found = " ".join(h.passage.text for h in library.search("tomatoes June 9", 9, False))
    assert "May 30" in found and "June 9" not in found


def test_a_file_that_has_gone_bad_keeps_what_it_held(library, tmp_path):
    sheet = write_rows(tmp_path / "sheets.jsonl", rows(3))
    add_files(library, [sheet])
    sheet.write_bytes(b"")
    assert "sheets.jsonl" in add_files(library, [sheet]).skipped[0]
    assert len(upkeep.list_documents(library.folder)) == 3


def test_one_document_is_removed_by_its_address_and_comes_back_with_its_file(library, tmp_path):
    linked = [row | {"url": f"https://example.org/{n}"} for n, row in enumerate(rows(3))]
    sheet = write_rows(tmp_path / "sheets.jsonl", linked)
    add_files(library, [sheet])
    assert upkeep.text_at(library.folder, "http://example.org/1") == "Grow crop1 in bed1 soon."
    with pytest.raises(ClinicError, match="nothing: not in the library"):
        upkeep.remove(library.folder, ["https://example.org/2", "nothing"])
    assert upkeep.remove(library.folder, ["https://example.org/1"]) == 1
    assert sorted(titles(library, "crop1", 9)) == ["Sheet 0", "Sheet 2"]
    assert add_files(library, [sheet]).documents == 1


def test_the_gardeners_state_is_preferred(library, tmp_path):
    dates = {"Maine": "June", "TX": "March", "Ohio": "May"}
    sheets = [{"title": "Tomatoes", "text": f"Set out {d}.", "state": s} for s, d in dates.items()]
    add_files(library, [write_rows(tmp_path / "dates.jsonl", sheets)])
    for place, month in [("Austin, Texas", "March"), ("ME", "June"), ("Ohio", "May")]:
        assert month in library.search(Query("Tomatoes set out", place), 1)[0].passage.text


def test_a_large_library_gets_an_index_that_one_more_file_does_not_rebuild(
    library, tmp_path, monkeypatch
):
    monkeypatch.setattr(dense, "EXACT_UP_TO", 60)
    add_files(library, [write_rows(tmp_path / "few.jsonl", rows(50))])
    assert not list(library.folder.glob("*.faiss"))
    add_files(library, [write_rows(tmp_path / "many.jsonl", rows(150, 50))])
    [index] = library.folder.glob("*.faiss")
    add_files(library, [write_rows(tmp_path / "one.jsonl", rows(1, 200))])
    upkeep.remove(library.folder, ["Sheet 7"])
    assert list(library.folder.glob("*.faiss")) == [index]

    def nearest(reader, number):
        vector = reader.encoder.encode([f"Sheet {number}\nGrow crop{number} in bed{number} soon."])
        return reader.passages(reader.nearest(vector[0], 1))[0].title

    assert [nearest(library, n) for n in (8, 120, 200)] == ["Sheet 8", "Sheet 120", "Sheet 200"]
    assert nearest(library, 7) != "Sheet 7"
    library.close()
    index.write_bytes(index.read_bytes()[:500])
    assert nearest(library, 120) == "Sheet 120"
    assert upkeep.rebuild(library.folder, library.encoder) == 200
    assert not index.exists() and len(list(library.folder.glob("*.faiss"))) == 1
    assert nearest(library, 200) == "Sheet 200"


def test_another_encoder_is_refused_until_a_rebuild(library):
    add_files(library, [SHEETS])
    other = Library(library.folder, WordEncoder("other", 32), library.names)
    for use in (lambda: other.search("slugs"), lambda: add_files(other, [SHEETS])):
        with pytest.raises(ClinicError, match=r"encoder words, not other.*kb rebuild"):
            use()
    upkeep.rebuild(library.folder, other.encoder)
    assert titles(other, "metaldehyde") == ["Slugs in Tamarack County Gardens"]
    other.close()


def test_a_newer_damaged_or_busy_library_is_refused_clearly(library):
    add_files(library, [SHEETS])
    with writing(library.folder), pytest.raises(ClinicError, match="another command"):
        assert titles(library, "metaldehyde")  # readers go on
        add_files(library, [SHEETS])
    library.close()
    path = library.folder / "library.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(ClinicError) as refusal:
        library.search("slugs")
    assert refusal.value.code == "newer_format"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(ClinicError, match="damaged"):
        library.search("slugs")


@pytest.mark.parametrize("query", ['slugs" OR (', "NEAR(slugs) title:*", "slugs'; DROP TABLE --"])
def test_a_query_is_only_text(library, query):
    add_files(library, [SHEETS])
    assert "Slugs in Tamarack County Gardens" in titles(library, query, 6)
