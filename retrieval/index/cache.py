"""Arrays that can be rebuilt, kept in the cache folder. A damaged or read-only cache costs time."""

import io
import re
import zipfile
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
    try:
        with np.load(path) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return {}


def save_arrays(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    with suppress(OSError):
        write_whole(path, buffer.getvalue())


def cached_arrays(path: Path, stamp: str, build: Callable[[], Arrays]) -> Arrays:
    """`stamp` changes whenever what `build` reads does."""
    arrays = load_arrays(path)
    if str(arrays.get("stamp")) != stamp:
        arrays = build() | {"stamp": np.array(stamp)}
        save_arrays(path, arrays)
    return arrays
