"""What a judge is asked about a sample, and the scores that it may give."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from agent.engines.vlm.stock import closed_object, text_of
from agent.llm.errors import ServerFault
from agent.llm.output import json_with
from agent.llm.request import Completion, Prompt
from eval.benchmarks.mmmt_bare import listed_facts
from eval.prompts import render
from eval.runner.run import Result

Protocol = Literal["ours", "paper"]

# Each task's scores, with their lowest and highest values. The names are the reference's.
TASKS: dict[str, dict[str, tuple[int, int]]] = {
    "identification": {"identification_accuracy": (0, 1), "reasoning_accuracy": (0, 4)},
    "management": dict.fromkeys(("accuracy", "relevance", "completeness", "parsimony"), (0, 4)),
    "dialogue": {
        "utterance_goal_relevance": (0, 4),
        "known_accuracy": (0, 4),
        "missing_coverage": (0, 4),
        "spurious": (0, 1),
    },
    "knowledge": {"knowledge_score": (1, 10)},
}
SCALES = {name: scale for scores in TASKS.values() for name, scale in scores.items()}
NEED_GOLD_FACTS = ("known_accuracy", "missing_coverage")
LONGEST_RATIONALE = 4000


def task_of(benchmark: str, sample: Result, protocol: Protocol) -> str | None:
    """None for a row that the benchmark does not have judged."""
    if benchmark == "mmmt":
        return "dialogue"
    task = sample.get("split") or sample.get("task")
    if protocol == "paper" and (sample.get("set"), task) == ("contextual", "identification"):
        return None
    return task if task in TASKS else None


def score_names(task: str, sample: Result) -> list[str]:
    no_facts = task == "dialogue" and None in (sample["gold"]["known"], sample["gold"]["missing"])
    return [name for name in TASKS[task] if not (no_facts and name in NEED_GOLD_FACTS)]


def judge_prompt(task: str, sample: Result, protocol: Protocol) -> Prompt:
    """One user message and no photos, as in the reference."""
    names = score_names(task, sample)
    known, missing = listed_facts(sample["goal_state"]) if task == "dialogue" else ([], [])
    text = render(
        f"judges/{task}",
        sample=sample,
        scores=names,
        protocol=protocol,
        known=known,
        missing=missing,
    )
    scores = {
        name: {"type": "integer", "minimum": SCALES[name][0], "maximum": SCALES[name][1]}
        for name in names
    }
    # The rationale comes first, so that the scores follow from it.
    return Prompt("", text, schema=closed_object(rationale={"type": "string"}, **scores))


def read_verdict(completion: Completion, names: Sequence[str]) -> Result:
    if completion.cut_short:
        raise ServerFault("its reply was cut short by the length limit", "bad_verdict")
    try:
        raw = json_with(completion.text, names[0])
        scores = checked_scores(raw, names)
    except (ServerFault, ValueError) as error:
        said = text_of(completion.text, 120)
        raise ServerFault(f"{error}: {said}" if said else str(error), "bad_verdict") from error
    rationale = text_of(_rationale(raw, completion.text), LONGEST_RATIONALE)
    return {"scores": scores, "rationale": rationale}


def _rationale(scores: Mapping[str, Any], text: str) -> object:
    """Beside the scores, or in the object that holds them under a key."""
    for key in ("rationale", "explanation"):
        if scores.get(key):
            return scores[key]
        with suppress(ServerFault):
            outer = json_with(text, key)
            if outer.get(key) and scores in outer.values():
                return outer[key]
    return None


def checked_scores(raw: Mapping[str, Any], names: Sequence[str]) -> dict[str, int]:
    """All of them or none: a judge that got one wrong has not followed the rubric."""
    scores = {}
    for name in names:
        value, (low, high) = raw.get(name), SCALES[name]
        spelled = str(value).strip().lower().removesuffix(".0")
        if name == "spurious":
            spelled = {"yes": "1", "true": "1", "no": "0", "false": "0"}.get(spelled, spelled)
        if spelled not in map(str, range(low, high + 1)):
            found = "missing" if value is None else f"{text_of(str(value), 20)!r}"
            raise ValueError(f"its {name} is {found}, not a whole number from {low} to {high}")
        scores[name] = int(spelled)
    return scores
