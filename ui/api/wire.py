"""What both APIs share: photos as text on the way in, and a turn's events on the way out."""

import base64
import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, cast

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from agent import InputError, Logged, Reply, Upload
from agent.desk import Step
from ui.service.consultations import Event
from ui.service.visitor import Visitor, visitor_of

MAX_MESSAGES = 500
MAX_DIALOGUE_CHARACTERS = 200_000


async def _caller(request: Request) -> Visitor:
    return visitor_of(request)


Caller = Annotated[Visitor, Depends(_caller)]


def as_uploads(photos: Sequence[str]) -> list[Upload]:
    """Each is base64, bare or as a data URL."""
    return [_upload(photo, f"photo {number}") for number, photo in enumerate(photos, 1)]


def check_length(history: Sequence[Logged]) -> None:
    if sum(len(logged.text) for logged in history) > MAX_DIALOGUE_CHARACTERS:
        raise InputError(
            f"a dialogue may have {MAX_DIALOGUE_CHARACTERS:,} characters; please start a new one",
            "message_too_long",
        )


def final(events: Iterator[Event]) -> Reply:
    return cast(Reply, deque(events, maxlen=1)[0])


def past_intake(events: Iterator[Event]) -> Iterator[Event]:
    """The same events, once the message has been accepted: a refusal can then have its status."""
    seen = [next(events)]
    while seen[-1] == Step("intake"):
        seen.append(next(events))
    return chain(seen, events)


def sent_event(data: object, name: str | None = None) -> str:
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


def event_stream(events: Iterator[str]) -> StreamingResponse:
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(events, media_type="text/event-stream", headers=unbuffered)


def _upload(photo: str, name: str) -> Upload:
    prefix = re.match(r"\s*data:[^,]{0,200};base64,", photo, re.IGNORECASE)
    if not prefix and re.match(r"\s*[a-z][\w+.-]{0,20}:", photo, re.IGNORECASE):
        raise InputError(
            f"{name}: this server fetches no URL; send the image itself, as a base64 data URL",
            "invalid_image_url",
        )
    text = "".join(photo[prefix.end() if prefix else 0 :].split()).rstrip("=")
    try:
        data = base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
    except ValueError as error:
        raise InputError(f"{name}: not base64", "photo_unreadable") from error
    return Upload(data=data, name=name)
