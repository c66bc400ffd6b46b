"""Whether an MMST entity is seen or unseen in training, and common or rare."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from eval.benchmarks.fields import Record, optional, read_each
from eval.benchmarks.name_match import entity_keys
from eval.benchmarks.parquet import data_files, is_parquet
from eval.reports.shapes import Sample
from retrieval.errors import InputError
from retrieval.records import read_records

COMMON_FROM = 5
_COLUMNS = ("entity_name", "entity_scientific_name")


def mark_entities(samples: list[Sample], train: Path | None) -> dict[str, str]:
    """Add the facets to the samples, and return a note on how each was drawn."""
    named = [sample for sample in samples if any(sample.entity)]
    known = _training_entities(train) if train else {s.key: s.entity for s in named}.values()
    counts = Counter(name for entity in known for name in entity_keys(*entity))
    for sample in named:
        count = max((counts[name] for name in entity_keys(*sample.entity)), default=0)
        sample.facets["frequency"] = "common" if count >= COMMON_FROM else "rare"
        if train:
            sample.facets["training"] = "seen" if count else "unseen"
    among = "training rows" if train else "of this report's questions"
    return {
        "frequency": f"A common entity is the subject of {COMMON_FROM} or more {among}. The paper "
        "sets no threshold, so this one is ours. Rows that name no entity are left out.",
        "training": "An entity is seen if its name or scientific name is that of a training row.",
    }


def _training_entities(train: Path) -> list[tuple[str, ...]]:
    entities = []
    for file in data_files(train, "train"):
        records = _parquet_names(file) if is_parquet(file) else read_records(file)
        entities += read_each(file, records, lambda row: tuple(optional(row, c) for c in _COLUMNS))
    if not any(map(any, entities)):
        raise InputError(f"{train}: no row has an entity_name; give MMST's training split")
    return entities


def _parquet_names(file: Path) -> Iterator[Record]:
    """Only two columns, since the photos beside them run to gigabytes."""
    import pyarrow
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(file) as table:
            columns = [name for name in _COLUMNS if name in table.schema_arrow.names]
            yield from table.read(columns).to_pylist()
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{file}: not readable as Parquet ({error})", "unreadable_file") from error
