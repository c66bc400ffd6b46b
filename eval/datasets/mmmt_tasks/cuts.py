"""One decision point in a thread, its labels, and its rows in the published forms."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from eval.benchmarks.mmmt_bare import reply_text
from eval.datasets.curation.archive import Message, Thread
from eval.datasets.curation.rewriting import Text, full_question

_SPEAKERS = {"asker": "user", "expert": "expert"}


class Fact(BaseModel):
    model_config = ConfigDict(
        json_schema_extra={"additionalProperties": False}, coerce_numbers_to_str=True
    )

    name: Text
    value: Text


class TaskLabels(BaseModel):
    goal: Text
    known: list[Fact]
    missing: list[Text]
    decision: Literal["Clarify", "Respond"]
    utterance: Text

    @field_validator("decision", mode="before")
    @classmethod
    def _bare(cls, decision: object) -> str:
        return str(decision).strip("<> ").capitalize()

    @model_validator(mode="after")
    def _has_a_gap_to_ask_about(self) -> "TaskLabels":
        if self.decision == "Clarify" and not self.missing:
            raise ValueError("it would clarify, but names nothing that is missing")
        return self


@dataclass(frozen=True)
class Cut:
    thread: Thread
    number: int  # of the user's turn, from 1
    seen: tuple[Message, ...]  # ends with that turn
    reply: str  # what the expert said next
    revealed: str  # what the user said after that

    @property
    def id(self) -> str:
        return f"{self.thread.id}~{self.number}"

    def dialogue(self, capitals: bool = False) -> str:
        """A line to a turn: a break inside one could pass for a new speaker."""
        speakers = {role: name.title() if capitals else name for role, name in _SPEAKERS.items()}
        return "".join(f"{speakers[m.role]}: {' '.join(m.text.split())}\n" for m in self.seen)


def cuts_of(thread: Thread) -> list[Cut]:
    """A cut at each of the user's turns that has a later one."""
    turns = [Message("asker", full_question(thread)), *thread.turns[1:]]
    return [
        Cut(thread, at // 2 + 1, tuple(turns[: at + 1]), turns[at + 1].text, turns[at + 2].text)
        for at in range(0, len(turns) - 2, 2)
    ]


def direct_row(cut: Cut, labels: TaskLabels) -> dict[str, Any]:
    return {
        "id": f"#{cut.id}",
        "source_id": cut.thread.id,
        "dialog_context": cut.dialogue(),
        "decision": f"<{labels.decision}>",
        "utterance": labels.utterance,
        "images": list(cut.thread.photos),
        "dialog_turns": len(cut.seen),
    }


def decomp_row(cut: Cut, labels: TaskLabels) -> dict[str, Any]:
    return direct_row(cut, labels) | {
        "goal": labels.goal,
        "known_goal": [f"{fact.name}: {fact.value}" for fact in labels.known],
        "missing_goal": labels.missing,
    }


def chat_row(cut: Cut, labels: TaskLabels) -> dict[str, Any]:
    known = decomp_row(cut, labels)["known_goal"]
    gold = reply_text(labels.decision, labels.utterance, known, labels.missing)
    asked = "<image>\n" * len(cut.thread.photos) + cut.dialogue(capitals=True).strip()
    return {
        "id": cut.id,
        "image": list(cut.thread.photos),
        "conversations": [
            {"from": "human", "value": asked},
            {"from": "gpt", "value": gold},
        ],
    }
