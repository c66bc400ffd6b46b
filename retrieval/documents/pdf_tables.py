"""Ruled tables: pdfplumber finds the cells that a page's rules enclose, and its words fill them."""

from types import SimpleNamespace
from typing import Any

from pdfplumber.table import CellGroup, TableFinder

from retrieval.documents.pdf_layout import Box, Table, Word, lines_of

LONGEST_CELL = 700  # characters; boxes around columns of prose have rules too


def ruled_tables(rules: list[Box], words: list[Word]) -> list[Table]:
    page: Any = SimpleNamespace(edges=[_edge(*rule) for rule in rules])  # all that it reads of one
    tables = []
    for found in TableFinder(page).tables:
        box = found.bbox
        inside = [word for word in words if word.is_in(box)]
        rows = [_cells(row, inside) for row in found.rows]
        filled = sum(sum(map(bool, row)) > 1 for row in rows)
        if filled > 1 and all(len(cell) < LONGEST_CELL for row in rows for cell in row):
            tables.append(Table(rows, box))
    return tables


def _edge(left: float, top: float, right: float, bottom: float) -> dict[str, Any]:
    width, height = right - left, bottom - top
    sides = {"x0": left, "top": top, "x1": right, "bottom": bottom}
    return sides | {"width": width, "height": height, "orientation": "h" if width > height else "v"}


def _cells(row: CellGroup, words: list[Word]) -> list[str]:
    level = [word for word in words if word.is_in(row.bbox)]
    cells = ([word for word in level if cell and word.is_in(cell)] for cell in row.cells)
    return ["\n".join(line.text for line in lines_of(cell)) for cell in cells]
