"""An office's documents, as readers see them: searched, listed and fetched."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from retrieval.encoders import Encoder, Vectors
from retrieval.errors import InputError
from retrieval.handbook.names import NameFinder
from retrieval.library.dense import DenseSearch, unpack
from retrieval.library.keywords import documents_titled, passages_with_words
from retrieval.library.model import FOR_DOCUMENTS, FOR_PASSAGES, Hit, Method, Query, Stored
from retrieval.library.ranking import rank
from retrieval.library.store import (
    EACH,
    FILE_NAME,
    Status,
    connect,
    each,
    read_rows,
    read_status,
    storage_errors,
    transaction,
)

GATHERED = 150  # passages by meaning, and as many by keywords
TITLED, OF_EACH = 8, 40  # documents for each cause and plant, and their passages
_PASSAGES = f"""
SELECT p.id, p.document, kind, heading, page, text, title, url, publisher, state, date, question,
    record, (SELECT name FROM holdings JOIN sources s ON s.id = source WHERE document = d.id)
FROM passages p JOIN documents d ON d.id = p.document WHERE p.id IN {EACH}
"""
_SIZES = f"SELECT document, count(*) FROM passages WHERE document IN {EACH} GROUP BY 1"


class Library:
    """It follows changes that another process makes, and serves any thread."""

    def __init__(self, folder: Path, encoder: Encoder, names: NameFinder) -> None:
        self.folder = folder
        self.encoder = encoder
        self.names = names
        self.hides: Callable[[Stored], bool] | None = None  # a benchmark's own rows
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._file: int | None = None
        self._dense = DenseSearch(folder)

    def is_empty(self) -> bool:
        return not self.size()

    def size(self) -> int:
        """Its passages, roughly: counting a million would slow every turn."""
        span = "(SELECT max(id) FROM passages) - (SELECT min(id) FROM passages) + 1"
        with self.reading() as db:
            return db.execute(f"SELECT coalesce({span}, 0)").fetchone()[0] if db else 0

    def search(
        self,
        query: Query | str,
        count: int = 5,
        per_document: bool = True,
        method: Method | None = None,
    ) -> list[Hit]:
        """The best passages, however weak, and no text twice."""
        query = Query(query) if isinstance(query, str) else query
        method = method or (FOR_DOCUMENTS if per_document else FOR_PASSAGES)
        vector = self.encoder.encode([query.text])[0]
        with self.reading() as db:
            if not db or self.is_empty():
                return []
            hits = self._gather(db, query, vector, max(GATHERED, 3 * count), method)
        best: dict[object, Hit] = {}
        said = set()
        for hit in rank(hits, query, method, self.names):
            passage = hit.passage
            key = passage.document if per_document else passage.id
            if key not in best and (passage.title, passage.text) not in said:
                best[key] = hit
                said.add((passage.title, passage.text))
            if len(best) == count:
                break
        return list(best.values())

    def nearest(self, vector: Vectors, count: int) -> list[int]:
        """By meaning alone: the index's candidates, put in order by their stored vectors."""
        with self.reading() as db:
            if not db:
                return []
            status = read_status(db)
            require_encoder(status, self)
            self._dense.follow(db, status)
            found = _vectors(db, self._dense.nearest(vector, 2 * count))
        return sorted(found, key=lambda id: -float(found[id] @ vector))[:count]

    def passage_ids(self, document: int | None = None) -> list[int]:
        where = "" if document is None else f"WHERE document = {int(document)}"
        with self.reading() as db:
            rows = db.execute(f"SELECT id FROM passages {where} ORDER BY 1") if db else ()
            return [id for (id,) in rows]

    def passages(self, ids: Sequence[int]) -> list[Stored]:
        """In the order asked for, less any that have been removed."""
        with self.reading() as db:
            rows = db.execute(_PASSAGES, [each(ids)]) if db else ()
            found = {row[0]: Stored(*row) for row in rows}
        return [found[id] for id in ids if id in found]

    def vectors(self, ids: Sequence[int]) -> Vectors:
        with self.reading() as db:
            found = _vectors(db, ids) if db else {}
        if len(found) < len(set(ids)):
            raise InputError(f"{self.folder}: the library changed meanwhile; run this again")
        return np.array([found[id] for id in ids], np.float32)

    def digest(self) -> str | None:
        return library_digest(self.folder)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """The library as it is now, or None if there is none. That costs one `stat`."""
        with self._lock, storage_errors(self.folder):
            if self._db and self._db.in_transaction:
                yield self._db
                return
            path = self.folder / FILE_NAME
            file = path.stat().st_ino if path.exists() else None
            if file != self._file or (file is not None and not self._db):  # made, or restored
                self.close()
                self._db, self._file = connect(self.folder), file
            if self._db:
                with transaction(self._db):
                    yield self._db
            else:
                yield None

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db, self._file, self._dense = None, None, DenseSearch(self.folder)

    def _gather(
        self, db: sqlite3.Connection, query: Query, vector: Vectors, count: int, method: Method
    ) -> list[Hit]:
        require_encoder(read_status(db), self)
        worded = passages_with_words(db, query.text, count) if method.keywords else {}
        ids = {*worded, *(self.nearest(vector, count) if method.meaning else [])}
        subjects = [suspect.names for suspect in query.suspects] if method.suspects else []
        for names in [*subjects, *(query.plants.values() if method.plants else [])]:
            for document in documents_titled(db, names, TITLED):
                ids.update(self.passage_ids(document)[:OF_EACH])
        vectors = _vectors(db, ids)
        passages = [p for p in self.passages(list(vectors)) if not (self.hides and self.hides(p))]
        sizes = dict(db.execute(_SIZES, [each({p.document for p in passages if method.length})]))
        hits = []
        for p in passages:
            closeness = float(vectors[p.id] @ vector)
            score = method.meaning * closeness + method.keywords * worded.get(p.id, 0.0)
            hits.append(Hit(p, score, closeness, vectors[p.id], sizes.get(p.document, 1)))
        return hits


def require_encoder(status: Status, library: Library) -> None:
    if status.encoder != library.encoder.name:
        raise InputError(
            f"{library.folder}: was made with the encoder {status.encoder}, not "
            f"{library.encoder.name}; set PLANTCLINIC_ENCODER, or run `plantclinic kb rebuild`",
            "other_encoder",
        )


def library_digest(folder: Path) -> str | None:
    """The same for any library of the same documents, and None for an empty one."""
    keys = [key for (key,) in read_rows(folder, "SELECT digest FROM documents ORDER BY 1")]
    return hashlib.sha256(b"".join(keys)).hexdigest()[:16] if keys else None


def _vectors(db: sqlite3.Connection, ids: Iterable[int]) -> dict[int, Vectors]:
    query = f"SELECT passage, vector FROM vectors WHERE passage IN {EACH}"
    blobs = dict(db.execute(query, [each(ids)]))
    return dict(zip(blobs, unpack(list(blobs.values())), strict=True))
