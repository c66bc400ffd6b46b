"""A backup is one SQLite file, whichever database it came from or goes back to."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from agent.store import office_files
from agent.store.conversations import delete_some
from agent.store.database import Database, Execute, refuse_newer
from agent.store.sqlite import Sqlite
from retrieval.errors import ClinicError, InputError

_OF_CONVERSATION = ("conversation", "turn", "photo")
_OF_ACCOUNT = ("account", "token")


def back_up(database: Database, home: Path, path: Path) -> dict[str, int]:
    """Copy one moment of a database that may be in use, and the office's files. Gives counts."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
            draft = Path(folder) / path.name
            with (
                closing(Sqlite(draft)) as copy,
                database.reading() as read,
                copy.writing() as write,
            ):
                counts = _copy(read, write)
                counts["file"] = office_files.pack(home, write, Path(folder))
            if Path(f"{draft}-wal").exists():  # closing says nothing if it cannot merge the two
                raise ClinicError(f"{path}: cannot write the backup (is the disk full?)", "storage")
            draft.replace(path)
    except OSError as error:
        raise ClinicError(
            f"{path}: cannot write the backup ({error.strerror})", "storage"
        ) from error
    return counts


def restore(backup: Execute, database: Database, home: Path, replace: bool) -> dict[str, int]:
    """Nothing changes until all of the backup has been read."""
    try:
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(dir=home, prefix=".writing-") as folder:
            files = office_files.unpack(backup, unpacked := Path(folder))
            for place in (home / part.name for part in unpacked.iterdir()):
                if not replace and any(place.glob("*")):
                    raise _not_empty(place)
            with database.writing() as write:
                for table in ("conversation", "account"):
                    if not replace and write(f"SELECT 1 FROM {table} LIMIT 1"):
                        raise _not_empty(database.name)
                while delete_some(write, "TRUE"):
                    pass
                write("DELETE FROM account")
                counts = _copy(backup, write)
            office_files.move_in(unpacked, home)
    except OSError as error:
        raise ClinicError(f"{home}: cannot restore here ({error.strerror})", "storage") from error
    database.scrub()
    return counts | {"file": files}


@contextmanager
def open_backup(path: Path) -> Iterator[Execute]:
    """Checked from end to end, and never written to."""
    if not path.is_file():
        raise InputError(f"{path}: no such backup", "unreadable_file")
    unsound = InputError(f"{path}: damaged, or not a plantclinic backup", "unreadable_file")
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}", "unreadable_file") from error

    def read(sql: str, /, *values: object) -> list[tuple[Any, ...]]:
        try:
            return db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise unsound from error

    with closing(db):
        refuse_newer(str(path), read)
        if read("PRAGMA integrity_check") != [("ok",)]:
            raise unsound
        yield read


def _copy(read: Execute, write: Execute) -> dict[str, int]:
    counts = dict.fromkeys([*_OF_CONVERSATION, *_OF_ACCOUNT], 0)

    def copy(table: str, condition: str = "", *values: object) -> None:
        for row in read(f"SELECT * FROM {table} {condition}", *values):
            write(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)
            counts[table] += 1

    for table in _OF_ACCOUNT:
        copy(table)
    for conversation in read("SELECT owner, id FROM conversation"):  # one at a time, for memory
        for table in _OF_CONVERSATION:
            copy(table, "WHERE owner = ? AND id = ?", *conversation)
    return counts


def _not_empty(place: object) -> InputError:
    return InputError(f"{place} is not empty; --replace discards what it holds")
