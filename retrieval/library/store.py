"""The library's one SQLite file. All else in its folder can be rebuilt from it."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from retrieval.errors import ClinicError, refuse_newer

FORMAT_VERSION = 1
FILE_NAME = "library.sqlite"
BUSY_SECONDS = 30

# `IN {EACH}` with `each(values)` takes any number of values as one parameter.
EACH = "(SELECT value FROM json_each(?))"

# Passage ids are never reused, since an index file may still hold those of removed passages.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE status (
    encoder TEXT NOT NULL, revision INTEGER NOT NULL, index_file TEXT,
    indexed_to INTEGER NOT NULL, removed INTEGER NOT NULL
);
INSERT INTO status VALUES ('', 0, NULL, 0, 0);
CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, digest TEXT);
CREATE INDEX sources_by_digest ON sources (digest);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE, record TEXT,
    title TEXT NOT NULL, url TEXT, publisher TEXT, state TEXT, date TEXT, question TEXT
);
CREATE INDEX documents_by_url ON documents (url);
CREATE TABLE holdings (
    source INTEGER NOT NULL, document INTEGER NOT NULL, PRIMARY KEY (source, document)
) WITHOUT ROWID;
CREATE INDEX holdings_by_document ON holdings (document);
CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, document INTEGER NOT NULL, kind TEXT NOT NULL,
    heading TEXT NOT NULL, page INTEGER, text TEXT NOT NULL, search_text TEXT NOT NULL
);
CREATE INDEX passages_by_document ON passages (document);
CREATE TABLE vectors (passage INTEGER PRIMARY KEY, text_key BLOB NOT NULL, vector BLOB NOT NULL);
CREATE INDEX vectors_by_text ON vectors (text_key);
CREATE VIRTUAL TABLE passage_words USING fts5(
    search_text, content = passages, content_rowid = id, tokenize = 'porter unicode61'
);
CREATE VIRTUAL TABLE title_words USING fts5(
    title, content = documents, content_rowid = id, tokenize = 'porter unicode61'
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Status:
    encoder: str
    revision: int  # rises with every change
    index_file: str | None  # the approximate index, once the library is large
    indexed_to: int  # the last passage that it covers
    removed: int  # passages removed since it was built


def each(values: Iterable[int]) -> str:
    return json.dumps([int(value) for value in values])


def read_status(db: sqlite3.Connection) -> Status:
    columns = "encoder, revision, index_file, indexed_to, removed"
    return Status(*db.execute(f"SELECT {columns} FROM status").fetchone())


def connect(folder: Path, create: bool = False) -> sqlite3.Connection | None:
    """None if there is no library, or its making was cut short, and `create` is not set."""
    path = (folder / FILE_NAME).absolute()
    if not create and not path.exists():
        return None
    # Readers of a write-ahead log share a file beside it, which a read-only mount cannot have.
    frozen = not (create or os.access(folder, os.W_OK) or Path(f"{path}-wal").exists())
    db = sqlite3.connect(
        path.as_uri() + ("?immutable=1" if frozen else ""),
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        refuse_newer(path, version, FORMAT_VERSION)
        if create:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")  # a power cut loses a batch, and no more
            if not version:
                db.executescript(_SCHEMA)
    except BaseException:
        db.close()
        raise
    if version or create:
        return db
    db.close()
    return None


def read_rows(folder: Path, query: str, values: Sequence[str] = ()) -> list[tuple[Any, ...]]:
    """One query on a connection of its own. With no library there are no rows."""
    with storage_errors(folder):
        if not (db := connect(folder)):
            return []
        with closing(db):
            return db.execute(query, values).fetchall()


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All of it or none; a reader sees the library as it was at one moment."""
    db.execute("BEGIN")
    with db:
        yield


@contextmanager
def storage_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            cause = "it is damaged: restore it from a backup, or delete it and add the files again"
        raise ClinicError(f"{folder}: cannot use the library ({cause})", "storage") from error
