"""A document's title, address, publisher, state and date, in one form whatever their source."""

import calendar
import datetime
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from retrieval.documents.model import Document, Section
from retrieval.documents.outline import one_line
from retrieval.places import find_place

MAX_FIELD = 200  # characters

_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_WRITTEN = rf"(?:\d\d? )?{_MONTH},? (?:\d\d?,? )?\d{{4}}"
_DATED = re.compile(
    rf"\b(?:updated|revised|reviewed|published)(?: on)?:? "
    rf"({_WRITTEN}|\d{{4}}(?:-\d\d){{0,2}}|\d\d?(?:/\d\d?)?/\d{{2,4}})\b|^({_WRITTEN})$",
    re.I | re.M,
)
_PLACEHOLDER_TITLE = re.compile(
    r"untitled|(?:word |microsoft word )?document\d*$|microsoft \w+ - |.*\.(docx?|pdf|indd|pub)$",
    re.I,
)


def make_document(
    fields: Mapping[str, Any], sections: tuple[Section, ...], id: str = "", question: str = ""
) -> Document:
    title, publisher, state, date = (
        shortened(one_line(str(fields.get(name) or "")), MAX_FIELD)
        for name in ("title", "publisher", "state", "date")
    )
    place = find_place(state.removeprefix("US-")) if state else None
    return Document(
        id=id,
        title=title,
        sections=sections,
        url=web_address(str(fields.get("url") or "")),
        publisher=publisher or None,
        state=place.name if place else state or state_of(publisher),
        date=iso_date(date) or None,
        question=question,
    )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def real_title(stored: str | None) -> str:
    """A title from a file's properties, unless a program made it up."""
    title = one_line(stored or "")[:MAX_FIELD]
    return "" if _PLACEHOLDER_TITLE.match(title) else title


def web_address(text: str) -> str | None:
    """Citations become links, so no other scheme gets through."""
    text = one_line(text).replace(" ", "%20")
    text = f"https://{text}" if text.startswith("www.") else text
    return text if re.fullmatch(r'https?://[^/<>"][^<>"]{2,2000}', text, re.I) else None


def state_of(institution: str) -> str | None:
    """The state in a name such as "University of Maryland Extension" or "Iowa State"."""
    place = find_place(re.sub(r"(?i)\b(state|extension)\b", "university", institution))
    return place.name if place else None


def stated_date(sections: tuple[Section, ...]) -> str:
    """A date that the text gives itself near its start or end, such as "Revised May 2021"."""
    for section in (*sections[:2], *sections[-2:]):
        for line in section.text.split("\n"):
            if len(line) < 80 and (found := _DATED.search(line)):
                return found[1] or found[2]
    return ""


def without_date_lines(sections: tuple[Section, ...]) -> tuple[Section, ...]:
    """A closing "Text updated: 12/13" is no advice, and should never be quoted as such."""
    if not sections:
        return sections
    lines = sections[-1].text.split("\n")
    while lines and len(lines[-1]) < 50 and _DATED.search(lines[-1]):
        lines.pop()
    last = [replace(sections[-1], text="\n".join(lines))] if lines else []
    return (*sections[:-1], *last)


def iso_date(text: str) -> str:
    """01/02/2024 could be either of two days, so it is kept as written."""
    if re.fullmatch(r"[2-5]\d{4}(\.\d+)?", text):  # Excel's count of days, its format lost
        return str(datetime.date(1899, 12, 30) + datetime.timedelta(int(text[:5])))
    numbers = [int(digits) for digits in re.findall(r"\d+", text[:40])]
    if found := re.match(r"(?:D:)?((?:19|20)\d\d)[-/.]?(\d\d?)[-/.]?(\d\d?)", text):
        whole = len(numbers) > 2 or len(found[0]) >= 8
        parts = [int(part) for part in found.groups()] if whole else numbers
    elif (month := re.search(_MONTH, text, re.I)) and numbers and max(numbers[:2]) > 1900:
        year, *day = sorted(numbers[:2], reverse=True)
        parts = [year, _MONTHS[month[0][:3].lower()], *day]
    elif re.match(r"\d\d?[-/.]\d\d?[-/.]\d{4}", text):
        low, high = sorted(numbers[:2])
        parts = [numbers[2], low, high] if high > 12 or low == high else []
    else:
        parts = numbers[::-1] if re.fullmatch(r"\d\d?/\d{4}", text) else []
    try:
        day_one = datetime.date(parts[0], parts[1], parts[2] if len(parts) > 2 else 1)
    except (ValueError, IndexError):
        return text
    return day_one.isoformat()[: 10 if len(parts) > 2 else 7]
