"""Read what a model wrote: drop its reasoning, and recover JSON from fences or a cut."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import json_repair

from agent.llm.errors import ServerFault
from agent.state import storable

MAX_REPLY = 100_000  # characters, not counting reasoning
MAX_REPAIRED = 12_000  # of broken JSON, since mending it takes more than linear time
MAX_OBJECTS_TRIED = 200

_OPEN = re.compile(r"<(think|thinking|reasoning)>", re.I)
_CLOSE = re.compile(r"</(think|thinking|reasoning)>", re.I)
_PARTIAL_TAG = re.compile(r"</?[a-zA-Z]{0,9}$")


def without_reasoning(text: str) -> str:
    """Some chat templates open the block themselves, so a lone closing tag ends reasoning too."""
    close, opened = _CLOSE.search(text), _OPEN.search(text)
    if close and not (opened and opened.start() < close.start()):
        text = text[close.end() :]
    return "".join(stream_without_reasoning([text])).strip()


def opens_in_reasoning(text: str) -> bool:
    return bool(_CLOSE.search(text)) and not _OPEN.search(text)


def stream_without_reasoning(pieces: Iterable[str]) -> Iterator[str]:
    said = 0
    for piece in _outside_reasoning(pieces):
        if (said := said + len(piece)) > MAX_REPLY:
            raise ServerFault(f"its reply was longer than {MAX_REPLY:,} characters")
        yield str(storable(piece))


def _outside_reasoning(pieces: Iterable[str]) -> Iterator[str]:
    """Tags may be split across pieces, and a block may never close."""
    held, thinking = "", False
    for piece in pieces:
        held, at = held + piece, 0
        while tag := (_CLOSE if thinking else _OPEN).search(held, at):
            if not thinking:
                yield held[at : tag.start()]
            at, thinking = tag.end(), not thinking
        held = held[at:]
        if not thinking and _CLOSE.search(held):
            raise ServerFault("its reasoning was mixed into its answer")
        partial = _PARTIAL_TAG.search(held)
        cut = partial.start() if partial else len(held)
        if not thinking:
            yield held[:cut]
        held = held[cut:]
    if not thinking:
        yield held


def json_object(text: str) -> dict[str, Any]:
    text = without_reasoning(text)
    if not text:
        raise ServerFault("its reply was empty, or only reasoning")
    value = _mended(text[max(0, text.find("{")) :])
    if isinstance(value, list):
        value = next((item for item in value if isinstance(item, dict)), None)
    if not isinstance(value, dict):
        raise ServerFault("its reply was not JSON")
    return _storable(value)


def _mended(text: str) -> object:
    with suppress(RecursionError, ValueError):
        return json.JSONDecoder().raw_decode(text)[0] if text[0] == "{" else None
    with suppress(RecursionError, ValueError):
        return json_repair.loads(text[:MAX_REPAIRED])
    return None


def json_with(text: str, key: str) -> dict[str, Any]:
    """The last object that has `key`, since a model may quote or draft others before its own."""
    text, decoder = without_reasoning(text), json.JSONDecoder()
    starts = [opening.start() for opening in re.finditer(r'\{\s*"', text)][-MAX_OBJECTS_TRIED:]
    for start in reversed(starts):
        try:
            value = decoder.raw_decode(text, start)[0]
        except (ValueError, RecursionError):
            continue
        if key in value:
            return _storable(value)
    return json_object(text)


def _storable(value: dict[str, Any]) -> dict[str, Any]:
    """JSON can escape half an emoji, and can nest deeper than Python will follow."""
    try:
        return dict(json.loads(str(storable(json.dumps(value, ensure_ascii=False)))))
    except (RecursionError, ValueError) as error:
        raise ServerFault("its reply was not JSON") from error
