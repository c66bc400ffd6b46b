"""The chosen rows of a benchmark's files, JSON or Parquet."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from eval.benchmarks.fields import Record, read_record
from eval.benchmarks.parquet import count_parquet, is_parquet, read_parquet
from eval.runner.selection import Selection
from retrieval.records import read_records

Row = TypeVar("Row")


def read_rows(
    files: Sequence[Path],
    read: Callable[[Record], Row],
    selection: Selection | None = None,
    scratch: Path | None = None,
) -> dict[int, Row]:
    """By position, counted across the files. Embedded photos are unpacked into `scratch`."""
    loaded = {file: read_records(file) for file in files if not is_parquet(file)}
    counts = [len(loaded[file]) if file in loaded else count_parquet(file) for file in files]
    chosen = (selection or Selection()).of(sum(counts))
    rows, start = {}, 0
    for file, count in zip(files, counts, strict=True):
        wanted = [row - start for row in chosen if start <= row < start + count]
        records = (
            (loaded[file][number] for number in wanted)
            if file in loaded
            else read_parquet(file, wanted, scratch and scratch / str(start))
        )
        for number, record in zip(wanted, records, strict=True):
            rows[start + number] = read_record(file, number, record, read)
        start += count
    return rows
