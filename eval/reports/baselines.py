"""Baselines: trivial ones from a run's own gold, and fitted ones from `eval baselines --json`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from eval.reports.shapes import Cell, Entry, Line, Sample
from retrieval.errors import InputError, first_fault
from retrieval.records import read_records

_NAMES = {
    "always_clarify": "Always Clarify",
    "first_turn": "Clarify on first turns",
    "dialogue": "Regression on the dialogue",
    "goal": "Regression with a derived goal",
    "goal_state": "Regression with the goal state",
    "rule_oracle": "Rule oracle",
}


class _Fitted(BaseModel, allow_inf_nan=False):
    n: int | None = None
    accuracy: float = Field(ge=0, le=1)
    macro_f1: float = Field(ge=0, le=1)
    ci95: list[float] = Field(min_length=2, max_length=2)
    privileged: bool = False


def fitted_baselines(path: Path) -> list[Line]:
    lines = []
    for name, scores in read_records(path)[0].items():
        try:
            fitted = _Fitted.model_validate(scores)
        except ValidationError as error:
            fault = f"{name}: {first_fault(error)}"
            raise InputError(
                f"{path}: not the output of eval baselines --json ({fault})"
            ) from error
        cells = {
            "decision_accuracy": Cell(fitted.accuracy, fitted.ci95, fitted.n, 0, 0),
            "macro_f1": Cell(fitted.macro_f1, None, fitted.n, 0, 0),
        }
        label = _NAMES.get(name, name) + " (privileged)" * fitted.privileged
        lines.append(Line(label, "baseline", cells, citation=f"from {path.name}"))
    return lines


def trivial_baselines(part: str, entry: Entry) -> list[Entry]:
    """The strongest comes last."""
    labelled = [sample for sample in entry.in_part(part) if sample.choice]

    def guessing(name: str, metric: str, guess: Callable[[Sample], str]) -> Entry:
        samples = []
        for sample in labelled:
            gold, said = sample.choice[0] if sample.choice else "", guess(sample)
            values: dict[str, float | None] = {metric: float(gold == said)}
            samples.append(replace(sample, values=values, choice=(gold, said), failed=False))
        return Entry(name, samples, "baseline")

    if labelled and part == "mmmt":
        return [
            guessing(_NAMES["always_clarify"], "decision_accuracy", lambda _: "Clarify"),
            guessing(
                _NAMES["first_turn"],
                "decision_accuracy",
                lambda sample: "Clarify" if sample.facets["turn"] == "first" else "Respond",
            ),
        ]
    if labelled and part == "agmmu":
        letter = Counter(s.choice[0] for s in labelled if s.choice).most_common(1)[0][0]
        return [guessing(f"Always {letter}, the commonest answer", "accuracy", lambda _: letter)]
    return []
