"""Bootstrap intervals that resample whole groups, since a conversation's rows are alike."""

from collections.abc import Sequence

import numpy as np

RESAMPLES = 2000


def mean_interval(values: Sequence[float], groups: Sequence[str] | None = None) -> list[float]:
    """The 95% percentile interval of the mean. With no groups, each value is its own."""
    _, group_of = np.unique(groups or range(len(values)), return_inverse=True)
    sums, sizes = np.bincount(group_of, np.asarray(values, float)), np.bincount(group_of)
    draws = np.random.default_rng(0)
    means = []
    for _ in range(RESAMPLES):
        drawn = draws.integers(len(sums), size=len(sums))
        means.append(sums[drawn].sum() / sizes[drawn].sum())
    return [round(float(bound), 4) for bound in np.percentile(means, [2.5, 97.5])]


def share_interval(hits: Sequence[bool], groups: Sequence[str] | None = None) -> list[float]:
    """Wilson's, since a bootstrap of 0 in 3 claims certainty, unless rows come in groups."""
    if groups and 0 < sum(hits) < len(hits):
        return mean_interval(hits, groups)
    from scipy.stats import binomtest  # slow to import

    bounds = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return [round(float(bound), 4) for bound in bounds]
