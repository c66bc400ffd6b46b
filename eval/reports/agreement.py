"""The judges' agreement, as the judging stage measured it."""

from typing import Any

from eval.reports.runs import Run
from eval.reports.shapes import Cell, Line, Metric, Table

_BETWEEN = [Metric("fleiss_kappa", "Fleiss' kappa"), Metric("kendalls_w", "Kendall's W")]
_NOTE = (
    "Kappa and W compare the judges' first replies; W is corrected for ties. ICC is ICC(2,1) "
    "across one judge's repeats. Each uses the samples that have all of its ratings."
)


def agreement_table(runs: list[Run]) -> Table:
    lines, within = [], {}

    def cell(found: dict[str, Any]) -> Cell:
        return Cell(found["value"], n=found["n"], undefined=found["undefined"])

    for run in runs:
        for score, measures in (run.folder.scores or {}).get("agreement", {}).items():
            cells = {metric.key: cell(measures[metric.key]) for metric in _BETWEEN}
            for judge, found in measures["icc2"].items():
                within[judge] = Metric(f"icc2 {judge}", f"ICC, {judge}")
                cells[within[judge].key] = cell(found)
            lines.append(Line(score.replace("_", " ").capitalize(), "run", cells, run.name))
    metrics = [*_BETWEEN, *within.values()]
    reasons = {cell.undefined for line in lines for cell in line.cells.values() if cell.undefined}
    notes = [_NOTE] + [f"A dash is undefined: {'; or '.join(sorted(reasons))}."] * bool(reasons)
    return Table("agreement", "Agreement of the judges", "agreement", metrics, lines, notes)
