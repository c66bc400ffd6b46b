"""A report's tables as Markdown, CSV and LaTeX. In each, text that came from a run stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from eval.reports import wording
from eval.reports.shapes import Line, Table
from retrieval.records import spreadsheet_cell

FIELDS = ["table", "group", "name", "source", "metric", "value", "ci95_low", "ci95_high"]
FIELDS += ["n", "failed", "unscored", "citation", "caveats"]
_LATEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # or a row's \\ would take them as its own
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "–": "--",
    "“": "``",
    "”": "''",
    "’": "'",
    "×": r"$\times$",
    "†": r"\dag{}",
}

Titled = list[tuple[str, Table]]


def records(tables: Titled) -> Iterator[dict[str, Any]]:
    """One for each figure. Shares are fractions of 1."""
    for _, table in tables:
        for line in table.lines:
            for metric, cell in line.cells.items():
                caveats = [*line.caveats, cell.undefined and f"undefined: {cell.undefined}"]
                values: list[object] = [table.id, line.group, line.name, line.source, metric]
                low, high = (cell.ci95[0], cell.ci95[1]) if cell.ci95 else (None, None)
                values += [cell.value, low, high, cell.n, cell.failed, cell.unscored]
                values += [line.citation, "; ".join(filter(None, caveats))]
                yield dict(zip(FIELDS, values, strict=True))


def as_csv(tables: Titled) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(FIELDS)
    writer.writerows(map(_inert, record.values()) for record in records(tables))
    return text.getvalue()


def as_markdown(tables: Titled, notes: list[str]) -> str:
    out = ["# Evaluation report", *map(_markdown, notes)]
    for title, table in tables:
        grouped = any(line.group for line in table.lines)
        rows = [[""] * grouped + _headings(table, _markdown)]
        rows.append([":--"] * (1 + grouped) + ["--:"] * len(table.metrics))
        for line in table.lines:
            cells = [" ".join(map(_markdown, cell)) for cell in _cells(table, line)]
            rows.append([_markdown(line.group)] * grouped + cells)
        out.append(f"{'##' if table.kind == 'scores' else '###'} {_markdown(title)}")
        out.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        out += map(_markdown, wording.caveats(table) + table.notes)
    return "\n\n".join(out) + "\n"


def as_latex(tables: Titled, notes: list[str]) -> str:
    """A whole document, from which each table can be copied."""
    out = [
        r"\documentclass{article}",
        r"\usepackage[margin=2cm]{geometry}",
        r"\usepackage{booktabs,graphicx}",
        r"\begin{document}",
        *(_latex(note) + "\n" for note in notes),
    ]
    for number, (title, table) in enumerate(tables):
        caption = _latex(" ".join([f"{title}.", *wording.caveats(table), *table.notes]))
        out += [
            r"\begin{table}[ht]\centering",
            rf"\caption{{{caption}}}\label{{tab:{table.id}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'r' * len(table.metrics)}}}\toprule",
            " & ".join(_headings(table, _latex)) + r" \\",
        ]
        for (group, _), lines in groupby(table.lines, partial(_block, table)):
            out.append(r"\midrule")
            if group:
                span = len(table.metrics) + 1
                out.append(rf"\multicolumn{{{span}}}{{l}}{{\emph{{{_latex(group)}}}}} \\")
            out += [" & ".join(map(_stacked, _cells(table, line))) + r" \\" for line in lines]
        out.append(r"\bottomrule\end{tabular}}\end{table}")
        # LaTeX can hold back only so many floats.
        out.append(r"\clearpage" + "\n" if number % 10 == 9 else "")
    return "\n".join([*out, r"\end{document}"]) + "\n"


def _block(table: Table, line: Line) -> tuple[str, str]:
    return line.group, line.source if table.kind == "scores" else ""


def _headings(table: Table, escape: Callable[[str], str]) -> list[str]:
    return ["", *(escape(f"{m.label} {wording.unit(m, table)}") for m in table.metrics)]


def _cells(table: Table, line: Line) -> Iterator[list[str]]:
    """Each cell's main text, and its small print if it has any."""

    def small(text: str) -> list[str]:
        return [f"({text})"] if text else []

    yield [line.name + wording.CAVEAT * bool(line.caveats), *small(wording.provenance(line))]
    for metric in table.metrics:
        if cell := line.cells.get(metric.key):
            figure = f"{wording.figure(cell, metric, table)} {wording.interval(cell, metric)}"
            yield [figure.strip(), *small(wording.counts(cell))]
        else:
            yield ["–"]


def _stacked(cell: list[str]) -> str:
    return " ".join([_latex(cell[0]), *(rf"{{\scriptsize {_latex(text)}}}" for text in cell[1:])])


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _inert(value: object) -> object:
    return spreadsheet_cell(_one_line(value) if isinstance(value, str) else value)


def _markdown(text: str) -> str:
    # A bracket makes a link only before a parenthesis or a colon, and an interval has neither.
    return re.sub(r"[\\`*_<>|&~$#@]|(?<=\])[(:\[]|:(?=//)|(?<=www)\.", r"\\\g<0>", _one_line(text))


def _latex(text: str) -> str:
    """pdfLaTeX stops at a character that its fonts lack, so those are given by code point."""

    def spelled(sign: str) -> str:
        accented = re.fullmatch("[A-Za-z][\u0300-\u0303\u0308]", unicodedata.normalize("NFD", sign))
        return sign if sign.isascii() or accented else f"(U+{ord(sign):04X})"

    return "".join(_LATEX.get(sign) or spelled(sign) for sign in _one_line(text))
