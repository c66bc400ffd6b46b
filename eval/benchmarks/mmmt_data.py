"""MIRAGE-MMMT files in their published forms: direct, decomposed, and dev's chat form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agent import Logged, Turn
from agent.reply import Decision
from agent.steps.intake import MAX_PHOTOS
from eval.benchmarks.fields import optional, photos_of, required
from eval.benchmarks.overlap import Taken, thread_of
from eval.benchmarks.parquet import data_files
from eval.benchmarks.photo_files import find_photo
from eval.benchmarks.rows import read_rows
from eval.runner.selection import Selection
from retrieval.errors import InputError
from retrieval.records import parse_json
from retrieval.words import sentences

_SPEAKER = re.compile(r"^[^\S\n]*+(user|expert): ?", re.I | re.M)


@dataclass(frozen=True)
class Dialogue:
    """All that the agent may see of a row."""

    messages: tuple[Logged, ...]
    images: tuple[str | Path, ...]

    @property
    def is_first_turn(self) -> bool:
        return len(self.messages) == 1

    @property
    def text(self) -> str:
        return "\n".join(f"{message.role}: {message.text}" for message in self.messages)

    @property
    def history(self) -> list[Logged]:
        """What came before the gardener's last message."""
        return list(self.messages[:-1] if self.messages[-1].role == "gardener" else self.messages)

    def as_turn(self, photo_folders: list[Path]) -> tuple[Turn, list[Logged]]:
        """The last message with the photos that can be found, and the history before it."""
        found = [path for name in self.images if (path := find_photo(name, photo_folders))]
        last = self.messages[-1].text if self.messages[-1].role == "gardener" else ""
        missing = len(self.images) - len(found)
        turn = Turn(text=last, photos=[*found[:MAX_PHOTOS]], unavailable_photos=missing)
        return turn, self.history


@dataclass(frozen=True)
class Row:
    row: int  # its position in the file: ids repeat
    id: str
    dialogue: Dialogue
    decision: Decision | None
    utterance: str
    goal: str
    known: list[str] | None  # the gold goal state, which the direct form lacks
    missing: list[str] | None

    @property
    def thread(self) -> str:
        return thread_of(self.id)


def read_mmmt(
    path: Path, selection: Selection | None = None, scratch: Path | None = None, split: str = "test"
) -> list[Row]:
    """A file, or one split of a folder of shards. Embedded photos are unpacked into `scratch`."""
    rows = read_rows(data_files(path, split), _row, selection, scratch)
    return [replace(row, row=number) for number, row in rows.items()]


def taken_by(rows: Iterable[Row]) -> Taken:
    return Taken((row.id, row.dialogue.messages[0].text) for row in rows)


def apart_from(rows: list[Row], test: list[Row]) -> list[Row]:
    """The rows whose conversation is not in `test`."""
    taken = taken_by(test)
    return [row for row in rows if not taken.holds(row.id, row.dialogue.messages[0].text)]


def require_labels(rows: list[Row], path: Path) -> list[Row]:
    if unlabelled := next((row for row in rows if row.decision is None), None):
        raise InputError(f"{path}, row {unlabelled.row}: has no decision")
    return rows


def derived_goal(dialogue: Dialogue) -> str:
    """The published files have no goal: take the opening message's questions, else its end."""
    opening = sentences(dialogue.messages[0].text)
    return " ".join([sentence for sentence in opening if "?" in sentence] or opening[-1:])


def _from_chat(record: dict[str, Any]) -> dict[str, Any]:
    said = {required(turn, "from").lower(): turn["value"] for turn in record["conversations"]}
    try:
        gold = dict(parse_json(said.get("gpt") or "{}", "its gpt turn"))
    except InputError as error:
        raise ValueError(error) from error
    if "human" not in said:
        raise KeyError("turn from human")
    state = gold.get("goal_state") or {}
    return {
        "id": record["id"],
        "dialog_context": said["human"].replace("<image>\n", ""),
        "images": record.get("image"),
        "decision": gold.get("decision"),
        "utterance": gold.get("utterance"),
        "goal": record.get("goal") or gold.get("goal"),
        "known_goal": state.get("known"),
        "missing_goal": state.get("missing"),
    }


def _row(record: dict[str, Any]) -> Row:
    if "conversations" in record:
        record = _from_chat(record)
    opening, *parts = _SPEAKER.split(required(record, "dialog_context"))
    spoken = [("user", opening)] * bool(opening.strip())
    spoken += list(zip(parts[::2], parts[1::2], strict=True))
    messages = tuple(
        Logged(role="gardener" if speaker.lower() == "user" else "adviser", text=text.strip())
        for speaker, text in spoken
    )
    dialogue = Dialogue(messages, tuple(photos_of(record)))
    state = record.get("goal_state") or {}
    return Row(
        row=0,
        id=required(record, "id"),
        dialogue=dialogue,
        decision=read_decision(record.get("decision")),
        utterance=optional(record, "utterance"),
        goal=optional(record, "goal") or derived_goal(dialogue),
        known=read_facts(record.get("known_goal", state.get("known"))),
        missing=read_facts(record.get("missing_goal", state.get("missing"))),
    )


def read_decision(label: str | None) -> Decision | None:
    match (label or "").strip("<> ").lower():
        case "clarify":
            return "Clarify"
        case "respond":
            return "Respond"
        case "":
            return None
    raise ValueError(f"its decision is {label!r}, not <Clarify> or <Respond>")


def read_facts(facts: object) -> list[str] | None:
    if isinstance(facts, dict):
        return [f"{name}: {value}" for name, value in facts.items()]
    if isinstance(facts, list):
        return [str(fact) for fact in facts]
    return None if facts is None else [str(facts)] if facts else []
