"""Scores for Clarify-or-Respond decisions."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from typing import Any

from eval.stats.intervals import share_interval

LABELS = ("Clarify", "Respond")


def macro_f1(pairs: Sequence[tuple[str, str]]) -> float:
    """Over the labels that occur in these pairs of gold and prediction."""
    hits = Counter(gold for gold, said in pairs if gold == said)
    uses = Counter(label for pair in pairs for label in pair)
    return sum(2 * hits[label] / uses[label] for label in uses) / len(uses)


def score_decisions(
    gold: Sequence[str | None], predicted: Sequence[str], threads: Sequence[str]
) -> dict[str, Any]:
    """Scores over the rows that have a gold decision; None where there are none."""
    pairs = [(label, guess) for label, guess in zip(gold, predicted, strict=True) if label]
    if not pairs:
        return {"n": 0, "accuracy": None, "ci95": None, "macro_f1": None, "confusion": None}
    confusion = {label: dict.fromkeys(LABELS, 0) for label in LABELS}
    for label, guess in pairs:
        confusion[label][guess] += 1
    right = [label == guess for label, guess in pairs]
    return {
        "n": len(pairs),
        "accuracy": round(sum(right) / len(right), 4),
        "ci95": share_interval(right, list(compress(threads, gold))),
        "macro_f1": round(macro_f1(pairs), 4),
        "confusion": confusion,
    }
