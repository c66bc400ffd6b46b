"""Who answers which rows, and where the answers go."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from agent import InputError, Settings
from eval.runner.batch_files import BatchFiles
from eval.runner.selection import Selection
from eval.runner.subject import describe, describe_model
from eval.training.tuned_rows import TunedRows

Bare = Literal["bare", "zero-shot", "chain-of-thought"]


@dataclass(frozen=True)
class Run:
    out: Path
    settings: Settings
    bare: Bare | None = None  # how the model is asked, if it answers without the agent
    photos: Path | None = None
    selection: Selection = field(default_factory=Selection)
    workers: int = 1
    batch: BatchFiles | None = None

    def __post_init__(self) -> None:
        if self.bare and not self.settings.base_url:
            raise InputError("--bare asks a model alone, so it needs --base-url and --model")
        if self.batch and not self.bare:
            raise InputError("batch files need --bare, as each of the agent's calls needs the last")

    @property
    def subject(self) -> str:
        return self.bare or ("vlm" if self.settings.base_url else "embedded")

    def tuning_mark(self, id: str) -> dict[str, Any]:
        """For the prediction of a row to which the agent's weights were fitted."""
        return {"used_in_tuning": True} if not self.bare and id in self._tuned_rows else {}

    @cached_property
    def _tuned_rows(self) -> TunedRows:
        return TunedRows(self.settings.home)

    def manifest(self, benchmark: str, data: Sequence[Path], rows: int) -> dict[str, Any]:
        return {
            "benchmark": benchmark,
            "subject": self.subject,
            "files": [file.name for file in data],
            **(describe_model if self.bare else describe)(self.settings, *data),
            "limit": self.selection.limit,
            "drawn_with_seed": self.selection.seed,
            "shard": self.selection.shard,
            "rows": rows,
        }
