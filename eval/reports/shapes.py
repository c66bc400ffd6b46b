"""What a report is made of: runs' samples going in, and tables coming out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

Source = Literal["run", "baseline", "published"]


@dataclass
class Sample:
    """One row of a run, in the same terms whatever the benchmark."""

    row: int
    id: str
    part: str  # the table that it counts in
    key: str  # the same in every run that was given this question
    group: str  # samples of one conversation or photo are not independent
    # A metric is absent where it does not apply, and None where it has no score.
    values: dict[str, float | None] = field(default_factory=dict)
    by_judge: dict[str, dict[str, float | None]] = field(default_factory=dict)
    facets: dict[str, str] = field(default_factory=dict)
    failed: bool = False
    used_in_tuning: bool = False
    wrong: bool | None = None
    choice: tuple[str, str] | None = None  # gold, and what was said
    forecast: tuple[float, bool] | None = None  # a probability, and whether it came true
    entity: tuple[str, ...] = ()  # its name, then its scientific name
    shown: dict[str, Any] = field(default_factory=dict)  # for the browser


@dataclass
class Entry:
    """What gets a line in a table: a run, an arm of a simulation, or a trivial baseline."""

    name: str
    samples: list[Sample]
    source: Source = "run"
    caveats: list[str] = field(default_factory=list)
    judging: str = ""  # the judges and the protocol

    def in_part(self, part: str) -> list[Sample]:
        return [sample for sample in self.samples if sample.part == part]


@dataclass(frozen=True)
class Metric:
    key: str
    label: str
    scale: tuple[float, float] | None = (0, 1)
    percent: bool = False  # stored as a fraction
    judged: bool = False
    # For a figure that is not a plain mean. With `over`, the metric whose samples it uses, it
    # has no values of its own, and so no interval.
    pooled: Callable[[Sequence[Sample]], float | None] | None = None
    over: str = ""


@dataclass(frozen=True)
class Cell:
    value: float | None
    ci95: list[float] | None = None
    n: int | None = None
    failed: int | None = None
    unscored: int | None = None
    printed: str | None = None  # a published figure's own digits
    undefined: str | None = None  # why there can be no value


@dataclass
class Line:
    name: str
    source: Source
    cells: dict[str, Cell]
    group: str = ""
    citation: str = ""
    caveats: list[str] = field(default_factory=list)


@dataclass
class Table:
    id: str
    title: str
    kind: Literal["scores", "differences", "breakdown", "agreement"]
    metrics: list[Metric]
    lines: list[Line]
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.lines = [line for line in self.lines if line.cells]
        used = {key for line in self.lines for key in line.cells}
        self.metrics = [metric for metric in self.metrics if metric.key in used]
