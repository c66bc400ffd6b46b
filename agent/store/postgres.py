"""The database that replicas share. Connections are pooled, and replaced when they die."""

import queue
import ssl
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from pg8000 import dbapi

from agent.store.database import Execute, set_up, storable, storage_fault
from retrieval.errors import InputError

CONNECTIONS = 8
TIMEOUT = 20
SET_UP_LOCK = 0x706C616E74
FAULTS = (dbapi.Error, OSError)


class Postgres:
    def __init__(self, url: str) -> None:
        self._arguments = _arguments(url)
        self.name = "PostgreSQL at {host}:{port}/{database}".format(**self._arguments)
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        self._free = threading.Semaphore(CONNECTIONS)
        with self.writing() as execute:
            execute("SELECT pg_advisory_xact_lock(?)", SET_UP_LOCK)
            named = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
            set_up(self.name, execute, lambda table: bool(execute(named, table)))

    def reading(self) -> AbstractContextManager[Execute]:
        return self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def writing(self) -> AbstractContextManager[Execute]:
        # Or a replica that loses its network while it writes would keep that conversation locked.
        return self._transaction("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'")

    def scrub(self) -> None:
        """Autovacuum does it."""

    def close(self) -> None:
        with suppress(queue.Empty):
            while True:
                _drop(self._idle.get_nowait())

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Execute]:
        if not self._free.acquire(timeout=TIMEOUT):
            raise storage_fault(self.name, "no connection came free")
        try:
            connection = self._begin(begin)
            try:
                yield partial(_execute, connection)
                _execute(connection, "COMMIT")
            except BaseException:
                _drop(connection)  # which rolls it back, in whatever state it is
                raise
            self._idle.put(connection)
        except FAULTS as error:
            raise storage_fault(self.name, _cause(error)) from error
        finally:
            self._free.release()

    def _begin(self, begin: str) -> Any:
        with suppress(queue.Empty):
            connection = self._idle.get_nowait()
            try:
                _execute(connection, begin)
                return connection
            except FAULTS:  # the server has restarted, so the others are dead too
                _drop(connection)
                self.close()
        connection = dbapi.connect(**self._arguments)
        connection.autocommit = True
        _execute(connection, begin)
        return connection


def _execute(connection: Any, sql: str, /, *values: object) -> list[tuple[Any, ...]]:
    cursor = connection.cursor()
    cursor.execute(sql.replace("?", "%s"), storable(values))
    return [tuple(row) for row in cursor.fetchall()] if cursor.description else []


def _drop(connection: Any) -> None:
    with suppress(*FAULTS):
        connection.close()


def _cause(error: Exception) -> object:
    """The server's own message, less the detail, which may quote a gardener's words."""
    if error.args and isinstance(error.args[0], dict):
        return error.args[0].get("M")
    return getattr(error.__cause__ or error, "strerror", None) or error.__cause__ or error


def _arguments(url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url.strip())
        port = parts.port or 5432
    except ValueError:
        raise _bad_url("percent-encode any of / ? # [ ] in the password") from None
    if parts.scheme not in ("postgresql", "postgres") or not parts.username:
        raise _bad_url("write it as postgresql://USER:PASSWORD@HOST:5432/DATABASE")
    options = dict(parse_qsl(parts.query))
    host = options.pop("host", None) or parts.hostname or "localhost"
    tls = _tls(options.pop("sslmode", "prefer"), options.pop("sslrootcert", None))
    if options:
        raise _bad_url(f"{', '.join(options)}: the options are sslmode, sslrootcert and host")
    return {
        "user": unquote(parts.username),
        "password": unquote(parts.password or ""),
        "host": host,
        "port": port,
        "unix_sock": f"{host}/.s.PGSQL.{port}" if host.startswith("/") else None,
        "database": unquote(parts.path.strip("/") or parts.username),
        "ssl_context": tls,
        "timeout": TIMEOUT,
        "application_name": "plantclinic",
    }


def _tls(mode: str, authority: str | None) -> ssl.SSLContext | bool | None:
    unverified = {"disable": False, "prefer": None, "require": True}
    if mode in unverified:
        return unverified[mode]
    if mode not in ("verify-ca", "verify-full"):
        raise _bad_url("sslmode is one of disable, prefer, require, verify-ca and verify-full")
    try:
        context = ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise _bad_url(f"sslrootcert {authority}: {error.strerror}") from error
    context.check_hostname = mode == "verify-full"
    return context


def _bad_url(advice: str) -> InputError:
    return InputError(f"settings: database_url: {advice}", "bad_setting")
