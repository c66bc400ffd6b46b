"""Rows of a Hugging Face data set's Parquet files, a few at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from retrieval.errors import InputError

ROWS_AT_ONCE = 8


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def data_files(path: Path, split: str = "test") -> list[Path]:
    """A file, or a folder's shards: only one split's, where several lie together."""
    if not path.is_dir():
        return [path]
    shards = sorted(file for file in path.glob("[!.]*") if is_parquet(file))
    if not shards:
        raise InputError(f"{path}: holds no .parquet file; name a file, or the shards' own folder")
    chosen = [shard for shard in shards if shard.name.startswith(split)]
    # As `data fetch` lays them out, a split is named by its folder.
    chosen = chosen or [shard for shard in shards if shard.name.startswith(f"{path.name}-")]
    if not chosen and any(s.name.startswith(("train", "dev", "valid", "test")) for s in shards):
        held = ", ".join(sorted({shard.stem.partition("-")[0] for shard in shards}))
        raise InputError(f"{path}: has no {split} split, only {held}; name the file to use")
    return chosen or shards


def count_parquet(path: Path) -> int:
    with _opened(path) as file:
        if not file.metadata.num_rows:
            raise InputError(f"{path}: holds no rows")
        return int(file.metadata.num_rows)


def read_parquet(
    path: Path, rows: Sequence[int] | None = None, scratch: Path | None = None
) -> Iterator[dict[str, Any]]:
    """Each embedded photo is written under `scratch`, and its Path takes its place. With no
    `scratch`, a name that no file has does."""
    wanted = None if rows is None else set(rows)
    end = None if wanted is None else max(wanted, default=-1) + 1
    for row, record in enumerate(islice(_records(path), end)):
        if wanted is not None and row not in wanted:
            continue
        for column, (name, value) in enumerate(record.items()):
            if isinstance(value, dict) and "bytes" in value:  # an Image feature
                value = value.get("path") if value["bytes"] is None else value["bytes"]
            if isinstance(value, bytes):
                value = _unpacked(value, scratch / f"{row}-{column}") if scratch else "(embedded)"
            record[name] = value
        yield record


def _records(path: Path) -> Iterator[dict[str, Any]]:
    with _opened(path) as file:
        for batch in file.iter_batches(ROWS_AT_ONCE, use_threads=False):
            yield from batch.to_pylist()


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import pyarrow
    import pyarrow.parquet

    try:
        # Buffered, or a whole row group's photos would be read at once.
        with pyarrow.parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            yield file
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file", "unreadable_file") from error
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{path}: not readable as Parquet ({error})", "unreadable_file") from error


def _unpacked(photo: bytes, path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(photo)
    except OSError as error:
        message = f"{path.parent}: cannot unpack photos here ({error.strerror}); set TMPDIR"
        raise InputError(message, "unwritable") from error
    return path
