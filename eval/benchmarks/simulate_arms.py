"""The conditions that a simulation compares, and the agent's resources under each."""

import itertools
import random
from dataclasses import dataclass, replace

from agent.desk import Desk
from agent.resources import Resources
from agent.state import Gap
from eval.benchmarks.cases import DiagnosisCase
from eval.training import ranker

RANDOM_DRAWS = 5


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


class Rankers:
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
