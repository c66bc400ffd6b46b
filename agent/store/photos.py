"""Prepared photos, known by the hash of their bytes.

A turn's new photos wait in memory, and are stored with the turn, so a failed turn leaves none.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from agent.store.database import Database


class PhotoStore:
    def __init__(self, database: Database, trays: set["PhotoStore"] | None = None) -> None:
        self._database = database
        self._trays = set() if trays is None else trays
        self.held: dict[str, bytes] = {}

    @contextmanager
    def tray(self, held: Mapping[str, bytes] | None = None) -> Iterator["PhotoStore"]:
        """Where one turn adds its photos. Until it ends, the whole store can read them."""
        tray = PhotoStore(self._database, self._trays)
        tray.held.update(held or {})
        self._trays.add(tray)
        try:
            yield tray
        finally:
            self._trays.remove(tray)

    def add(self, jpeg: bytes) -> str:
        key = hashlib.sha256(jpeg).hexdigest()
        self.held[key] = jpeg
        return key

    def read(self, keys: list[str]) -> list[bytes]:
        """The photos that are still there: their conversation may have just been deleted."""
        return [jpeg for key in keys if (jpeg := self._find(key))]

    def _find(self, key: str) -> bytes | None:
        for tray in (self, *self._trays.copy()):
            if key in tray.held:
                return tray.held[key]
        with self._database.reading() as execute:
            rows = execute("SELECT jpeg FROM photo WHERE hash = ? LIMIT 1", key)
        return rows[0][0] if rows else None
