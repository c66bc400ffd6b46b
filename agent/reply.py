"""What a turn gives back. Its JSON form is a contract."""

from typing import Literal

from pydantic import BaseModel

from agent.state import Intent, Status

Decision = Literal["Clarify", "Respond"]
NOT_SURE = "Not sure"


class KnownFact(BaseModel):
    slot: str
    value: str
    status: Status
    source: str
    quote: str


class MissingFact(BaseModel):
    slot: str
    why: str


class GoalState(BaseModel):
    goal: str
    intent: Intent
    known: list[KnownFact]
    missing: list[MissingFact]


class Candidate(BaseModel):
    id: str | None  # None outside the handbook
    name: str
    scientific_name: str | None
    probability: float  # of being the main cause; what is left of 1 is "something else"


class Citation(BaseModel):
    kind: Literal["handbook", "document"]
    title: str
    url: str | None  # for the handbook, the page that the entry was checked against
    quote: str
    publisher: str | None = None
    page: int | None = None  # of a document that has pages
    table_header: str | None = None  # where the quote is a row of a table
    model_written: bool = False  # a shipped entry, or what a model read in a figure or a scan


class SeenPhoto(BaseModel):
    """What a photo of this case was taken to show."""

    id: str
    flaw: Literal["dark", "blurred", "tiny"] | None
    caption: str  # by a model
    resembles: str | None  # the gallery's best match, if it counted as evidence


class TrailStep(BaseModel):
    """A caption, a draft answer or a judge's choice on the way to the reply."""

    step: str
    text: str
    scores: dict[str, float]


class Reply(BaseModel):
    schema_version: int = 1
    conversation: str
    turn: int
    engine: str
    decision: Decision
    decided_by: str
    p_clarify: float
    calibrated: bool
    utterance: str
    choices: list[str]
    next_questions: list[str] = []  # follow-ups to an answer, to send as they are
    place: str | None = None
    photos: list[SeenPhoto] = []
    goal_state: GoalState
    candidates: list[Candidate]
    also_present: list[Candidate]
    citations: list[Citation]
    warnings: list[str]
    trail: list[TrailStep]
