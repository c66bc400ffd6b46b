"""What is reported of a set of generated questions."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import jensenshannon

from eval.datasets.qa.model import Pair, Scores
from eval.datasets.qa.topics import Topics
from eval.stats.intervals import mean_interval
from retrieval.library.library import Library

DRAWS = 200
COUNTS = ("reasoning_hops", "passages_needed")  # the other measures run from 0 to 1


def measure(pairs: Sequence[Pair], topics: Topics, library: Library) -> dict[str, Any]:
    """Means, with intervals that group a context's pairs. What nothing measured is None."""
    columns: dict[str, list[float | None]] = {
        name: [getattr(pair.scores, name) for pair in pairs] for name in Scores.model_fields
    }
    columns["passages_needed"] = [len(pair.hops) for pair in pairs]
    columns["multi_hop"] = [len(pair.hops) > 1 for pair in pairs]
    summary: dict[str, Any] = {"ci95": {}}
    for name, column in columns.items():
        values = [value for value in column if value is not None]
        seeds = [str(p.context[0]) for p, v in zip(pairs, column, strict=True) if v is not None]
        scale = (0, np.inf if name in COUNTS else 1)
        summary[name] = round(fmean(values), 4) if values else None
        summary["ci95"][name] = mean_interval(values, seeds, scale) if len(set(seeds)) > 1 else None
    summary["with_pictures"] = sum(value is not None for value in columns["visual_grounding"])
    counts = np.zeros(len(topics.shares))
    for pair in pairs:
        np.add.at(counts, topics.of(library.vectors(pair.hops)), 1 / len(pair.hops))
    # A small set diverges by chance alone, so say how much a fair draw of as many seeds would.
    draws = np.random.default_rng(0).multinomial(
        len({pair.context[0] for pair in pairs}), topics.shares, DRAWS
    )
    return summary | {
        "topic_divergence": divergence(topics.shares, counts) if pairs else None,
        "topic_divergence_by_chance": (
            round(fmean(divergence(topics.shares, draw) for draw in draws), 4) if pairs else None
        ),
        "topics": [
            {"keywords": words, "library": round(float(share), 4), "questions": round(held, 4)}
            for words, share, held in zip(
                topics.keywords, topics.shares, (counts / max(1, len(pairs))).tolist(), strict=True
            )
        ],
    }


def divergence(first: NDArray[Any], second: NDArray[Any]) -> float:
    """Jensen–Shannon, in bits: 0 for the same shares, and 1 for no topic in common."""
    # SciPy gives the square root, which is NaN if rounding takes equal shares below zero.
    with np.errstate(invalid="ignore"):
        return round(float(np.nan_to_num(jensenshannon(first, second, base=2)) ** 2), 4)
