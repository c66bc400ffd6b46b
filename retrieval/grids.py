"""Rows of cells, as text, from delimited files and workbooks. `tables` finds their header."""

import csv
import datetime
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from retrieval.errors import InputError
from retrieval.records import MAX_LINE, MEGABYTE, OnFault, read_lines

SEPARATORS = ",;\t|"
MAX_COLUMNS = 2_000
MAX_WORKBOOK = 250 * MEGABYTE
MAX_CELLS = 30_000_000  # in a sheet

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,8})"[^>/]{0,200}>')

csv.field_size_limit(MAX_LINE)


class Line(NamedTuple):
    place: str
    cells: list[str]


def csv_lines(path: Path, on_fault: OnFault) -> Iterator[Line]:
    lines = read_lines(path)
    start = list(islice(lines, 300))
    if start and (hint := re.fullmatch(r'"?sep=(.)"?\n', start[0])):  # Excel's own note
        separator, start[0] = hint[1], "\n"
    else:
        separator = max(SEPARATORS, key=lambda separator: _regularity(start, separator))
    ended = False

    def watched() -> Iterator[str]:
        nonlocal ended
        yield from chain(start, lines)
        ended = True

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True)
    place = "line 1"
    try:
        for cells in reader:
            if ended:  # the reader asks past the last line only from inside a quoted cell
                on_fault(InputError(f"{path}, {place}: a quote opens here and never closes"))
                return
            yield _line(path, place, cells)
            place = f"line {reader.line_num + 1}"
    except csv.Error as error:
        raise InputError(f"{path}, {place}: cannot be read as CSV ({error})") from error


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many rows agree on a number of cells. `csv.Sniffer` fails on prose and on titles."""
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    width, agreeing = widths.most_common(1)[0] if widths else (0, 0)
    single = sum(len(cells) == 1 for cells in rows)
    return agreeing - single, width


def sheets(path: Path) -> Iterator[Iterator[Line]]:
    """The visible sheets of an Excel or OpenDocument workbook."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if path.stat().st_size > MAX_WORKBOOK:
        raise InputError(
            f"{path}: larger than the limit of {MAX_WORKBOOK // MEGABYTE} MB; save it as CSV",
            "too_large",
        )
    try:
        _refuse_far_cells(path)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                yield _sheet_lines(path, sheet.name, rows)
    except InputError:
        raise
    except Exception as error:  # the library passes on the errors of its zip and XML readers
        raise InputError(
            f"{path}: cannot be read as a workbook ({error})", "damaged_file"
        ) from error


def _sheet_lines(path: Path, name: str, rows: Sequence[Sequence[object]]) -> Iterator[Line]:
    for number, cells in enumerate(rows, 1):
        yield _line(path, f"sheet {name}, row {number}", list(map(_as_text, cells)))


def _refuse_far_cells(path: Path) -> None:
    """A sheet is held as a full rectangle, so one value in its far corner takes all memory."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
            columns = rows = 0
            with archive.open(name) as sheet:
                for block in iter(partial(sheet.read, MEGABYTE), b""):
                    cells = _FILLED_CELL.findall(block)
                    columns = max([columns, *map(_column, {letters for letters, _ in cells})])
                    rows = max([rows, *(int(row) for _, row in cells)])
            if rows * columns > MAX_CELLS:
                raise InputError(
                    f"{path}: a sheet spans {rows:,} rows by {columns:,} columns, over the limit "
                    f"of {MAX_CELLS:,} cells; delete any stray cell, or save it as CSV",
                    "too_large",
                )


def _column(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(letters[::-1]))


def _as_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell).replace("\r\n", "\n")


def _line(path: Path, place: str, cells: list[str]) -> Line:
    if len(cells) > MAX_COLUMNS and any(cells[MAX_COLUMNS:]):
        raise InputError(f"{path}, {place}: has more than {MAX_COLUMNS:,} columns", "too_large")
    return Line(place, [cell.strip() for cell in cells[:MAX_COLUMNS]])
