"""Bring MIRAGE's Parquet files into FOLDER/CONFIGURATION/SPLIT/, whatever the Hub's layout."""

import re
import shutil
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from pydantic import BaseModel, ValidationError

from eval.datasets.hub import Hub, Listing, LocalCopy, Repository
from eval.runner.run import locked
from retrieval.errors import InputError, first_fault, refuse_newer
from retrieval.records import read_records, write_json

REPOSITORY = "MIRAGE-Benchmark/MIRAGE"
FORMAT_VERSION = 1
RECORD = "fetched.json"
STANDARD, CONTEXTUAL, DIRECT, DECOMP = CONFIGURATIONS = (
    "MMST_Standard",
    "MMST_Contextual",
    "MMMT_Direct",
    "MMMT_Decomp",
)
SCORED = (DECOMP, STANDARD, CONTEXTUAL)  # MMMT_Direct is MMMT_Decomp without its goal states
COLUMNS = {"MMST": {"id", "question", "answer"}, "MMMT": {"id", "dialog_context"}}
SPLITS = {"train": "train", "test": "test", "dev": "dev", "validation": "dev"}
TERMS = (
    "MIRAGE is by Dongre et al. (2025), from Ask Extension consultations. Its code repository "
    "says CC BY-SA 4.0, but its MMST guide says CC BY-NC-SA 4.0: ask before commercial use."
)


class Part(BaseModel):
    configuration: str
    split: str
    rows: int
    sizes: dict[str, int]  # by file name

    def folder(self, root: Path) -> Path:
        return root / self.configuration / self.split

    def files(self, root: Path) -> list[Path]:
        return [self.folder(root) / name for name in self.sizes]

    def is_whole(self, root: Path) -> bool:
        return all(_has(self.folder(root) / name, size) for name, size in self.sizes.items())


class Fetched(BaseModel):
    format_version: int = FORMAT_VERSION
    source: str
    revision: str | None
    licence: str
    parts: dict[str, Part] = {}  # by CONFIGURATION/SPLIT

    @property
    def terms(self) -> str:
        return f"The data set's card says: {self.licence}. {TERMS}"


def default_folder(home: Path) -> Path:
    return home / "data" / "MIRAGE"


def fetch(
    root: Path,
    wanted: Sequence[tuple[str, str]],
    source: str | None = None,
    revision: str | None = None,
) -> Fetched:
    """Resumes, keeps to the revision that it began with, and needs no network once whole."""
    if source and Path(source).is_dir():
        source = str(Path(source).resolve())
    try:
        record = _record(root, source)
        parts = record.parts if record else {}
        missing = [
            (configuration, split)
            for configuration, split in wanted
            if not ((part := parts.get(f"{configuration}/{split}")) and part.is_whole(root))
        ]
        if record and not missing and revision in (None, record.revision):
            return record
        with locked(root):
            return _fetch(root, missing, _record(root, source), source, revision)
    except OSError as error:
        raise InputError(f"{error.filename or root}: {error.strerror}", "unwritable") from error


def _fetch(
    root: Path,
    missing: list[tuple[str, str]],
    record: Fetched | None,
    source: str | None,
    revision: str | None,
) -> Fetched:
    if record:
        source, revision = record.source, revision or record.revision
    source = source or REPOSITORY
    repository = LocalCopy(Path(source)) if Path(source).is_dir() else Hub(source, revision)
    listing = repository.listing
    licence = listing.card.get("license") or "licence not stated"
    licence = ", ".join(map(str, licence)) if isinstance(licence, list) else str(licence)
    record = record or Fetched(source=source, revision=listing.revision, licence=licence)
    if record.revision != listing.revision:
        raise InputError(f"{root}: holds revision {record.revision}; choose another --out")
    shards = {part: _shards(listing, source, *part) for part in missing}
    write_json(root / RECORD, record.model_dump())
    for (configuration, split), names in shards.items():
        part = _bring(repository, names, root, configuration, split)
        record.parts[f"{configuration}/{split}"] = part
        write_json(root / RECORD, record.model_dump())
    shutil.rmtree(root / ".staging", ignore_errors=True)
    return record


def _record(root: Path, source: str | None) -> Fetched | None:
    path = root / RECORD
    if not path.is_file():
        return None
    saved = read_records(path)[0]
    refuse_newer(path, saved.get("format_version"), FORMAT_VERSION)
    try:
        record = Fetched.model_validate(saved)
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}; delete it and fetch again") from error
    if source and source != record.source:
        raise InputError(f"{root}: holds data from {record.source}; choose another --out")
    return record


def _shards(listing: Listing, source: str, configuration: str, split: str) -> list[str]:
    """By the card's patterns, as the `datasets` library reads them; or else by the paths."""
    files = sorted(name for name in listing.sizes if name.endswith(".parquet"))
    by_split: dict[str, list[str]] = {}
    for name, pattern in _patterns(listing, source, configuration):
        matching = [file for file in files if fnmatchcase(file, pattern)]
        by_split.setdefault(SPLITS.get(name, name), []).extend(matching)
    if not by_split:
        for file in (file for file in files if configuration.lower() in file.lower()):
            words = re.split(r"[^a-z]+", file.lower())
            name = next((SPLITS[word] for word in words if word in SPLITS), "train")
            by_split.setdefault(name, []).append(file)
    if not by_split.get(split):
        others = ", ".join(name for name, found in by_split.items() if found) or "none"
        raise InputError(
            f"{source}: has no Parquet file of {configuration}'s {split} split "
            f"(its splits: {others}); choose with --config and --split"
        )
    return list(dict.fromkeys(by_split[split]))


def _patterns(listing: Listing, source: str, configuration: str) -> list[tuple[str, str]]:
    def listed(value: object) -> list[Any]:
        return value if isinstance(value, list) else [value] if value else []

    try:
        return [
            (str(files["split"]), str(pattern).removeprefix("./"))
            for entry in listed(listing.card.get("configs"))
            if entry["config_name"] == configuration
            for files in listed(entry.get("data_files"))
            if isinstance(files, dict)
            for pattern in listed(files["path"])
        ]
    except (KeyError, TypeError) as error:
        raise InputError(f"{source}: its card's list of configs is not readable") from error


def _bring(
    repository: Repository, names: list[str], root: Path, configuration: str, split: str
) -> Part:
    part = Part(configuration=configuration, split=split, rows=0, sizes={})
    folder = part.folder(root)
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(names):
        path = folder / f"{split}-{number:05}-of-{len(names):05}.parquet"
        size = repository.listing.sizes[name]
        if _has(path, size):
            part.rows += _rows(path, name, configuration)
        else:
            if isinstance(repository, Hub) and size > shutil.disk_usage(root).free:
                raise InputError(f"{root}: no room for {name} ({size / 1e9:.1f} GB)", "unwritable")
            print(f"Fetching {name} ({size / 1e6:.0f} MB)", file=sys.stderr)
            brought = repository.bring(name, root / ".staging")
            try:
                part.rows += _rows(brought, name, configuration)
                brought.replace(path)
            finally:
                brought.unlink(missing_ok=True)
        part.sizes[path.name] = path.stat().st_size
    return part


def _rows(path: Path, name: str, configuration: str) -> int:
    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            columns, rows = set(file.schema_arrow.names), int(file.metadata.num_rows)
    except pyarrow.ArrowException as error:
        cause = "not readable as Parquet; in a git clone, run `git lfs pull`"
        raise InputError(f"{name}: {cause}", "unreadable_file") from error
    if lacking := COLUMNS[configuration[:4]] - columns:
        raise InputError(
            f"{name}: lacks the column {', '.join(sorted(lacking))} "
            f"(it has {', '.join(sorted(columns))})"
        )
    return rows


def _has(path: Path, size: int) -> bool:
    return path.is_file() and path.stat().st_size == size
