"""The judges' scores and reasons, joined to the samples."""

from collections.abc import Mapping

from eval.judges.aggregate import BEST_SUM, WEIGHTS, sample_scores
from eval.judges.rubrics import score_names
from eval.reports.shapes import Sample
from eval.runner.run import Result

Scores = Mapping[str, float]
Values = dict[str, float | None]


def add_verdicts(sample: Sample, task: str, line: Result, judgements: list[Result]) -> None:
    def values(chosen: list[Result]) -> Values:
        return _due(task, line, sample_scores(chosen).get(sample.row, {}))

    ensemble = values(judgements)
    sample.values |= ensemble
    if (wrong := _is_wrong(ensemble)) is not None:
        sample.wrong = wrong
    for judge in dict.fromkeys(judgement["judge"] for judgement in judgements):
        sample.by_judge[judge] = values([j for j in judgements if j["judge"] == judge])
    sample.shown["judges"] = [
        {
            "judge": judgement["judge"],
            "repeat": judgement["repeat"] + 1,
            "scores": judgement.get("scores"),
            "why": judgement.get("error") or judgement.get("rationale"),
        }
        for judgement in judgements
    ]


def _due(task: str, line: Result, scores: Scores) -> Values:
    """The judged metrics that a row should have, None where the judges gave no score."""
    values = {name: scores.get(name) for name in score_names(task, line)}
    if task == "dialogue":
        relevance = values.pop("utterance_goal_relevance")
        # A failed row made no decision, so it is missing from both.
        for said in ("Clarify", "Respond") if "error" in line else [line["decision"]]:
            values[f"{said.lower()}_relevance"] = None if relevance is None else relevance / 4
    if task == "management":
        weighted = sum(weight * scores.get(name, 0) for name, weight in WEIGHTS.items())
        values["weighted_sum"] = weighted / BEST_SUM if scores else None
    if task == "knowledge":
        values = {"knowledge_points": 10 * scores["knowledge_score"] if scores else None}
    return values


def _is_wrong(values: Values) -> bool | None:
    """Below the middle of the scale on the score that says whether the answer is right."""
    for key, middle in {
        "identification_accuracy": 0.5,
        "accuracy": 2,
        "knowledge_points": 55,
    }.items():
        if (value := values.get(key)) is not None:
            return value < middle
    return None
