import numpy as np
import pytest
from scipy.stats import friedmanchisquare

from eval.stats.agreement import fleiss_kappa, icc2, kendalls_w

# Shrout and Fleiss (1979), table 2: six targets, four judges.
TARGETS = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
# The worked example in Wikipedia's "Fleiss' kappa": how many of 14 raters chose each category.
VOTES = [
    [0, 0, 0, 0, 14],
    [0, 2, 6, 4, 2],
    [0, 0, 3, 5, 6],
    [0, 3, 9, 2, 0],
    [2, 2, 8, 1, 1],
    [7, 7, 0, 0, 0],
    [3, 2, 6, 3, 0],
    [2, 5, 3, 2, 2],
    [6, 5, 2, 1, 0],
    [0, 2, 2, 3, 7],
]
MEASURES = [fleiss_kappa, kendalls_w, icc2]


def test_kappa_matches_the_worked_example():
    found = fleiss_kappa([np.repeat(range(5), votes) for votes in VOTES])
    assert found == {"value": pytest.approx(0.210, abs=5e-4), "n": 10, "undefined": None}


def test_icc_matches_shrout_and_fleiss():
    assert icc2(TARGETS)["value"] == pytest.approx(0.29, abs=5e-3)
    assert icc2(TARGETS, of_mean=True)["value"] == pytest.approx(0.62, abs=5e-3)


@pytest.mark.parametrize("seed", range(3))
def test_w_with_ties_matches_friedmans_statistic(seed):
    draws = np.random.default_rng(seed)
    ratings = np.clip(draws.integers(5, size=(40, 1)) + draws.integers(-1, 2, size=(40, 3)), 0, 4)
    expected = friedmanchisquare(*ratings).statistic / (3 * 39)
    assert kendalls_w(ratings)["value"] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("measure", MEASURES)
def test_a_sample_that_lacks_a_rating_is_left_out(measure):
    assert measure([[0, 0], [1, 1], [1, None]]) == {"value": 1.0, "n": 2, "undefined": None}


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize(
    ("ratings", "why"),
    [
        ([], "two samples"),
        ([[1, 2]], "two samples"),
        ([[1], [2]], "two ratings"),
        ([[4, 4], [4, 4]], "the same"),
    ],
)
def test_undefined_cases_say_why(measure, ratings, why):
    found = measure(ratings)
    assert found["value"] is None
    assert why in found["undefined"]


def test_measures_that_would_divide_by_zero_are_undefined():
    assert "apart" in kendalls_w([[1, 2], [1, 2]])["undefined"]
    assert "differ" in icc2([[0, 1], [1, 0]])["undefined"]
