"""95% intervals, the same in every summary and report. Rows of one group are not independent."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

RESAMPLES = 2000
Scale = tuple[float, float]


def share_interval(hits: Sequence[bool], groups: Sequence[str] | None = None) -> list[float]:
    """Wilson's; or a bootstrap of whole groups, where rows share them and their outcomes vary."""
    if groups and len(set(groups)) < len(groups) and 0 < sum(hits) < len(hits):
        return _rounded(_resampled(hits, groups))
    from scipy.stats import binomtest  # slow to import

    return _rounded(binomtest(sum(hits), len(hits)).proportion_ci(method="wilson"))


def mean_interval(
    values: Sequence[float],
    groups: Sequence[str] | None = None,
    scale: Scale = (-math.inf, math.inf),
) -> list[float] | None:
    """Student's t, with errors clustered by group. Noughts and ones on a scale to 1 are a share.

    None where there is no spread, since a width of nothing would claim certainty.
    """
    if scale == (0, 1) and set(values) <= {0, 1}:
        return share_interval([bool(value) for value in values], groups)
    from scipy.special import stdtrit

    mean = np.mean(values)
    _, group_of = np.unique(groups or range(len(values)), return_inverse=True)
    residuals = np.bincount(group_of, np.array(values, float) - mean)
    count, squares = len(residuals), (residuals**2).sum()
    if count < 2 or squares < 1e-12:
        return None
    margin = stdtrit(count - 1, 0.975) * np.sqrt(squares * count / (count - 1)) / len(values)
    return _rounded(np.clip([mean - margin, mean + margin], *scale))


def _resampled(hits: Sequence[bool], groups: Sequence[str]) -> Iterable[float]:
    _, group_of = np.unique(groups, return_inverse=True)
    sums, sizes = np.bincount(group_of, np.asarray(hits, float)), np.bincount(group_of)
    draws = np.random.default_rng(0)
    shares = []
    for _ in range(RESAMPLES):
        drawn = draws.integers(len(sums), size=len(sums))
        shares.append(sums[drawn].sum() / sizes[drawn].sum())
    return np.percentile(shares, [2.5, 97.5])


def _rounded(bounds: Iterable[float]) -> list[float]:
    return [round(float(bound), 4) for bound in bounds]
