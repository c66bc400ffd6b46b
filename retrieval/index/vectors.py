"""Passage vectors, cached by their text, and exact search over them with FAISS."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import faiss
import numpy as np
from numpy.typing import NDArray

from retrieval.encoders import Encoder, Vectors
from retrieval.index.cache import cache_path, load_arrays, save_arrays
from retrieval.progress import progress_bar

CHUNK = 256


def encode_cached(encoder: Encoder, texts: Sequence[str], cache: Path, kind: str) -> Vectors:
    """Encode only the texts that the cache lacks, so that correcting one entry costs little."""
    path = cache_path(cache, f"vectors-{kind}", encoder.name)
    keys = [hashlib.blake2b(text.encode(), digest_size=12).hexdigest() for text in texts]
    stored = load_arrays(path)
    known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True)) if stored else {}
    lacking = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    if lacking:
        order = sorted(lacking, key=lambda key: len(lacking[key]))
        label = f"Indexing the {kind}, once"
        with progress_bar(label, len(order), quiet=len(order) < 2 * CHUNK) as advance:
            for start in range(0, len(order), CHUNK):
                chunk = order[start : start + CHUNK]
                known.update(zip(chunk, encoder.encode([lacking[k] for k in chunk]), strict=True))
                advance(len(chunk))
    vectors = np.array([known[key] for key in keys], dtype=np.float32)
    if lacking:
        save_arrays(path, {"keys": np.array(keys), "vectors": vectors})
    return vectors


class VectorIndex:
    def __init__(self, vectors: Vectors) -> None:
        faiss.omp_set_num_threads(1)  # its pool contends with the encoder's
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def neighbors(self, query: Vectors, count: int) -> tuple[NDArray[np.int64], Vectors]:
        """Passage numbers and their similarities, best first."""
        scores, rows = self._index.search(query[None], count)
        found = rows[0] >= 0  # FAISS pads with -1
        return rows[0][found], scores[0][found]

    def nearest(self, queries: Vectors, count: int) -> list[tuple[int, float]]:
        """The passages that are closest to any of the queries, best first."""
        best: dict[int, float] = {}
        for query in queries:
            for row, score in zip(*self.neighbors(query, count), strict=True):
                best[int(row)] = max(float(score), best.get(int(row), -1.0))
        return sorted(best.items(), key=lambda hit: -hit[1])[:count]
