"""The papers' own figures."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from eval.reports.shapes import Cell, Line, Metric


@cache
def _published() -> Any:
    # The base loader reads numbers as text, so 65.50 keeps its last digit.
    text = files("eval.reports").joinpath("published.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)


def published_lines(table: str, metrics: list[Metric]) -> list[Line]:
    per = {metric.key: 100 if metric.percent else 1 for metric in metrics}
    return [
        Line(
            name,
            "published",
            {k: Cell(round(float(text) / per[k], 6), printed=text) for k, text in figures.items()},
            "".join(group),
            citation,
        )
        for name, citation, figures, *group in _published()["tables"].get(table, [])
    ]


def papers_cited(lines: list[Line]) -> list[str]:
    cited = {line.citation.split()[0] for line in lines if line.source == "published"}
    return [title for name, title in _published()["papers"].items() if name in cited]
