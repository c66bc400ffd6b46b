"""MIRAGE-MMST's training answers, as documents of the library."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import shorten

from agent import Settings
from agent.resources import load_library
from eval.benchmarks.fields import Record, optional, read_each, required
from eval.benchmarks.mmst_data import gardeners_words
from eval.benchmarks.parquet import is_parquet, read_parquet
from retrieval.documents.model import Document, Section
from retrieval.library.adding import adding
from retrieval.library.writer import document_digest
from retrieval.records import read_records

SOURCE = "mirage-mmst-train"  # its name in `kb list` and `kb remove`


def add_training_answers(settings: Settings, files: Sequence[Path], licence: str = "") -> int:
    """Returns how many answers the library now has from them. Each citation names the licence."""
    publisher = ", ".join(filter(None, ["Ask Extension via MIRAGE", licence]))
    documents = [document for file in files for document in _answers(file, publisher)]
    digest = hashlib.sha256(b"".join(map(document_digest, documents))).hexdigest()
    with adding(load_library(settings)) as adder:
        adder.add(SOURCE, digest, lambda: documents)
    return adder.added.documents + adder.added.duplicates


def _answers(file: Path, publisher: str) -> Iterator[Document]:
    records = read_parquet(file) if is_parquet(file) else read_records(file)
    yield from read_each(file, records, partial(_answer, publisher))


def _answer(publisher: str, record: Record) -> Document:
    question = gardeners_words(required(record, "question"))
    subject = optional(record, "entity_name")
    return Document(
        id=required(record, "id"),
        title=subject[:1].upper() + subject[1:] or shorten(question, 80, placeholder="…"),
        sections=(Section(optional(record, "answer")),),
        publisher=publisher,
        state=optional(record, "meta_data_state") or None,
        date=optional(record, "meta_data_asked_time")[:10] or None,
        question=question,
    )
