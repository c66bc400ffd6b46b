"""Whole consultations with a scripted gardener, who tells a fact only when asked about it."""

import itertools
import random
import uuid
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from agent import ClinicError, Settings, Turn
from agent.desk import Desk
from agent.policy.questions import SUBJECT_GAP
from agent.reading.intent import DAMAGE_SLOTS
from agent.resources import Resources
from agent.state import Gap
from eval.benchmarks.cases import DiagnosisCase, read_cases
from eval.runner.run import Result, run_rows
from eval.runner.subject import describe, failure, scratch_desk
from eval.stats.intervals import mean_interval
from eval.training import ranker
from retrieval.records import write_json

SURE = 0.7
RANDOM_DRAWS = 5
# An answer in any of these slots also answers the open "describe it".
LOOKS = DAMAGE_SLOTS | {"creature", "creature_color", "creature_place", "weed_form", "flower_color"}
UNSURE = "I'm not sure."


@dataclass(frozen=True)
class Arm:
    questions: str = "chosen"  # or "random", "none", or "any": all is told at the first question
    without: tuple[str, ...] = ()  # parts of the names of features to drop
    draw: int = 0


ARMS = {"chosen": [Arm()], "tells_all": [Arm("any")]}
ABLATIONS = {
    "random": [Arm("random", draw=draw) for draw in range(RANDOM_DRAWS)],
    "none": [Arm("none")],
    "without_host": [Arm(without=("host", "plant"))],
    "without_signs": [Arm(without=("signs", "part"))],
    "without_place_and_season": [Arm(without=("off_season", "off_range"))],
    "without_commonness": [Arm(without=("commonness", "listed"))],
}


def simulate(
    data: Path, out: Path, settings: Settings, ablations: bool, cross_validate: bool, workers: int
) -> dict[str, Any]:
    cases = read_cases(data)
    arms = ARMS | (ABLATIONS if ablations else {})
    jobs = [(name, arm, case) for name, draws in arms.items() for arm in draws for case in cases]
    manifest = {"benchmark": "simulate", **describe(settings, data)}
    manifest |= {"arms": list(arms), "cross_validate": cross_validate}
    with scratch_desk(settings) as desk:
        fitted = _Rankers(cases, desk, {arm.without for _, arm, _ in jobs}, cross_validate)

        def work(row: int) -> Result:
            name, arm, case = jobs[row]
            try:
                outcome = _consult(case, arm, desk, fitted.resources(case, arm))
            except ClinicError as error:
                outcome = failure(error)
            return {"id": case.id, "arm": name, **outcome}

        results = run_rows(out, manifest, len(jobs), work, workers)
    summary = _summarize(cases, list(arms), results) | {"cross_validated": cross_validate}
    write_json(out / "summary.json", summary)
    return summary


class _Rankers:
    """For each case and ablation, weights that were fitted without that case."""

    def __init__(
        self, cases: list[DiagnosisCase], desk: Desk, drops: set[tuple[str, ...]], refit: bool
    ) -> None:
        self._base = desk.resources
        self._folds = ranker.fold_of(cases)
        knowledge, shipped = self._base.knowledge, self._base.ranker
        examples = ranker.make_examples(cases, knowledge) if refit else []
        self._weights = {}
        for drop in drops:
            kept = [name for name in shipped.coefficients if not any(part in name for part in drop)]
            if refit:
                fits = ranker.fit_folds([example.only(kept) for example in examples], self._folds)
                self._weights[drop] = [ranker.as_weights(t, kept, shipped.encoder) for t in fits]
            else:
                coefficients = {name: shipped.coefficients[name] for name in kept}
                self._weights[drop] = [shipped.model_copy(update={"coefficients": coefficients})]

    def resources(self, case: DiagnosisCase, arm: Arm) -> Resources:
        fits = self._weights[arm.without]
        resources = replace(self._base, ranker=fits[self._folds[case.id] % len(fits)])
        if arm.questions != "random":
            return resources
        draws = random.Random(f"{case.id} {arm.draw}")

        turns = itertools.count()

        def shuffled(gaps: list[Gap]) -> list[Gap]:
            """Any open question, priced as the chosen one, so that about as many are asked."""
            gains = [gap.gain for gap in gaps[next(turns) :]] or [0.0]
            drawn = draws.sample(gaps, len(gaps))
            return [gap.model_copy(update={"gain": gains[0]}) for gap in drawn]

        return replace(resources, order_gaps=shuffled)


def slots_of(fact: str, desk: Desk) -> set[str]:
    """The slots whose signs a fact reports; if none, the slot whose wording is closest to it."""
    knowledge = desk.resources.knowledge
    slots = {found.slot for found in desk.tracker.reader.read(fact).facts} & set(
        knowledge.book.slots
    )
    if not slots:
        wordings = {
            slot.id: f"{slot.ask} {', '.join(label for label, _ in slot.signs.values())}"
            for slot in knowledge.book.slots.values()
        }
        vectors = knowledge.encoder.encode([fact, *wordings.values()])
        slots = {list(wordings)[int(np.argmax(vectors[1:] @ vectors[0]))]}
    return slots | ({SUBJECT_GAP.slot} if slots & LOOKS else set())


def _consult(case: DiagnosisCase, arm: Arm, desk: Desk, resources: Resources) -> Result:
    untold = {f: slots_of(f, desk) if f in case.hidden else {"plant"} for f in case.unsaid}
    turn = Turn(
        conversation=uuid.uuid4().hex,
        text=case.text,
        place=case.place,
        date=case.date,
        answer_now=arm.questions == "none",
    )
    asked, told = [], 0
    while (reply := desk.take(turn, resources=resources)["reply"]).decision == "Clarify":
        slot = reply.goal_state.missing[0].slot
        facts = [fact for fact, slots in untold.items() if slot in slots or arm.questions == "any"]
        untold = {fact: slots for fact, slots in untold.items() if fact not in facts}
        asked.append(slot)
        told += len(facts)
        turn = Turn(conversation=turn.conversation, text=" ".join(facts) or UNSURE)
    right = [case.accepts(c.name, c.scientific_name) for c in reply.candidates]
    return {
        "asked": asked,
        "facts_told": told,
        "rank": right.index(True) + 1 if any(right) else None,
        "p_leader": reply.candidates[0].probability if reply.candidates else 0.0,
        "p_right": sum(
            c.probability for c, is_it in zip(reply.candidates, right, strict=True) if is_it
        ),
        "candidates": [candidate.name for candidate in reply.candidates],
        "utterance": reply.utterance,
    }


def _summarize(
    cases: list[DiagnosisCase], arms: list[str], results: list[Result]
) -> dict[str, Any]:
    done = [result for result in results if "error" not in result]
    core = {case.id for case in cases if case.is_core}
    with_hidden = {case.id for case in cases if case.is_core and case.hidden}
    by_arm = {arm: [result for result in done if result["arm"] == arm] for arm in arms}
    return {
        "n": len(cases),
        "core": len(core),
        "failed": len(results) - len(done),
        "arms": {arm: _scores(rows, core) for arm, rows in by_arm.items()},
        "gains": {
            arm: _gains(by_arm["chosen"], by_arm[arm], with_hidden)
            for arm in ("random", "none")
            if arm in by_arm and with_hidden
        },
    }


def _within(result: Result, top: int) -> float:
    return float((result["rank"] or top + 1) <= top)


def _mean(values: list[float]) -> float | None:
    return round(float(np.mean(values)), 3) if values else None


def _scores(rows: list[Result], core: set[str]) -> dict[str, Any]:
    core_rows = [row for row in rows if row["id"] in core]
    top3 = [_within(row, 3) for row in core_rows]
    return {
        "core_top1": _mean([_within(row, 1) for row in core_rows]),
        "core_top3": _mean(top3),
        "ci95": mean_interval(top3, [row["id"] for row in core_rows]) if top3 else None,
        "all_top3": _mean([_within(row, 3) for row in rows]),
        "share_sure": _mean([row["p_leader"] >= SURE for row in rows]),
        "right_when_sure": _mean([_within(row, 1) for row in rows if row["p_leader"] >= SURE]),
        "questions": _mean([len(row["asked"]) for row in rows]),
    }


def _gains(ours: list[Result], theirs: list[Result], ids: set[str]) -> dict[str, Any]:
    """Paired differences on the core cases that have hidden facts."""
    measures: dict[str, Callable[[Result], float]] = {
        "top3": lambda row: _within(row, 3),
        "p_right": lambda row: row["p_right"],
        "facts_told": lambda row: row["facts_told"],
    }
    paired = sorted(ids & {row["id"] for row in ours} & {row["id"] for row in theirs})
    gains: dict[str, Any] = {"n": len(paired)}
    for name, measure in measures.items() if paired else ():
        chosen, other = (
            np.array([np.mean([measure(row) for row in rows if row["id"] == id]) for id in paired])
            for rows in (ours, theirs)
        )
        differences = (chosen - other).tolist()
        gains[name] = {"gain": _mean(differences), "ci95": mean_interval(differences)}
    return gains
