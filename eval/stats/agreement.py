"""How far raters agree.

Each measure takes a row for each sample and a column for each rater. A sample that lacks a rating
(None or NaN) is left out, and `n` counts the rest. Where a measure has no value, `undefined` says
why.
"""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float64]
Ratings = Sequence[Sequence[float | None]] | Table


class Agreement(TypedDict):
    value: float | None
    n: int
    undefined: str | None


def fleiss_kappa(ratings: Ratings) -> Agreement:
    """Agreement on categories beyond chance (Fleiss, 1971). Each distinct rating is a category."""
    table = _complete(ratings)
    if why := _too_little(table):
        return _undefined(table, why)
    raters = table.shape[1]
    counts = np.stack([(table == category).sum(axis=1) for category in np.unique(table)], axis=1)
    observed = (counts * (counts - 1)).sum(axis=1).mean() / (raters * (raters - 1))
    by_chance = ((counts.sum(axis=0) / table.size) ** 2).sum()
    return _defined(table, (observed - by_chance) / (1 - by_chance))


def kendalls_w(ratings: Ratings) -> Agreement:
    """Agreement on the samples' order, from 0 to 1, corrected for ties."""
    table = _complete(ratings)
    if why := _too_little(table):
        return _undefined(table, why)
    samples, raters = table.shape
    ranks = np.stack([_mean_ranks(column) for column in table.T], axis=1) - (samples + 1) / 2
    # Ties shrink the ranks' own spread by exactly the usual correction, the sum of t^3 - t.
    most = raters * (ranks**2).sum()
    if not most:
        return _undefined(table, "no rater tells the samples apart")
    return _defined(table, (ranks.sum(axis=1) ** 2).sum() / most)


def icc2(ratings: Ratings, of_mean: bool = False) -> Agreement:
    """Absolute agreement under two-way random effects (Shrout and Fleiss, 1979).

    ICC(2,1), the reliability of one rating, is what statistics libraries call ICC2. `of_mean` gives
    ICC(2,k), that of the raters' mean.
    """
    table = _complete(ratings)
    if why := _too_little(table):
        return _undefined(table, why)
    samples, raters = table.shape
    table = table - table.mean()
    by_sample, by_rater = table.mean(axis=1, keepdims=True), table.mean(axis=0, keepdims=True)
    between_samples = raters * (by_sample**2).sum() / (samples - 1)
    between_raters = samples * (by_rater**2).sum() / (raters - 1)
    residual = ((table - by_sample - by_rater) ** 2).sum() / ((samples - 1) * (raters - 1))
    bias = (between_raters - residual) / samples
    total = between_samples + (bias if of_mean else (raters - 1) * residual + raters * bias)
    if total < 1e-12:
        return _undefined(table, "the samples do not differ enough")
    return _defined(table, (between_samples - residual) / total)


def _complete(ratings: Ratings) -> Table:
    if not len(ratings):
        return np.empty((0, 0))
    table = np.array(ratings, dtype=float)
    complete: Table = table[~np.isnan(table).any(axis=1)]
    return complete


def _too_little(table: Table) -> str | None:
    if len(table) and table.shape[1] < 2:
        return "fewer than two ratings of each sample"
    if len(table) < 2:
        return "fewer than two samples have every rating"
    return "every rating is the same" if table.min() == table.max() else None


def _mean_ranks(values: Table) -> Table:
    _, level, ties = np.unique(values, return_inverse=True, return_counts=True)
    ranks: Table = (np.cumsum(ties) - (ties - 1) / 2)[level]
    return ranks


def _defined(table: Table, value: float) -> Agreement:
    return {"value": round(float(value), 4), "n": len(table), "undefined": None}


def _undefined(table: Table, why: str) -> Agreement:
    return {"value": None, "n": len(table), "undefined": why}
