"""Tables of articles, of questions and answers, or of facts: a document for each row."""

import hashlib
import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from retrieval.documents.about import make_document, shortened, web_address
from retrieval.documents.model import Document, Section
from retrieval.documents.notes import cell_sections
from retrieval.documents.outline import Outline, one_line
from retrieval.errors import InputError
from retrieval.records import OnFault
from retrieval.tables import Row, header_key, read_table

PROSE = 12  # words in a cell that make it a section of its own
MAX_LOOKUP_ROWS = 200_000

COLUMNS = {
    name: spellings.split(", ")
    for name, spellings in {
        "id": "document id, doc id, article id, question id, faq id, ticket id, ticket, uuid",
        "answer": "expert answer, answer text, answer body, response, expert response, reply, a",
        "question": "question text, question body, query, inquiry, enquiry, client question, q",
        "text": "full text, body, body text, content, article, article text, page content, html",
        "title": "headline, article title, page title, subject, heading, topic, common name, name",
        "url": "link, source url, page url, article url, permalink, href, web address, website",
        "publisher": "published by, organization, organisation, institution, source",
        "state": "state name, us state, province, state/province, location, region",
        "date": "updated, last updated, date updated, modified, revised, date answered, "
        "answer date, published, date published, publication date, created, created at, "
        "date asked, timestamp, year",
    }.items()
}
_WORDING = ("text", "answer", "response", "body", "content", "rendered", "name")
_ASKER = re.compile(r"\b(?:asker|user|client|gardener|customer|requester)\b", re.I)
_PLACEHOLDERS = {"0", "-", "?", "n/a", "na", "nan", "null", "#n/a", "not found", "tbd"}


def row_documents(path: Path, on_fault: OnFault) -> Iterator[Document]:
    rows = read_table(path, COLUMNS, on_fault)
    start = list(islice(rows, 200))
    columns = {name for row in start for name in row.fields}
    has_prose = any(_is_prose(_wording(cell)) for row in start for cell in row.others.values())
    if "question" in columns and not (has_prose or columns & {"answer", "text"}):
        raise InputError(f'{path}: has questions but no answers; call their column "answer"')
    if not (has_prose or columns & {"answer", "text", "title"}):
        rows.close()
        yield _lookup_table(path, on_fault)
        return
    ids: Counter[str] = Counter()
    first_empty, empty = "", 0
    for row in chain(start, rows):
        try:
            fields, question, sections = _content(row, columns, f"{path}, {row.place}")
        except InputError as fault:
            on_fault(fault)
            continue
        if not sections:
            if not _is_placeholder(row):
                first_empty, empty = first_empty or row.place, empty + 1
            continue
        opening = shortened(one_line((question or sections[0].text)[:400]), 80)
        fields["title"] = fields.get("title") or opening
        id = fields.get("id") or fields.get("url") or _digest(fields["title"] + question)
        ids[id] += 1
        yield make_document(fields, sections, id if ids[id] == 1 else f"{id}#{ids[id]}", question)
    if empty:
        more = f", nor have {empty - 1:,} more rows" if empty > 1 else ""
        on_fault(InputError(f"{path}, {first_empty}: has no text or answer{more}", "empty_row"))


def _content(
    row: Row, columns: set[str], place: str
) -> tuple[dict[str, str], str, tuple[Section, ...]]:
    fields = {name: _wording(value) for name, value in row.fields.items()}
    others = {name: _wording(value) for name, value in row.others.items()}
    fields["title"] = html.unescape(re.sub(r"</?[a-z]{1,6}>", "", fields.get("title", "")))
    fields["id"] = re.sub(r"^(\d+)\.0$", r"\1", fields.get("id", ""))  # as pandas writes them
    if web_address(fields.get("publisher", "")):  # "source" can mean either
        fields.setdefault("url", fields.pop("publisher"))
    for name, value in list(others.items()):
        if re.search(r"(?:url|link)$", header_key(name)) and not re.search(
            r"(?i)image|photo", name
        ):
            fields.setdefault("url", value)
        if " " not in value and web_address(value):
            del others[name]
    fields["url"] = web_address(fields.get("url", "")) or ""
    question, text = fields.get("question", ""), fields.get("text", "")
    if "answer" in fields or ("answer" in columns and (question or not text)):
        # No other column is read: a help desk's export holds names, addresses and private notes.
        asked = "\n".join(part.text for part in cell_sections(question or text, place))
        return fields, asked, cell_sections(fields.get("answer", ""), place)
    if _is_placeholder(row):
        return fields, question, ()
    sections = list(cell_sections(text, place))
    facts = []
    for name, value in others.items():
        if _is_prose(value):
            first, _, rest = value.partition("\n")
            body = rest if header_key(first) == header_key(name) else value
            sections += cell_sections(body, place, name)
        elif not ("text" in columns or question) and value.casefold() not in _PLACEHOLDERS:
            facts.append(one_line(f"{name}: {value}"))
    if facts:
        sections.append(Section("\n".join(facts), "Details"))
    return fields, question, tuple(sections)


def _wording(value: Any) -> str:
    """The text of a JSON value. Of a thread of replies, only the experts' count."""
    if isinstance(value, list):
        return "\n\n".join(filter(None, map(_wording, value)))
    if not isinstance(value, dict):
        return "" if value is None else str(value).strip()
    if _ASKER.search(str(value.get("role") or value.get("author") or "")):
        return ""
    wording = next((value[key] for key in _WORDING if key in value), None)
    return _wording(wording or [part for part in value.values() if isinstance(part, dict | list)])


def _is_prose(text: str) -> bool:
    return len(text.split(maxsplit=PROSE)) >= PROSE


def _is_placeholder(row: Row) -> bool:
    cells = [str(value) for value in chain(row.fields.values(), row.others.values())]
    blanks = sum(cell.casefold() in _PLACEHOLDERS for cell in cells)
    return blanks > 0.8 * len(cells) and not any(map(_is_prose, cells))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _lookup_table(path: Path, on_fault: OnFault) -> Document:
    """Short cells with no titles, such as a spray schedule, are one table and not many articles."""
    rows = list(islice(read_table(path, {}, on_fault), MAX_LOOKUP_ROWS + 1))
    header = list(dict.fromkeys(name for row in rows for name in row.headers))
    if len(rows) > MAX_LOOKUP_ROWS or len(header) > 100:
        raise InputError(
            f"{path}: has no column called text, answer or title, and is too large for a plain "
            f"table ({MAX_LOOKUP_ROWS:,} rows of 100 columns)",
            "too_large",
        )
    outline = Outline()
    outline.table([header, *([_wording(row.others.get(name)) for name in header] for row in rows)])
    return make_document({"title": path.stem}, outline.sections(path.stem))
