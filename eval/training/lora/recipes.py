"""What a run is asked to do, and the arithmetic of its batches."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from retrieval.errors import InputError
from retrieval.photos.prepare import LONGEST_SIDE

WARM_UP = 0.03  # of all steps


@dataclass(frozen=True)
class Recipe:
    model: str
    device_batch: int  # the most examples that one process holds at once
    processes: int = 1
    # From the MIRAGE paper, appendix E.4.
    epochs: int = 8
    batch: int = 128
    alpha: int = 64
    dropout: float = 0.05
    # The paper gives neither.
    rank: int = 32
    learning_rate: float = 1e-4
    photo_size: int = LONGEST_SIDE  # as the served model will be sent them
    seed: int = 0
    save_every: int = 20
    score_rows: int = 200
    score_tokens: int = 768

    @property
    def at_once(self) -> int:
        """The largest pass that fits the device and leaves the batch exact."""
        share = self.batch // self.processes
        return max(n for n in range(1, min(self.device_batch, share) + 1) if share % n == 0)

    @property
    def accumulation(self) -> int:
        return self.batch // (self.processes * self.at_once)

    def steps_per_epoch(self, examples: int) -> int:
        return math.ceil(examples / self.batch)


RECIPES = {
    "qwen2.5-vl-3b": Recipe("Qwen/Qwen2.5-VL-3B-Instruct", device_batch=8),
    "qwen2.5-vl-7b": Recipe("Qwen/Qwen2.5-VL-7B-Instruct", device_batch=4),
    "qwen2.5-vl-32b": Recipe("Qwen/Qwen2.5-VL-32B-Instruct", device_batch=2, processes=2),
}


def choose_recipe(name: str, **changes: Any) -> Recipe:
    """A change that is None leaves the recipe's own value."""
    if name not in RECIPES:
        raise InputError(f"no recipe {name}; choose one of {', '.join(RECIPES)}")
    recipe = replace(RECIPES[name], **{k: v for k, v in changes.items() if v is not None})
    if recipe.batch % recipe.processes:
        raise InputError(
            f"--batch {recipe.batch} cannot be shared evenly by {recipe.processes} processes"
        )
    if not 0 < recipe.learning_rate <= 1:
        raise InputError("--learning-rate must be above 0 and at most 1")
    if not 0 <= recipe.dropout < 1:
        raise InputError("--dropout must be at least 0 and below 1")
    if (folder := Path(recipe.model).expanduser()).is_dir():
        # The adapter records its base, and is served from some other working directory.
        return replace(recipe, model=str(folder.resolve()))
    return recipe
