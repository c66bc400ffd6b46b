"""Changes to the library. Each is a transaction, so a kill loses at most the batch in hand."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from retrieval.documents.model import Document, Passage
from retrieval.encoders import Encoder
from retrieval.errors import ClinicError
from retrieval.library.dense import STORED, index_is_behind, rebuild_index
from retrieval.library.store import EACH, connect, each, storage_errors, transaction


@dataclass(frozen=True)
class Encoded:
    """A document that is ready to be stored, with a packed vector for each passage."""

    document: Document
    passages: Sequence[Passage]
    vectors: Sequence[bytes]


class Writer:
    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self.db = db
        self.folder = folder

    @contextmanager
    def change(self) -> Iterator[None]:
        with transaction(self.db):
            self.db.execute("UPDATE status SET revision = revision + 1")
            yield

    def begin_source(self, name: str) -> int:
        """A source has no digest until all of it is in, so a rerun knows to read it again."""
        self.db.execute(
            "INSERT INTO sources (name) VALUES (?) ON CONFLICT (name) DO UPDATE SET digest = NULL",
            [name],
        )
        return int(self.db.execute("SELECT id FROM sources WHERE name = ?", [name]).fetchone()[0])

    def find(self, digest: bytes) -> int | None:
        row = self.db.execute("SELECT id FROM documents WHERE digest = ?", [digest]).fetchone()
        return row[0] if row else None

    def vectors_for(self, texts: Sequence[str], encoder: Encoder) -> list[bytes]:
        """No text is encoded twice, so a changed file costs only what changed in it."""
        query = "SELECT vector FROM vectors WHERE text_key = ? LIMIT 1"
        rows = {text: self.db.execute(query, [_key(text)]).fetchone() for text in texts}
        known = {text: row[0] for text, row in rows.items() if row}
        for new in _of_like_length([text for text in rows if text not in known]):
            known.update(zip(new, map(bytes, encoder.encode(new).astype(STORED)), strict=True))
        return [known[text] for text in texts]

    def insert(self, encoded: Encoded) -> int:
        d, execute = encoded.document, self.db.execute
        id = execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            [document_digest(d), d.id, d.title, d.url, d.publisher, d.state, d.date, d.question],
        ).lastrowid
        for p, vector in zip(encoded.passages, encoded.vectors, strict=True):
            passage = execute(
                "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                [id, p.kind, p.heading, p.page, p.text, p.search_text],
            ).lastrowid
            self.keep_vector(passage or 0, p.search_text, vector)
            words = [passage, p.search_text]
            execute("INSERT INTO passage_words (rowid, search_text) VALUES (?, ?)", words)
        execute("INSERT INTO title_words (rowid, title) VALUES (?, ?)", [id, d.title])
        return id or 0

    def keep_vector(self, passage: int, text: str, vector: bytes) -> None:
        self.db.execute("INSERT INTO vectors VALUES (?, ?, ?)", [passage, _key(text), vector])

    def hold(self, source: int, documents: Collection[int]) -> None:
        rows = [(source, document) for document in documents]
        self.db.executemany("INSERT OR IGNORE INTO holdings VALUES (?, ?)", rows)

    def held_by(self, source: int) -> set[int]:
        rows = self.db.execute("SELECT document FROM holdings WHERE source = ?", [source])
        return {document for (document,) in rows}

    def release(self, source: int, documents: Collection[int]) -> int:
        """Delete those of the documents that no other source holds, and say how many."""
        execute, given = self.db.execute, each(documents)
        execute(f"DELETE FROM holdings WHERE source = ? AND document IN {EACH}", [source, given])
        unheld = "SELECT value FROM json_each(?) WHERE NOT EXISTS "
        unheld += "(SELECT 1 FROM holdings WHERE document = value)"
        gone = [each(id for (id,) in execute(unheld, [given]))]
        theirs = f"FROM passages WHERE document IN {EACH}"
        for table, column, rows in (
            ("passage_words", "search_text", theirs),
            ("title_words", "title", f"FROM documents WHERE id IN {EACH}"),
        ):
            forget = f"INSERT INTO {table} ({table}, rowid, {column}) SELECT 'delete', id, {column}"
            execute(f"{forget} {rows}", gone)
        execute(f"DELETE FROM vectors WHERE passage IN (SELECT id {theirs})", gone)
        passages = execute(f"DELETE {theirs}", gone).rowcount
        execute("UPDATE status SET removed = removed + ?", [passages])
        return execute(f"DELETE FROM documents WHERE id IN {EACH}", gone).rowcount

    def keep_index_current(self, more_to_come: bool = False) -> None:
        if index_is_behind(self.db, self.folder, more_to_come):
            rebuild_index(self.db, self.folder)


@contextmanager
def writing(folder: Path) -> Iterator[Writer]:
    """One writer at a time. Readers are never kept waiting."""
    with storage_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(folder / "writing.lock").acquire(timeout=1)
        except Timeout as error:
            message = f"{folder}: another command is changing the library; try again when it ends"
            raise ClinicError(message, "busy") from error
        with held:
            db = connect(folder, create=True)
            assert db
            with closing(db):
                yield Writer(db, folder)


def source_name(path: Path) -> str:
    return os.path.realpath(path).encode(errors="replace").decode()


def document_digest(document: Document) -> bytes:
    """Of all but its id, so that one row in two exports is one document."""
    d = document
    sections = [(s.kind, s.heading, s.page, s.text) for s in d.sections]
    return _key(json.dumps([d.title, d.url, d.publisher, d.state, d.date, d.question, sections]))


def _of_like_length(texts: list[str]) -> list[list[str]]:
    """An encoder pads texts to the longest of a batch, and in one file they vary widely."""
    groups: list[list[str]] = []
    for text in sorted(texts, key=len):
        if not groups or len(text) > 1.15 * len(groups[-1][0]) + 20:
            groups.append([])
        groups[-1].append(text)
    return groups


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).digest()
