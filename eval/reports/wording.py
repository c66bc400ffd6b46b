"""How figures and their counts are put into words, the same in every format."""

from eval.reports.shapes import Cell, Line, Metric, Table

CAVEAT = "†"


def unit(metric: Metric, table: Table) -> str:
    if metric.percent:
        return "(points)" if table.kind == "differences" else "(%)"
    if metric.scale and metric.scale[1] > 1:
        return f"({metric.scale[0]:g}–{metric.scale[1]:g})"
    return ""


def number(value: float, metric: Metric, signed: bool = False) -> str:
    top = metric.scale[1] if metric.scale else 10
    digits = 1 if metric.percent or top > 10 else 2 if top > 1 else 3
    return f"{value * (100 if metric.percent else 1):{'+' * signed}z.{digits}f}"


def figure(cell: Cell, metric: Metric, table: Table) -> str:
    if cell.undefined:
        return "–"
    if cell.value is None or cell.printed:
        return cell.printed or "no score"
    paired = table.kind == "differences"
    clear = paired and cell.ci95 is not None and cell.ci95[0] * cell.ci95[1] > 0
    return number(cell.value, metric, paired) + "*" * clear


def interval(cell: Cell, metric: Metric) -> str:
    return f"[{', '.join(number(bound, metric) for bound in cell.ci95)}]" if cell.ci95 else ""


def losses(cell: Cell) -> list[str]:
    counts = {"failed": cell.failed, "unscored": cell.unscored}
    return [f"{count:,} {outcome}" for outcome, count in counts.items() if count]


def counts(cell: Cell) -> str:
    return "" if cell.n is None or cell.undefined else ", ".join([f"n={cell.n:,}", *losses(cell)])


def provenance(line: Line) -> str:
    if line.source == "run":
        return ""
    return f"{line.source}, {line.citation}" if line.citation else line.source


def caveats(table: Table) -> list[str]:
    """With a part's main table, the reasons; with the others, a pointer to them."""
    marked = {line.name: line.caveats for line in table.lines if line.caveats}
    if table.kind != "scores":
        pointer = f"{CAVEAT} Not comparable with published figures; the main table says why."
        return [pointer] * bool(marked)
    return [
        f"{CAVEAT} {name} is not comparable with published figures ({'; '.join(why)})."
        for name, why in marked.items()
    ]
