"""Any file that an office has, as documents. Its content decides how, more than its name."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from retrieval.containers import Container, container_of
from retrieval.documents.model import Describe, Document
from retrieval.errors import InputError
from retrieval.records import MEGABYTE, OnFault, read_lines, read_text, stop
from retrieval.tables import is_json

MAX_PROSE = 50 * MEGABYTE  # HTML, Markdown and text
MAX_BINARY = 500 * MEGABYTE  # PDF, Word and pictures

_TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".ndjson"}
_PAGES = {".html", ".htm", ".xhtml"}
_MARKDOWN = {".md", ".markdown"}
# Old Word files are listed so that a folder's are named as unreadable, not passed over.
_BINARY = {".pdf", ".docx", ".doc", ".rtf", ".odt"}
SUFFIXES = _TABLES | _PAGES | _MARKDOWN | _BINARY | {".txt"}

_OPENS_AS_HTML = re.compile(r"\s*<(?:!doctype html|html|head|body|\?xml[^>]*>\s*<(!doctype )?html)")


def read_documents(
    path: Path, describe: Describe | None = None, on_fault: OnFault = stop
) -> Iterator[Document]:
    """Stream a file's documents. A bad file raises; a bad row or page goes to `on_fault`."""
    container, suffix = container_of(path), path.suffix.lower()
    if not path.is_file():
        raise InputError(f"{path}: is not a regular file", "unreadable_file")
    if container == "text" and suffix in _BINARY | {".xlsx"}:
        # Most often a site's error or sign-in page, saved under the name that was asked for.
        what = "a web page" if _is_html(path) else "plain text"
        raise InputError(
            f"{path}: is {what}, not a {suffix} file; download it again, or rename it",
            "mislabelled_file",
        )
    if container == "workbook" or (container == "text" and _is_table(path)):
        from retrieval.documents.rows import row_documents

        yield from row_documents(path, on_fault)
        return
    document = _document(path, container, describe, on_fault)
    if not document.sections:
        raise InputError(f"{path}: holds no text", "empty_file")
    yield document


def _document(
    path: Path, container: Container, describe: Describe | None, on_fault: OnFault
) -> Document:
    # Each parser is imported when a file needs it, so that a chat never waits for them.
    if container != "text" and path.stat().st_size > MAX_BINARY:
        raise InputError(
            f"{path}: larger than the limit of {MAX_BINARY // MEGABYTE} MB", "too_large"
        )
    if container == "pdf":
        from retrieval.documents.pdf import pdf_document

        return pdf_document(path, describe, on_fault)
    if container == "word":
        from retrieval.documents.word import word_document

        return word_document(path, describe)
    if container == "image":
        from retrieval.documents.pictures import scan_document

        return scan_document(path, describe)
    from retrieval.documents.notes import markdown_document, text_document
    from retrieval.documents.web import web_document

    text = read_text(path, MAX_PROSE)
    if path.suffix.lower() in _PAGES or _is_html(path):
        return web_document(path, text, describe)
    if path.suffix.lower() in _MARKDOWN:
        return markdown_document(path, text, describe)
    return text_document(path, text)


def _is_html(path: Path) -> bool:
    start = "".join(line[:500] for line in islice(read_lines(path), 60)).lower()
    return bool(_OPENS_AS_HTML.match(re.sub(r"(?s)<!--.*?-->", "", start)))


def _is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix in _TABLES:
        return not _is_html(path)
    if suffix in _PAGES | _MARKDOWN:
        return False
    # Excel's "Unicode text" is a table of tabs called .txt.
    header = next(read_lines(path), "")[:2000].lower()
    named = "\t" in header and re.search(r"(?:^|\t)\"?(?:answer|text|body|content)\b", header)
    return bool(named) or is_json(path)
