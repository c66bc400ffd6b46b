"""The one reader of users' tables: CSV, Excel, JSON and JSON Lines, as people save them."""

import re
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from retrieval.containers import container_of
from retrieval.errors import InputError
from retrieval.grids import Line, csv_lines, sheets
from retrieval.records import OnFault, Record, read_lines, stop, stream_records
from retrieval.words import singular

HEADER_WITHIN = 30  # rows

Wanted = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Row:
    place: str  # for messages: "line 12", or "sheet Answers, row 3"
    fields: Record  # under the wanted names
    others: Record  # the remaining columns, under their own headers
    headers: tuple[str, ...] = ()  # all of them in order, even over empty cells


def read_table(path: Path, wanted: Wanted, on_fault: OnFault = stop) -> Generator[Row, None, None]:
    """Stream the rows that hold anything.

    `wanted` gives each name its other spellings, best first; case, spaces, punctuation and
    plurals don't count. Empty cells are left out. Cells of CSV and Excel are stripped text,
    with dates in ISO form, and JSON's values are as written. A bad row goes to `on_fault`.
    """
    spellings = tuple((name, (name, *others)) for name, others in wanted.items())
    container = container_of(path)
    records: Iterable[tuple[str, Record]]
    if container == "workbook":
        records = _of_sheets(path, spellings, on_fault)
    elif container != "text":
        raise InputError(f"{path}: is not a table (CSV, Excel or JSON)", "unsupported_file")
    elif is_json(path):
        records = _unwrapped(stream_records(path, on_fault), spellings)
    else:
        records = _under_header(path, csv_lines(path, on_fault), spellings, on_fault)
    found = False
    for place, record in records:
        names = _names(headers := tuple(record), spellings)
        filled = {key: value for key, value in record.items() if value not in (None, "", [], {})}
        if filled:
            found = True
            fields = {names[key]: value for key, value in filled.items() if key in names}
            yield Row(
                place, fields, {key: filled[key] for key in filled if key not in names}, headers
            )
    if not found:
        raise InputError(f"{path}: holds no rows", "empty_file")


def is_json(path: Path) -> bool:
    if not path.is_file():
        return path.suffix.lower() not in (".csv", ".tsv")
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        return True
    start = "".join(line[:200] for line in islice(read_lines(path), 20))
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', start))


def header_key(header: str) -> str:
    """What "Question_Text", "question text" and "QuestionTexts " share."""
    return singular(re.sub(r"[\W_]+", "", header.casefold()))


_Spellings = tuple[tuple[str, tuple[str, ...]], ...]


@lru_cache(maxsize=256)
def _names(headers: tuple[str, ...], spellings: _Spellings) -> dict[str, str]:
    """The wanted name of each header that has one."""
    free = {header_key(header): header for header in reversed(headers)}
    names = {}
    for name, choices in spellings:
        if key := next((key for key in map(header_key, choices) if key in free), None):
            names[free.pop(key)] = name
    return names


def _unwrapped(
    records: Iterator[tuple[str, Record]], spellings: _Spellings
) -> Iterator[tuple[str, Record]]:
    """Exports often wrap their rows, as in {"count": 2, "results": [{...}, {...}]}."""
    start = list(islice(records, 2))
    if len(start) == 1:
        only = start[0][1]
        known = _names(tuple(only), spellings)
        lists = [rows for key, rows in only.items() if key not in known and _are_rows(rows)]
        if len(lists) == 1 and len(_names(tuple(lists[0][0]), spellings)) > len(known):
            return ((f"row {row}", record) for row, record in enumerate(lists[0]))
    return chain(start, records)


def _are_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, dict) for row in value)


def _of_sheets(
    path: Path, spellings: _Spellings, on_fault: OnFault
) -> Iterator[tuple[str, Record]]:
    """Beside a table, a sheet of one column that is not wanted is a cover or a note."""
    tables = [_under_header(path, lines, spellings, on_fault) for lines in sheets(path)]
    begun = [(first, rest) for rest in tables for first in islice(rest, 1)]
    wide = [
        (first, rest)
        for first, rest in begun
        if sum(map(bool, first[1].values())) > 1 or _names(tuple(first[1]), spellings)
    ]
    for first, rest in wide or begun:
        yield first
        yield from rest


def _under_header(
    path: Path, lines: Iterator[Line], spellings: _Spellings, on_fault: OnFault
) -> Iterator[tuple[str, Record]]:
    lines = (line for line in lines if "".join(line.cells) not in ("", "```", "```csv"))
    start = list(islice(lines, HEADER_WITHIN))
    if not start:
        return
    at = _header_row([line.cells for line in start], spellings)
    header = start[at].cells
    names = _distinct(header)
    for place, cells in chain(start[at + 1 :], lines):
        if cells == header:  # exports joined end to end repeat it
            continue
        if any(cells[len(names) :]):
            on_fault(
                InputError(
                    f"{path}, {place}: has {len(cells)} cells, but the header has {len(names)}; "
                    "a cell that holds the separator needs quotes around it"
                )
            )
            continue
        yield place, dict(zip(names, chain(cells, [""] * len(names)), strict=False))


def _header_row(rows: list[list[str]], spellings: _Spellings) -> int:
    """The first row that is about as wide as the table, or that names more wanted columns."""
    widths = [sum(map(bool, cells)) for cells in rows]
    first_wide = next(row for row, width in enumerate(widths) if width > max(widths) / 2)
    known = [len(_names(tuple(cell[:100] for cell in cells if cell), spellings)) for cells in rows]
    best = known.index(max(known))
    return best if known[best] > max(known[first_wide], 1) else first_wide


def _distinct(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for column, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column {column}"
        names[f"{name} (column {column})" if name in names else name] = None
    return list(names)
