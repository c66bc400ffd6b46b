"""Approximate search over many vectors: clustered lists of 8-bit codes, mapped from a file."""

import math
from collections.abc import Iterable
from pathlib import Path

import faiss
import numpy as np
from numpy.typing import NDArray

from retrieval.encoders import Vectors

Ids = NDArray[np.int64]

SAMPLES_PER_LIST = 48
# A search reads this many vectors, or this share of them if that is more.
VECTORS_READ, SHARE_READ = 30_000, 0.02


def sample_size(total: int) -> int:
    return min(total, SAMPLES_PER_LIST * math.isqrt(total))


def write_index(path: Path, sample: Vectors, batches: Iterable[tuple[Ids, Vectors]]) -> None:
    """The clusters are learned from `sample`, which should hold `sample_size` vectors."""
    lists = max(1, len(sample) // SAMPLES_PER_LIST)
    index = faiss.index_factory(sample.shape[1], f"IVF{lists},SQ8", faiss.METRIC_INNER_PRODUCT)
    index.train(sample)
    for ids, vectors in batches:
        index.add_with_ids(vectors, ids)
    with path.open("wb") as file:  # through Python, so that a full disk is an OSError
        faiss.write_index(index, faiss.PyCallbackIOWriter(file.write))  # type: ignore[attr-defined]


class ApproximateIndex:
    def __init__(self, path: Path) -> None:
        """Raises RuntimeError, as FAISS does, if the file is missing or damaged."""
        self._index = faiss.read_index(str(path), faiss.IO_FLAG_MMAP_IFC | faiss.IO_FLAG_READ_ONLY)
        lists = faiss.extract_index_ivf(self._index)
        share = max(SHARE_READ, VECTORS_READ / max(self._index.ntotal, 1))
        lists.nprobe = min(lists.nlist, math.ceil(share * lists.nlist))

    def nearest(self, query: Vectors, count: int) -> Ids:
        ids: Ids = self._index.search(query[None], count)[1][0]
        return ids[ids >= 0]  # FAISS pads with -1
