"""What a turn finds out on its way to a reply. None of it is stored."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import shorten
from typing import Literal

from agent.quoting import Sentence, header_of
from agent.reply import Candidate, Decision, TrailStep
from agent.state import Conversation, Gap
from retrieval.handbook.choosing import Shortlist
from retrieval.handbook.notes import Note
from retrieval.handbook.profiles import Column
from retrieval.handbook.schema import Plant
from retrieval.library.model import Stored

# What a passage of the library is to a case, from the most use to the least.
Role = Literal[
    "subject",  # its sheet is on the very thing that the gardener named, which the handbook lacks
    "cause",  # its sheet is on the leading cause
    "lookalike",  # it fits the description as the handbook does not
    "answer",  # it answers what was asked
    "precedent",  # it is an adviser's answer to much the same question
    "closest",  # it is related, and the handbook has nothing
]


@dataclass
class Log:
    """What the reply will say about how it was reached."""

    warnings: list[str] = field(default_factory=list)
    trail: list[TrailStep] = field(default_factory=list)

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def note(self, step: str, text: str, scores: dict[str, float] | None = None) -> None:
        self.trail.append(TrailStep(step=step, text=text, scores=scores or {}))


@dataclass(frozen=True)
class Excerpt:
    passage: Stored
    sentences: list[Sentence]  # those that may be repeated
    quote: str  # verbatim
    fit: float
    locality: int  # 1 if written for the gardener's state, -1 for another, else 0
    role: Role | None = None
    beyond_chance: float = 0.0  # its fit, less what so large a library would give by luck
    is_advice: bool = False  # fetched from the best excerpt's sheet, to go with it
    id: str = ""  # by which an answer cites it

    @property
    def title(self) -> str:
        """As a reply shows it."""
        return shorten(re.sub(r"[*\[\]<>`]", "", self.passage.title), 100, placeholder="…")

    @property
    def safe_text(self) -> str:
        """All of the passage that a model may see."""
        lines = dict.fromkeys([header_of(self.passage), *(its.text for its in self.sentences)])
        return "\n".join(filter(None, lines))


@dataclass
class Evidence:
    features: dict[str, Column] | None = None  # None where nothing needs a cause, or no retrieval
    proposal_ids: list[str | None] = field(default_factory=list)
    plant: Plant | None = None
    plant_notes: list[Note] = field(default_factory=list)
    guide_notes: list[Note] = field(default_factory=list)
    shortlist: Shortlist | None = None
    similar_plants: list[Plant] = field(default_factory=list)
    excerpts: list[Excerpt] = field(default_factory=list)  # found once the causes are weighed


@dataclass
class Weighing:
    candidates: list[Candidate]
    also_present: list[Candidate]
    gaps: list[Gap]
    find_cause_note: Callable[[], Note | None] = lambda: None
    agreement: float = 0.0  # the probability of the likeliest remedy

    @cached_property
    def cause_note(self) -> Note | None:
        """What the leader's entry says to the questions asked of us. Only an answer needs it."""
        return self.find_cause_note()


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    decided_by: str
    p_clarify: float
    calibrated: bool


@dataclass(frozen=True)
class Brief:
    """All that an engine may speak from."""

    conversation: Conversation
    evidence: Evidence
    weighing: Weighing
