"""The default database: one file, which several processes may share."""

import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from agent.store.database import Execute, set_up, storable, storage_fault

PRAGMAS = ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON")
DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._lock = threading.Lock()
        with self._faults():
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            # Switching a new database to WAL fails, without waiting, if another process does.
            with FileLock(f"{path}.lock"):
                if not path.exists():
                    os.close(os.open(path, os.O_CREAT, 0o600))
                self._db = sqlite3.connect(
                    path, timeout=30, check_same_thread=False, isolation_level=None
                )
                if not path.stat().st_size:  # later, it would be a write, which a full disk refuses
                    self._db.execute("PRAGMA auto_vacuum = FULL")
                for pragma in PRAGMAS:
                    self._db.execute(f"PRAGMA {pragma}")
                with self._transaction("BEGIN") as execute:
                    named = "SELECT 1 FROM sqlite_master WHERE name = ?"
                    set_up(self.name, execute, lambda table: bool(execute(named, table)))

    def reading(self) -> AbstractContextManager[Execute]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Execute]:
        return self._transaction("BEGIN IMMEDIATE")

    def scrub(self) -> None:
        with self._lock, self._faults():
            self._db.execute("PRAGMA busy_timeout = 200")  # a backup's read must not hold up turns
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._db.execute("PRAGMA busy_timeout = 30000")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Execute]:
        with self._lock, self._faults(), self._db:
            self._db.execute(begin)
            yield self._execute

    def _execute(self, sql: str, /, *values: object) -> list[tuple[Any, ...]]:
        with self._faults():  # here too, so that a copy between two blames the right one
            return self._db.execute(sql, storable(values)).fetchall()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            if getattr(error, "sqlite_errorname", "").startswith(DAMAGE):
                cause = "it is damaged: restore a backup with `host restore`, or move it away"
            elif getattr(error, "errno", None) in (errno.EROFS, errno.EACCES):
                cause = f"{cause}: set PLANTCLINIC_HOME to a folder that you can write"
            raise storage_fault(self.name, cause) from error


def set_aside_if_damaged(path: Path) -> Path | None:
    """Make way for a restored database, and say where the damaged one went."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            if db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
                return None
    except sqlite3.OperationalError:  # absent, busy or out of reach
        return None
    except sqlite3.DatabaseError:
        pass
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{path.name}")
    try:
        for part in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{part}").replace(f"{aside}{part}")
    except OSError as error:
        raise storage_fault(str(path), error.strerror) from error
    return aside
