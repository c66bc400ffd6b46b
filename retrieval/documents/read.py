"""Any file that an office has, as documents."""

from collections.abc import Iterator
from pathlib import Path

from retrieval.documents.model import Describe, Document, Section
from retrieval.documents.rows import row_documents
from retrieval.records import OnFault, read_text, stop

TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".ndjson"}
SUFFIXES = TABLES | {".pdf", ".docx", ".html", ".htm", ".xhtml", ".md", ".markdown", ".txt"}


def read_documents(
    path: Path, describe: Describe | None = None, on_fault: OnFault = stop
) -> Iterator[Document]:
    """Stream a file's documents. A bad file raises; a bad row or page goes to `on_fault`."""
    if path.suffix.lower() in TABLES:
        yield from row_documents(path, on_fault)
    else:
        yield Document("", path.stem, (Section(read_text(path)),))
