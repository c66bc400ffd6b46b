"""Whole consultations with a simulated gardener, scored by the final diagnosis."""

import uuid
from pathlib import Path
from typing import Any

from agent import ClinicError, Settings, Turn
from agent.desk import Desk
from agent.resources import Resources
from eval.benchmarks.cases import DiagnosisCase, read_cases
from eval.benchmarks.gardeners import (
    Gardener,
    ModelGardener,
    ScriptedGardener,
    TalkativeGardener,
    slot_asked,
)
from eval.benchmarks.simulate_arms import ABLATIONS, ARMS, Arm, Rankers
from eval.benchmarks.simulate_scores import summarize
from eval.runner.run import Result, failure, run_rows
from eval.runner.subject import describe, scratch_desk
from retrieval.records import write_json


def simulate(
    data: Path,
    out: Path,
    settings: Settings,
    ablations: bool,
    cross_validate: bool,
    workers: int,
    player: ModelGardener | None = None,
) -> dict[str, Any]:
    """Without a `player`, the gardener is scripted."""
    cases = read_cases(data)
    arms = ARMS | (ABLATIONS if ablations else {})
    jobs = [(name, arm, case) for name, draws in arms.items() for arm in draws for case in cases]
    manifest = {
        "benchmark": "simulate",
        "subject": "vlm" if settings.base_url else "embedded",
        **describe(settings, data),
        "rows": len(jobs),
        "arms": list(arms),
        "cross_validate": cross_validate,
        "gardener": player.described if player else None,
    }
    with scratch_desk(settings) as desk:
        fitted = Rankers(cases, desk, {arm.without for _, arm, _ in jobs}, cross_validate)
        reticent = player or ScriptedGardener(desk)

        def work(row: int) -> Result:
            name, arm, case = jobs[row]
            gardener = TalkativeGardener() if arm.questions == "any" else reticent
            try:
                outcome = _consult(case, arm, gardener, desk, fitted.resources(case, arm))
            except ClinicError as error:
                outcome = failure(error)
            gold = {"core": case.is_core, "accept": case.accept, "hidden": case.unsaid}
            return {"id": case.id, "arm": name, **gold, **outcome}

        results = run_rows(out, manifest, len(jobs), work, workers)
    summary = summarize(cases, list(arms), list(results)) | {
        "cross_validated": cross_validate,
        "gardener": player.described["model"] if player else None,
    }
    write_json(out / "summary.json", summary)
    return summary


def _consult(
    case: DiagnosisCase, arm: Arm, gardener: Gardener, desk: Desk, resources: Resources
) -> Result:
    turn = Turn(
        conversation=uuid.uuid4().hex,
        text=case.text,
        place=case.place,
        date=case.date,
        answer_now=arm.questions == "none",
    )
    dialogue = [{"role": "gardener", "text": case.text}]
    untold, asked, leaks = case.unsaid, [], 0
    while (reply := desk.take(turn, resources=resources)["reply"]).decision == "Clarify":
        answer = gardener.answer(case, untold, reply)
        untold = [fact for fact in untold if fact not in answer.facts]
        asked.append(slot_asked(reply))
        leaks += answer.leak_blocked
        dialogue.append({"role": "adviser", "text": reply.utterance})
        dialogue.append({"role": "gardener", "text": answer.text})
        turn = Turn(conversation=turn.conversation, text=answer.text)
    right = [case.accepts(c.name, c.scientific_name) for c in reply.candidates]
    return {
        "asked": asked,
        "facts_told": len(case.unsaid) - len(untold),
        "leaks_blocked": leaks,
        "rank": right.index(True) + 1 if any(right) else None,
        "p_leader": reply.candidates[0].probability if reply.candidates else 0.0,
        "p_right": sum(
            c.probability for c, is_it in zip(reply.candidates, right, strict=True) if is_it
        ),
        "candidates": [candidate.name for candidate in reply.candidates],
        "dialogue": dialogue,
        "utterance": reply.utterance,
    }
