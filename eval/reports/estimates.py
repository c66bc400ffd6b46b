"""Means and paired differences, each with its interval and with what it leaves out."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from eval.reports.shapes import Cell, Metric, Sample
from eval.stats.intervals import mean_interval

METHOD = (
    "Brackets hold 95% intervals. A share has Wilson's, or a bootstrap of whole groups where "
    "samples share a conversation, photo or case; other means and paired differences have "
    "Student's t, with errors clustered by those groups. Failed and unscored samples are counted "
    "beside each mean, and are in none."
)


def estimate(samples: Sequence[Sample], metric: Metric) -> Cell | None:
    """None where the metric applies to no sample."""
    key = metric.over or metric.key
    due = [sample for sample in samples if key in sample.values]
    if not due:
        return None
    scored = [sample for sample in due if sample.values[key] is not None]
    failed = sum(sample.failed for sample in due)
    counts = len(scored), failed, len(due) - len(scored) - failed
    if not scored:
        return Cell(None, None, *counts)
    values = [sample.values[key] or 0.0 for sample in scored]
    value = metric.pooled(scored) if metric.pooled else float(np.mean(values))
    if value is None or metric.over:
        return Cell(value and round(value, 6), None, *counts)
    groups = [sample.group for sample in scored]
    interval = mean_interval(values, groups, metric.scale or (0, np.inf))
    return Cell(round(value, 6), interval, *counts)


def difference(ours: Sequence[Sample], theirs: Sequence[Sample], metric: Metric) -> Cell | None:
    """Ours less theirs, on the questions that both were given."""
    mine, other = _by_question(ours, metric), _by_question(theirs, metric)
    shared = [key for key in mine if key in other]
    if not shared:
        return None
    gaps, groups, failed = [], [], 0
    for key in shared:
        first, second = _mean(mine[key], metric), _mean(other[key], metric)
        if first is None or second is None:
            failed += any(sample.failed for sample in mine[key] + other[key])
        else:
            gaps.append(first - second)
            groups.append(mine[key][0].group)
    counts = len(gaps), failed, len(shared) - len(gaps) - failed
    if not gaps:
        return Cell(None, None, *counts)
    span = metric.scale[1] - metric.scale[0] if metric.scale else np.inf
    return Cell(round(float(np.mean(gaps)), 6), mean_interval(gaps, groups, (-span, span)), *counts)


def _by_question(samples: Sequence[Sample], metric: Metric) -> dict[str, list[Sample]]:
    found = defaultdict(list)
    for sample in samples:
        if metric.key in sample.values:
            found[sample.key].append(sample)
    return found


def _mean(samples: list[Sample], metric: Metric) -> float | None:
    values = [value for sample in samples if (value := sample.values[metric.key]) is not None]
    return sum(values) / len(values) if values else None
