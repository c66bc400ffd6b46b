"""The numbers behind the page's plots. The templates draw them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import ceil, floor
from typing import Any

import numpy as np

from eval.benchmarks.tally import share
from eval.reports.shapes import Entry, Metric, Table

BINS = 10


@dataclass(frozen=True)
class Axis:
    """For the dots and whiskers beside a table."""

    metric: Metric
    low: float
    high: float

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 1)


def axis_of(table: Table) -> Axis | None:
    """On the first metric for which a run has a value."""
    for metric in table.metrics if table.kind != "agreement" else []:
        lines = [line for line in table.lines if metric.key in line.cells]
        if not any(x.source == "run" and x.cells[metric.key].value is not None for x in lines):
            continue
        cells = [line.cells[metric.key] for line in lines]
        ends = [x for cell in cells for x in [cell.value, *(cell.ci95 or [])] if x is not None]
        step = (metric.scale or (0, 1))[1] / 20
        low, high = floor(min(ends) / step) * step, ceil(max(ends) / step) * step
        if table.kind == "differences":
            reach = max(-low, high, step)
            return Axis(metric, -reach, reach)
        return Axis(metric, low, high) if high > low else Axis(metric, 0, max(high, 20 * step))
    return None


def confusion(entry: Entry) -> dict[str, Any] | None:
    counts = Counter(s.choice for s in entry.samples if s.choice and not s.failed)
    if not counts:
        return None
    golds = sorted({gold for gold, _ in counts})
    said = sorted({label for choice in counts for label in choice})
    rows = {gold: [counts[gold, label] for label in said] for gold in golds}
    return {"name": entry.name, "said": said, "rows": rows}


def calibration(entry: Entry) -> dict[str, Any] | None:
    forecasts = [sample.forecast for sample in entry.samples if sample.forecast]
    if not forecasts:
        return None
    binned = defaultdict(list)
    for probability, came_true in forecasts:
        binned[min(int(probability * BINS), BINS - 1)].append((probability, came_true))
    bins = [
        {"said": float(np.mean([p for p, _ in members])), **share([hit for _, hit in members])}
        for _, members in sorted(binned.items())
    ]
    return {
        "name": entry.name,
        "bins": bins,
        "n": len(forecasts),
        "ece": sum(bin["n"] * abs(bin["said"] - bin["accuracy"]) for bin in bins) / len(forecasts),
        "brier": float(np.mean([(p - hit) ** 2 for p, hit in forecasts])),
    }
