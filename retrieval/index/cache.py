"""Arrays that can be rebuilt, kept in the cache folder. A damaged or read-only cache costs time."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retrieval.records import write_whole

Arrays = dict[str, NDArray[Any]]


def cache_path(folder: Path, kind: str, encoder: str) -> Path:
    return folder / f"{kind}-{re.sub(r'[^A-Za-z0-9]+', '-', encoder)}.npz"


def load_arrays(path: Path) -> Arrays:
    """What `save_arrays` wrote, or nothing. The archive's checksums cover the values."""
    try:
        with np.load(path) as stored:
            arrays = dict(stored)
        return arrays if str(arrays.pop("layout", "")) == _layout(arrays) else {}
    except Exception:  # damage makes zipfile and NumPy raise nearly anything
        return {}


def save_arrays(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, layout=_layout(arrays), **arrays)
    with suppress(OSError):
        write_whole(path, buffer.getvalue())


def cached_arrays(path: Path, stamp: str, build: Callable[[], Arrays]) -> Arrays:
    """`stamp` changes whenever what `build` reads does."""
    arrays = load_arrays(path)
    if str(arrays.get("stamp")) != stamp:
        arrays = build() | {"stamp": np.array(stamp)}
        save_arrays(path, arrays)
    return arrays


def _layout(arrays: Arrays) -> str:
    return str(sorted((name, array.dtype.str, array.shape) for name, array in arrays.items()))
