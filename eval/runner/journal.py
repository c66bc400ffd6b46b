"""Results on disk, a JSON line each, saved as they end. Only their offsets stay in memory."""

import json
import os
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, overload

Result = dict[str, Any]


def read_lines(path: Path) -> Iterator[tuple[int, Result]]:
    """Each whole line's offset and object. A line that a kill or a full disk cut is passed over."""
    if not path.exists():
        return
    with path.open("rb") as file:
        offset = 0
        for line in file:
            try:
                result = json.loads(line)
            except ValueError:
                result = None
            if isinstance(result, dict):
                yield offset, result
            offset += len(line)


class Journal:
    """Results by their `key` field. One that holds "error" is kept, but is not finished."""

    def __init__(self, path: Path, key: str = "row") -> None:
        self._path, self._key = path, key
        self._offsets: dict[Hashable, int] = {}
        self.finished: set[Hashable] = set()
        for offset, result in read_lines(path):
            if isinstance(result.get(key), int | str):
                self._note(offset, result)

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._offsets)

    def add(self, result: Result) -> None:
        with self._path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                file.write(b"" if file.read(1) == b"\n" else b"\n")
            offset = file.tell()
            file.write(json.dumps(result).encode() + b"\n")
        self._note(offset, result)

    def get(self, key: Hashable) -> Result | None:
        return next(self.read([key])) if key in self._offsets else None

    def read(self, keys: Iterable[Hashable]) -> Iterator[Result]:
        if not self._offsets:
            return
        with self._path.open("rb") as file:
            for key in keys:
                file.seek(self._offsets[key])
                yield json.loads(file.readline())

    def keep(self, keys: Sequence[Hashable]) -> None:
        """Rewrite the file with only these, in this order, as an unbroken run would leave it."""
        self._offsets = dict(zip(keys, write_lines(self._path, self.read(keys)), strict=True))

    def _note(self, offset: int, result: Result) -> None:
        key = result[self._key]
        if key not in self.finished:
            self._offsets[key] = offset
        if "error" not in result:
            self.finished.add(key)


class Results(Sequence[Result]):
    """Some of a journal's results, read from disk whenever they are asked for."""

    def __init__(self, journal: Journal, keys: Sequence[Hashable]) -> None:
        self._journal, self._keys = journal, keys

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Result]:
        return self._journal.read(self._keys)

    @overload
    def __getitem__(self, at: int) -> Result: ...
    @overload
    def __getitem__(self, at: slice) -> "Results": ...
    def __getitem__(self, at: int | slice) -> "Result | Results":
        if isinstance(at, slice):
            return Results(self._journal, self._keys[at])
        return next(self._journal.read([self._keys[at]]))


def write_lines(path: Path, results: Iterable[Result]) -> list[int]:
    """Replace the file whole, without holding it in memory, and give each line's offset."""
    draft, offsets = path.with_name(f".{path.name}.draft"), []
    with draft.open("wb") as file:
        for result in results:
            offsets.append(file.tell())
            file.write(json.dumps(result).encode() + b"\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    return offsets
