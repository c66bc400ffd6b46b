"""Scores for Clarify-or-Respond decisions."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from eval.stats.intervals import share_interval

LABELS = ("Clarify", "Respond")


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
    wrong = len(right) - sum(right)
    # With two classes, every error is a false positive or a false negative of each.
    hits = [confusion[label][label] for label in LABELS]
    f1 = [2 * hit / (2 * hit + wrong) for hit in hits if hit + wrong]
    return {
        "n": len(pairs),
        "accuracy": round(sum(right) / len(right), 4),
        "ci95": share_interval(right, list(compress(threads, gold))),
        "macro_f1": round(sum(f1) / len(f1), 4),
        "confusion": confusion,
    }
