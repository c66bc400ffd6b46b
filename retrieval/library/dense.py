"""Search by meaning: exact while the library is small, approximate once it is large.

A large library has an index file for its older passages, and those added since are searched
exactly beside it. So adding a file costs no rebuild until many have gathered.
"""

import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import faiss
import numpy as np

from retrieval.encoders import Vectors
from retrieval.index.approximate import ApproximateIndex, Ids, sample_size, write_index
from retrieval.library.store import EACH, Status, each, read_status, transaction

EXACT_UP_TO = 30_000  # passages
ROWS_AT_ONCE = 20_000
STORED = np.dtype("<f2")


class DenseSearch:
    """One reader's view, which follows the stored vectors as they change."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._status: Status | None = None
        self._older: ApproximateIndex | None = None
        self._newer: faiss.Index | None = None
        self._loaded_to = 0

    def follow(self, db: sqlite3.Connection, status: Status) -> None:
        before, self._status = self._status, None
        if status != before:
            if not before or _basis(before) != _basis(status):
                self._older, self._newer = _open_index(self._folder, status), None
                self._loaded_to = status.indexed_to if self._older else 0
            for ids, vectors in stored_vectors(db, after=self._loaded_to):
                self._newer = self._newer or _exact_index(vectors.shape[1])
                self._newer.add_with_ids(vectors, ids)
                self._loaded_to = int(ids[-1])
        self._status = status

    def nearest(self, query: Vectors, count: int) -> list[int]:
        """The `count` nearest of each part, unordered. Some may since have been removed."""
        faiss.omp_set_num_threads(1)  # its pool contends with the encoder's
        found = [self._older.nearest(query, count)] if self._older else []
        found += [self._newer.search(query[None], count)[1][0]] if self._newer else []
        return [id for ids in found for id in ids.tolist() if id >= 0]


def stored_vectors(db: sqlite3.Connection, after: int = 0) -> Iterator[tuple[Ids, Vectors]]:
    cursor = db.execute("SELECT passage, vector FROM vectors WHERE passage > ? ORDER BY 1", [after])
    while rows := cursor.fetchmany(ROWS_AT_ONCE):
        yield np.array([id for id, _ in rows], np.int64), unpack([blob for _, blob in rows])


def unpack(blobs: Sequence[bytes]) -> Vectors:
    if not blobs:
        return np.zeros((0, 0), np.float32)
    return np.frombuffer(b"".join(blobs), STORED).reshape(len(blobs), -1).astype(np.float32)


def index_is_behind(db: sqlite3.Connection, folder: Path, more_to_come: bool = False) -> bool:
    """In a long run of adding, the index is rebuilt only each time that the library doubles."""
    status = read_status(db)
    last = db.execute("SELECT coalesce(max(passage), 0) FROM vectors").fetchone()[0]
    if not _open_index(folder, status):
        count = db.execute("SELECT count(*) FROM passages").fetchone()[0]
        return bool(count > EXACT_UP_TO)
    allowed = max(EXACT_UP_TO, status.indexed_to if more_to_come else 0)
    return bool(last - status.indexed_to > allowed or status.removed > EXACT_UP_TO / 3)


def rebuild_index(db: sqlite3.Connection, folder: Path) -> None:
    """The old file serves until the new one is whole. The caller holds the writer's lock."""
    ids = [id for (id,) in db.execute("SELECT id FROM passages ORDER BY 1")]
    name = f"index-{uuid.uuid4().hex[:12]}.faiss" if len(ids) > EXACT_UP_TO else None
    try:
        if name:
            drawn = np.random.default_rng(0).choice(ids, sample_size(len(ids)), replace=False)
            rows = db.execute(f"SELECT vector FROM vectors WHERE passage IN {EACH}", [each(drawn)])
            write_index(folder / name, unpack([blob for (blob,) in rows]), stored_vectors(db))
        with transaction(db):
            db.execute(
                "UPDATE status SET index_file = ?, indexed_to = ?, removed = 0, "
                "revision = revision + 1",
                [name, ids[-1] if name else 0],
            )
    finally:
        in_use = read_status(db).index_file
        for path in folder.glob("index-*.faiss"):
            if path.name != in_use:
                with suppress(OSError):  # Windows keeps a file that a reader has mapped
                    path.unlink()


def _basis(status: Status) -> tuple[object, ...]:
    """While this holds, passages have only been appended."""
    return status.encoder, status.index_file, status.removed


def _open_index(folder: Path, status: Status) -> ApproximateIndex | None:
    """Without its file, a large library is still searched: exactly, and so slowly."""
    with suppress(RuntimeError):
        return (
            ApproximateIndex(folder / Path(status.index_file).name) if status.index_file else None
        )
    return None


def _exact_index(dimensions: int) -> faiss.Index:
    return faiss.index_factory(dimensions, "IDMap,SQfp16", faiss.METRIC_INNER_PRODUCT)
