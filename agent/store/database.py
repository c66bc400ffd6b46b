"""One small interface over SQLite and PostgreSQL. The SQL is the same for both."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from pydantic import SecretStr

from retrieval.errors import ClinicError, InputError
from retrieval.extras import missing_extra

FILE_NAME = "conversations.sqlite"
STORE_VERSION = 1

# Times are seconds since 1970. Whatever belongs to a conversation goes when it goes.
_OF_CONVERSATION = "FOREIGN KEY (owner, id) REFERENCES conversation ON DELETE CASCADE"
SCHEMA = [
    """CREATE TABLE conversation (
        owner TEXT NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, turns INTEGER NOT NULL,
        created DOUBLE PRECISION NOT NULL, updated DOUBLE PRECISION NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (owner, id))""",
    "CREATE INDEX conversation_by_age ON conversation (updated)",
    f"""CREATE TABLE turn (
        owner TEXT NOT NULL, id TEXT NOT NULL, number INTEGER NOT NULL, exchange TEXT NOT NULL,
        request_key TEXT, request_digest TEXT, feedback TEXT,
        PRIMARY KEY (owner, id, number), UNIQUE (owner, request_key), {_OF_CONVERSATION})""",
    f"""CREATE TABLE photo (
        owner TEXT NOT NULL, id TEXT NOT NULL, hash TEXT NOT NULL, jpeg BYTEA NOT NULL,
        PRIMARY KEY (owner, id, hash), {_OF_CONVERSATION})""",
    "CREATE INDEX photo_by_hash ON photo (hash)",
    """CREATE TABLE account (
        name TEXT PRIMARY KEY, password TEXT, created DOUBLE PRECISION NOT NULL)""",
    """CREATE TABLE token (
        hash TEXT PRIMARY KEY, name TEXT NOT NULL REFERENCES account ON DELETE CASCADE,
        kind TEXT NOT NULL, created DOUBLE PRECISION NOT NULL, expires DOUBLE PRECISION)""",
]


class Execute(Protocol):
    def __call__(self, sql: str, /, *values: object) -> list[tuple[Any, ...]]:
        """Run one statement, with a `?` for each value, and give its rows."""


class Database(Protocol):
    """Safe to use from any thread. Its faults are `ClinicError`s with the code `storage`."""

    name: str

    def reading(self) -> AbstractContextManager[Execute]:
        """Statements that see one moment of the database."""

    def writing(self) -> AbstractContextManager[Execute]:
        """Statements that last together or not at all."""

    def scrub(self) -> None:
        """Clear deleted rows from the files, as far as the database allows."""

    def close(self) -> None: ...


def open_database(home: Path, url: SecretStr | None = None) -> Database:
    if url is None:
        from agent.store.sqlite import Sqlite

        return Sqlite(home / FILE_NAME)
    try:
        from agent.store.postgres import Postgres
    except ModuleNotFoundError as error:
        raise missing_extra("postgres", "PostgreSQL") from error
    return Postgres(url.get_secret_value())


def set_up(name: str, execute: Execute, has_table: Callable[[str], bool]) -> None:
    """Make the tables of a new database. The caller keeps other processes out meanwhile."""
    if not has_table("store_version"):
        for statement in [*SCHEMA, "CREATE TABLE store_version (version INTEGER NOT NULL)"]:
            execute(statement)
        execute("INSERT INTO store_version VALUES (?)", STORE_VERSION)
    refuse_newer(name, execute)


def refuse_newer(name: str, execute: Execute) -> None:
    if execute("SELECT 1 FROM store_version WHERE version > ?", STORE_VERSION):
        raise InputError(f"{name}: written by a newer plantclinic", "newer_format")


def storage_fault(name: str, cause: object) -> ClinicError:
    return ClinicError(f"{name}: cannot keep conversations here ({cause})", "storage")


def storable(values: tuple[object, ...]) -> list[object]:
    """PostgreSQL takes no NUL in a text, and neither database takes half a character."""
    return [
        re.sub(r"[\x00\ud800-\udfff]", "\ufffd", value) if isinstance(value, str) else value
        for value in values
    ]
