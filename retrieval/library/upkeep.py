"""List what the library holds, take things out of it, and rebuild its indexes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from retrieval.encoders import Encoder
from retrieval.errors import InputError
from retrieval.library.dense import STORED, rebuild_index
from retrieval.library.store import FILE_NAME, read_rows, read_status
from retrieval.library.writer import Writer, source_name, writing
from retrieval.progress import progress_bar

BATCH = 1024
_SOURCES = """
SELECT name, s.digest IS NOT NULL, count(h.document),
    coalesce(sum((SELECT count(*) FROM passages WHERE document = h.document)), 0),
    (SELECT title FROM documents WHERE id = h.document)
FROM sources s LEFT JOIN holdings h ON source = s.id GROUP BY s.id ORDER BY name
"""
_DOCUMENTS = """
SELECT title, url, publisher, state, date, name FROM holdings
JOIN documents d ON d.id = document JOIN sources s ON s.id = source ORDER BY name, d.id
"""
_TEXT = """
SELECT text FROM passages WHERE kind IN ('text', 'table')
AND document = (SELECT max(id) FROM documents WHERE url IN (?, ?)) ORDER BY id
"""


@dataclass(frozen=True)
class Source:
    source: str
    complete: bool  # not if adding it was cut short, or left some of it out
    documents: int
    passages: int
    title: str | None  # where it holds one document


def list_sources(folder: Path) -> list[Source]:
    return [
        Source(name, bool(complete), documents, passages, title if documents == 1 else None)
        for name, complete, documents, passages, title in read_rows(folder, _SOURCES)
    ]


def list_documents(folder: Path) -> list[dict[str, str | None]]:
    fields = ("title", "url", "publisher", "state", "date", "source")
    return [dict(zip(fields, row, strict=True)) for row in read_rows(folder, _DOCUMENTS)]


def text_at(folder: Path, url: str) -> str | None:
    """The publisher's whole text of the document with this address, by http or https."""
    address = url.strip().split("://")[-1].partition("#")[0]
    rows = read_rows(folder, _TEXT, [f"http://{address}", f"https://{address}"])
    return "\n".join(dict.fromkeys(text for (text,) in rows)) or None


def remove(folder: Path, targets: Sequence[str] | None) -> int:
    """Remove files, folders, or documents by URL or title; None is everything. If any target
    names nothing, nothing is removed. Returns how many documents went."""
    if not (folder / FILE_NAME).exists():
        if targets:
            raise InputError(f"{targets[0]}: the library is empty")
        return 0
    with writing(folder) as writer:
        with writer.change():
            found = (
                [_holdings(writer, t) for t in targets] if targets else [_holdings(writer, None)]
            )
            removed = 0
            for source, documents in (pair for holdings in found for pair in holdings.items()):
                removed += writer.release(source, documents)
                writer.db.execute("UPDATE sources SET digest = NULL WHERE id = ?", [source])
            writer.db.execute("DELETE FROM sources WHERE id NOT IN (SELECT source FROM holdings)")
        writer.keep_index_current()
    return removed


def rebuild(folder: Path, encoder: Encoder) -> int:
    """Make every index anew, and with another encoder every vector. Returns the passages."""
    with writing(folder) as writer:
        db = writer.db
        with writer.change():
            if read_status(db).encoder != encoder.name:
                db.execute("DELETE FROM vectors")
                db.execute("UPDATE status SET encoder = ?, index_file = NULL", [encoder.name])
            for table in ("passage_words", "title_words"):
                db.execute(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")
        encode_lacking(writer, encoder)
        rebuild_index(db, folder)
        return int(db.execute("SELECT count(*) FROM passages").fetchone()[0])


def encode_lacking(writer: Writer, encoder: Encoder) -> None:
    """Carry on with a change of encoder, from wherever it stopped."""
    lacking = "FROM passages WHERE id > (SELECT coalesce(max(passage), 0) FROM vectors)"
    total = writer.db.execute(f"SELECT count(*) {lacking}").fetchone()[0]
    if not total:
        return
    batch = f"SELECT id, search_text {lacking} ORDER BY id LIMIT {BATCH}"
    with progress_bar("Encoding passages", total) as advance:
        while rows := writer.db.execute(batch).fetchall():
            vectors = encoder.encode([text for _, text in rows]).astype(STORED)
            with writer.change():
                for (id, text), vector in zip(rows, vectors, strict=True):
                    writer.keep_vector(id, text, bytes(vector))
            advance(len(rows))


def _holdings(writer: Writer, target: str | None) -> dict[int, set[int]]:
    sources = dict(writer.db.execute("SELECT id, name FROM sources"))
    if target is None:
        return {id: writer.held_by(id) for id in sources}
    path = source_name(Path(target).expanduser()) if target.strip() else ""
    within = path.rstrip(os.sep) + os.sep
    named = [
        id for id, n in sources.items() if path and (n in (target, path) or n.startswith(within))
    ]
    if not named:
        named = [id for id, name in sources.items() if Path(name).name == target]
        if len(named) > 1:
            raise InputError(f"{target}: {len(named)} files have that name; give its path")
    found = {id: writer.held_by(id) for id in named}
    query = "SELECT source, document FROM holdings JOIN documents ON id = document "
    query += "WHERE ?1 IN (url, title)"
    for source, id in () if found else writer.db.execute(query, [target]):
        found.setdefault(source, set()).add(id)
    if not found:
        raise InputError(f"{target}: not in the library; see `plantclinic kb list`")
    return found
