"""What is remembered between turns. It is stored as plain, versioned JSON."""

import datetime
import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from retrieval.errors import InputError
from retrieval.words import stems

STATE_VERSION = 1

Intent = Literal["diagnose", "identify", "manage", "care", "choose", "other"]
Act = Literal["tell", "ask", "thanks", "off_topic"]
Status = Literal["present", "absent", "unsure"]
Danger = Literal[
    "emergency", "person_exposed", "animal_exposed", "hazardous_tree", "sting_allergy", "mixing",
    "eating", "rate", "pesticide_safety", "toxicity",
]  # fmt: skip


def storable(text: object) -> object:
    """Half an emoji, as a cut-off paste leaves it, cannot be stored or sent."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text) if isinstance(text, str) else text


class Correction(BaseModel):
    """A known fact, named as the last reply gave it, and what is true in its place."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    slot: str = Field(min_length=1, max_length=100)
    value: str = Field("", max_length=1000)  # empty for all that is known in the slot
    instead: str = Field("", max_length=200)  # empty just removes the fact

    _storable = field_validator("slot", "value", "instead", mode="before")(storable)


class Message(BaseModel):
    role: Literal["gardener", "clinic", "adviser"]
    text: str
    photos: list[str] = []  # hashes in the photo store
    unavailable_photos: int = 0
    answer_now: bool = False
    correction: Correction | None = None  # `text` then says it in words


class PhotoMatch(BaseModel):
    label: str
    entry: str | None
    plant: str | None
    healthy: bool
    probability: float


class PhotoView(BaseModel):
    """What was made of a photo. It is looked at once, and this serves every later turn."""

    flaw: Literal["dark", "blurred", "tiny"] | None = None
    matches: list[PhotoMatch] = []  # empty if the gallery did not know it
    caption: str = ""


class Fact(BaseModel):
    slot: str
    value: str
    status: Status = "present"
    source: Literal["gardener", "photo"] = "gardener"
    quote: str = ""
    cue: str = ""  # the few words of the quote that say it
    ref: str | None = None  # the handbook's id for the plant, sign or cause
    asked: bool = False  # it answers a question of ours
    corrected: bool = False  # the gardener set it in place of another

    def repeats(self, other: "Fact") -> bool:
        """Whether it says the same, allowing for a model that rewords its facts each turn."""
        if self.status != other.status:
            return False
        if self.ref and other.ref:
            return self.ref == other.ref
        ours, theirs = set(stems(self.value)), set(stems(other.value))
        same_words = (self.slot, self.quote) == (other.slot, other.quote)
        return ours == theirs or (same_words and bool(ours & theirs))


class Gap(BaseModel):
    """A missing fact, and the question that would get it."""

    slot: str
    why: str
    question: str
    choices: list[str] = []
    signs: list[str] = []  # the signs that the first choices stand for
    cause: str | None = None  # the cause that a "yes" points to
    gain: float = 0.0  # expected bits about what to do
    insists: Literal["photo_disagrees", "poor_photo"] | None = None  # asked whatever its gain


class Proposal(BaseModel):
    name: str
    scientific_name: str | None = None
    probability: float
    why: str = ""


class ModelView(BaseModel):
    """A generative model's reading of the case, as of the latest message."""

    known: list[Fact]
    gaps: list[Gap]
    proposals: list[Proposal]
    also_present: list[str]
    search_terms: list[str]
    p_clarify: float
    calibrated: bool = False


class Case(BaseModel):
    """The goal state of one subject. A change of subject starts a new one."""

    start: int = 0  # the index of its first message
    goal: str = ""
    intent: Intent = "other"
    facts: list[Fact] = []
    story: list[str] = []  # the gardener's sentences, less what they ruled out or took back
    opening: int = 0  # how many of those were in the first message
    requests: list[str] = []  # the questions asked of us that we have yet to answer
    asked: list[Gap] = []
    pending: Gap | None = None
    photo_requested: bool = False
    answered: bool = False
    advised_on: str | None = None  # the cause that the last answer was about
    offered: list[str] = []  # the follow-up questions that came with it
    withdrawn: list[Fact] = []  # corrected away, though the earlier words still say them

    # These describe the latest message only.
    act: Act = "tell"
    hurry: bool = False
    not_english: bool = False
    dangers: list[Danger] = []
    view: ModelView | None = None

    def begin_message(self, act: Act) -> None:
        """For a message that is tapped, and so needs no reading."""
        self.act, self.hurry, self.not_english, self.dangers = act, False, False, []

    def present(self, slot: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.slot == slot and fact.status == "present"]

    def refs(self, slot: str) -> list[str]:
        return [fact.ref for fact in self.present(slot) if fact.ref]

    @property
    def known(self) -> list[Fact]:
        """A model rereads the whole dialogue, so corrections are held against its view."""
        if not self.view:
            return self.facts
        kept = [f for f in self.view.known if not any(map(f.repeats, self.withdrawn))]
        slots = {fact.slot for fact in kept}
        return kept + [fact for fact in self.facts if fact.corrected and fact.slot not in slots]

    @property
    def plant_name(self) -> str | None:
        return next((fact.value for fact in self.present("plant")), None)


class Conversation(BaseModel):
    version: int = STATE_VERSION
    turn: int = 0
    messages: list[Message] = []
    tracked: int = 0  # how many messages the case reflects
    place: str | None = None
    date: datetime.date | None = None
    photos: dict[str, PhotoView] = {}
    case: Case = Case()

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> "Conversation":
        if saved.get("version", STATE_VERSION) > STATE_VERSION:
            raise InputError(
                "this conversation was saved by a newer plantclinic; upgrade to continue it",
                "newer_format",
            )
        return cls.model_validate(saved)

    @property
    def case_messages(self) -> list[Message]:
        return self.messages[self.case.start :]

    @property
    def case_photos(self) -> list[str]:
        return list(dict.fromkeys(p for message in self.case_messages for p in message.photos))

    @property
    def adviser_spoke(self) -> bool:
        return any(message.role == "adviser" for message in self.messages)
