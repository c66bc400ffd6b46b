"""Read an archive's threads, and write them back in the same form."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from dateutil import parser as dates

from eval.benchmarks.fields import optional
from retrieval.errors import InputError
from retrieval.tables import Row, header_key, read_table

MAX_THREADS = 500_000
MAX_MESSAGES = 200
MAX_CHARACTERS = 100_000  # in one thread

_COLUMNS = {
    "id": ["thread id", "question id", "faq id", "ticket id", "ticket"],
    "question": ["question text", "query", "inquiry", "body", "message"],
    "answers": ["answer", "answer text", "expert answer", "reply", "response"],
    "title": ["subject", "question title"],
    "date": ["created", "created at", "asked", "asked at", "date asked", "meta data asked time"],
    "state": ["province", "meta data state"],
    "county": ["meta data county"],
    "photos": ["images", "attachments", "pictures"],
}
_PERSON_COLUMN = re.compile(
    r"(?:(?:first|last|full|given|family|sur|user|your|contact)?name|(?:asker|author|expert|client"
    r"|customer|agent|advis[eo]r|gardener|responder|sender|from|\w+edby)(?:first|last|full)?(?:name)?)"
)
_ASKERS = {"asker", "user", "gardener", "client", "customer", "questioner", "human"}


@dataclass(frozen=True)
class Message:
    role: Literal["asker", "expert"]
    text: str


@dataclass(frozen=True)
class Thread:
    id: str
    messages: tuple[Message, ...]  # the question first
    title: str = ""
    date: str = ""
    state: str = ""
    county: str = ""
    photos: tuple[str, ...] = ()
    # From columns such as "name": they help to clean, and go no further.
    people: tuple[str, ...] = ()

    @property
    def turns(self) -> list[Message]:
        """The messages, with each speaker's run of them joined."""
        turns: list[Message] = []
        for message in self.messages:
            said = f"{turns.pop().text}\n" if turns and turns[-1].role == message.role else ""
            turns.append(Message(message.role, said + message.text))
        return turns

    @property
    def question(self) -> str:
        return self.turns[0].text

    @property
    def answer(self) -> str:
        return "".join(turn.text for turn in self.turns[1:2])

    def as_record(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "created": self.date,
            "state": self.state,
            "county": self.county,
            "photos": list(self.photos),
            "question": self.messages[0].text,
            "answers": [{"role": m.role, "text": m.text} for m in self.messages[1:]],
        }


@dataclass(frozen=True)
class Dropped:
    id: str
    reason: str


def read_archive(path: Path) -> list[Thread | str]:
    """Each row's thread, or the reason why it has none."""
    rows: list[Thread | str] = []
    for row in read_table(path, _COLUMNS):
        try:
            rows.append(_thread(row))
        except ValueError as error:
            raise InputError(f"{path}, {row.place}: {error}") from error
        if len(rows) > MAX_THREADS:
            raise InputError(f"{path}: holds more than {MAX_THREADS:,} threads; divide it")
    if all(row == "no_question" for row in rows):
        raise InputError(f"{path}: no row has a question; name its column 'question'")
    if not any(isinstance(row, Thread) and row.answer for row in rows) and "too_long" not in rows:
        raise InputError(f"{path}: no row has an answer; name its column 'answer' or 'answers'")
    return rows


def _thread(row: Row) -> Thread | str:
    fields = row.fields
    title = optional(fields, "title")
    if not (question := optional(fields, "question") or title):
        return "no_question"
    messages, people = [Message("asker", question)], _people(row.others)
    for reply in _listed(fields.get("answers")):
        parts = reply if isinstance(reply, dict) else {"text": reply}
        parts = {header_key(key): value for key, value in parts.items()}
        texts = [optional(parts, key) for key in ("text", "response", "content", "body", "answer")]
        people += _people(parts)
        if text := next(filter(None, texts), ""):
            asks = optional(parts, "role").lower() in _ASKERS
            messages.append(Message("asker" if asks else "expert", text))
    size = len(title) + sum(len(message.text) for message in messages)
    if len(messages) > MAX_MESSAGES or size > MAX_CHARACTERS:
        return "too_long"
    photos = _listed(fields.get("photos"))
    if len(photos) == 1 and isinstance(photos[0], str):
        photos = re.split(r"\s*[;|\n]\s*|(?<=\.\w{3}),\s*|(?<=\.\w{4}),\s*", photos[0])
    return Thread(
        id=optional(fields, "id"),
        messages=tuple(messages),
        title=title,
        date=_date(optional(fields, "date")),
        state=optional(fields, "state")[:200],
        county=optional(fields, "county")[:200],
        photos=tuple(str(photo) for photo in photos if photo),
        people=tuple(people),
    )


def _listed(value: Any) -> list[Any]:
    """A list, which a spreadsheet holds as JSON or Python in one cell."""
    if isinstance(value, str) and re.match(r"\s*\[\s*[{\"'\]]", value):
        for read in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return list(read(value.strip()))
    return value if isinstance(value, list) else [] if value is None else [value]


def _people(columns: dict[str, Any]) -> list[str]:
    return [
        value[:200]
        for header, value in columns.items()
        if isinstance(value, str) and _PERSON_COLUMN.fullmatch(header_key(header))
    ]


def _date(text: str) -> str:
    """In ISO form, so that nothing else can pass in this field."""
    try:
        if re.fullmatch(r"1\d{9}(?:\d{3})?", text):
            moment = datetime.fromtimestamp(int(text[:10]), UTC)
        elif re.fullmatch(r"\d{5}(?:\.\d+)?", text):  # a spreadsheet's count of days
            moment = datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
        else:
            moment = dates.parse(text[:60], default=datetime(1, 1, 1), ignoretz=True)
    except (ValueError, OverflowError):
        return ""
    return f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(" 00:00:00") if moment.year > 1900 else ""
