"""A simulation's scores by arm, and what the chosen questions gained."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from eval.benchmarks.cases import DiagnosisCase
from eval.benchmarks.gardeners import GARDENER_FAILED
from eval.benchmarks.tally import total_tokens
from eval.runner.run import Result
from eval.stats.intervals import mean_interval

SURE = 0.7


def summarize(
    cases: list[DiagnosisCase], arms: list[str], results: Sequence[Result]
) -> dict[str, Any]:
    done = [result for result in results if "error" not in result]
    core = {case.id for case in cases if case.is_core}
    with_hidden = {case.id for case in cases if case.is_core and case.hidden}
    by_arm = {arm: [result for result in done if result["arm"] == arm] for arm in arms}
    return {
        "n": len(cases),
        "core": len(core),
        "consultations": len(results),
        "tokens": total_tokens(results),
        "failed": len(results) - len(done),
        "gardener_failed": sum(result.get("error_code") == GARDENER_FAILED for result in results),
        "leaks_blocked": sum(result["leaks_blocked"] for result in done),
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
        "ci95": mean_interval(top3, [row["id"] for row in core_rows], (0, 1)) if top3 else None,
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
