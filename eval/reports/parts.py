"""The parts of each benchmark, and what is measured in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from eval.judges.aggregate import WEIGHTS, weighted_sum
from eval.reports.shapes import Metric, Sample
from eval.stats.decisions import macro_f1


@dataclass(frozen=True)
class Part:
    id: str
    title: str
    metrics: list[Metric]
    notes: tuple[str, ...] = ()
    forecast: str = ""  # what the calibrated probability is of


def _macro_f1(samples: Sequence[Sample]) -> float:
    return macro_f1([sample.choice for sample in samples if sample.choice])


def _official(keyword: str, samples: Sequence[Sample]) -> float | None:
    expected = sum(f"{keyword}_where_expected" in sample.values for sample in samples)
    hits = sum(sample.values[f"{keyword}_match"] or 0 for sample in samples)
    return hits / expected if expected else None


def _weighted_sum(samples: Sequence[Sample]) -> float | None:
    return weighted_sum({name: fmean(s.values[name] or 0 for s in samples) for name in WEIGHTS})


def _share(key: str, label: str, judged: bool = False) -> Metric:
    return Metric(key, label, percent=True, judged=judged)


def _rubric(key: str, label: str) -> Metric:
    return Metric(key, label, (0, 4), judged=True)


def _keyword(word: str) -> Metric:
    label, pooled = f"{word.title()}, official", partial(_official, word)
    return Metric(f"{word}_official", label, percent=True, pooled=pooled, over=f"{word}_match")


_NAME_MATCH = _share("name_match", "Name match")
_IDENTIFICATION = [
    _share("identification_accuracy", "Identification", judged=True),
    _rubric("reasoning_accuracy", "Reasoning"),
    _NAME_MATCH,
]
_MANAGEMENT = [
    Metric("weighted_sum", "Weighted sum", judged=True, pooled=_weighted_sum),
    *(_rubric(key, key.title()) for key in ("accuracy", "relevance", "completeness", "parsimony")),
    _NAME_MATCH,
]
_NO_JUDGE = (
    "Name match needs no judge: the answer holds one of the entity's listed names. It is not the "
    "paper's identification accuracy.",
)
_FORMULA = ("The weighted sum is (2 × accuracy + relevance + completeness + parsimony) / 20.",)

PARTS = [
    Part(
        "mmmt",
        "MMMT: clarify or respond",
        [
            _share("decision_accuracy", "Decision accuracy"),
            _share("before_rules", "Before the rules"),
            Metric("macro_f1", "Macro-F1", pooled=_macro_f1, over="decision_accuracy"),
            _share("clarify_relevance", "Clarify relevance", judged=True),
            _share("respond_relevance", "Respond relevance", judged=True),
            _rubric("known_accuracy", "Known facts"),
            _rubric("missing_coverage", "Missing facts"),
            _share("spurious", "With spurious facts", judged=True),
        ],
        (
            "Relevance is the judges' 0–4 score as a share of 4, split by what the subject chose "
            "to do. The paper prints percentages, and does not say how it derives them.",
            "A privileged baseline reads the gold goal or goal state, which no agent has.",
        ),
        "Clarify",
    ),
    Part(
        "mmst-standard-identification", "MMST standard: identification", _IDENTIFICATION, _NO_JUDGE
    ),
    Part("mmst-standard-management", "MMST standard: management", _MANAGEMENT, _FORMULA),
    Part("mmst-contextual-management", "MMST contextual: management", _MANAGEMENT, _FORMULA),
    Part(
        "mmst-other",
        "MMST: rows that the paper does not score",
        [*_IDENTIFICATION[:-1], *_MANAGEMENT],
    ),
    Part(
        "agmmu",
        "AgMMU: multiple choice",
        [_share("accuracy", "Accuracy"), _share("unparsed", "No option chosen")],
        ("An answer that chooses no option counts as wrong.",),
    ),
    Part(
        "cddm-diagnosis",
        "CDDMBench: diagnosis",
        [
            _keyword("disease"),
            _keyword("crop"),
            _share("disease_where_expected", "Disease, where expected"),
            _share("crop_where_expected", "Crop, where expected"),
        ],
        (
            "The official ratio counts hits in all answers, but divides by the references that "
            "hold the keyword, so it can pass 100%. The other columns count both on the same rows.",
        ),
    ),
    Part(
        "cddm-knowledge",
        "CDDMBench: knowledge",
        [Metric("knowledge_points", "Knowledge", (10, 100), judged=True)],
        ("The judges' 1–10 score, times ten. The published figures were judged by GPT-4.",),
    ),
    Part(
        "simulate",
        "Simulated consultations",
        [
            _share("core_top3", "Top 3, core"),
            _share("core_top1", "Top 1, core"),
            _share("all_top3", "Top 3, all"),
            Metric("questions", "Questions asked", None),
            Metric("facts_told", "Facts told", None),
        ],
        (
            "In a core case the words could suffice, and the gardener does not name the cause. "
            "Unless a run is cross-validated, its weights may have been fitted on these cases.",
        ),
        "the leading cause",
    ),
]
