"""Conversations that the server keeps, and their turns with the full reply."""

from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool

from agent import ClinicError, Correction, Logged, Reply, Turn
from agent.desk import Step
from agent.store.records import Feedback, Summary, Transcript
from agent.turn import Day
from ui.api import wire
from ui.api.reference import api_router
from ui.api.wire import Caller
from ui.chat.printable import printable_case
from ui.service.consultations import Consultations, Event
from ui.service.refusals import described
from ui.service.visitor import Visitor

Id = Annotated[str, Path(max_length=200)]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="Sent again with the same key, a message gets the same reply and adds no turn.",
    ),
]
A_REPLY: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "With `stream`, `step` and `text` events, and then `reply` or `error`.",
        "content": {"text/event-stream": {}},
    }
}
JPEG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}}


class Message(BaseModel):
    """One message from the gardener. Place and date are remembered from earlier turns."""

    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"text": "My tomato leaves have spots"}]}
    )

    text: str = ""
    photos: list[str] = Field([], max_length=100, description="Each as base64, or a data URL.")
    place: str | None = Field(None, max_length=200)
    date: Day = None
    answer_now: bool = False
    correction: Correction | None = Field(None, description="On its own, with no text or photos.")
    stream: bool = False


class Opening(Message):
    history: list[Logged] = Field(
        [], max_length=wire.MAX_MESSAGES, description="An earlier dialogue with another adviser."
    )


class Listing(BaseModel):
    conversations: list[Summary]


def conversation_routes(consultations: Consultations) -> APIRouter:
    router = api_router("Conversations")

    def take(caller: Visitor, id: str | None, message: Message, key: str | None) -> Any:
        history = message.history if isinstance(message, Opening) else []
        wire.check_length(history)
        turn = Turn(
            conversation=id,
            uploads=wire.as_uploads(message.photos),
            **{name: value for name, value in message if name in Turn.model_fields}
            | {"photos": []},
        )
        events = consultations.stream(caller, turn, history, key)
        if message.stream:
            return wire.event_stream(_as_sent(wire.past_intake(events)))
        return wire.final(events)

    @router.post("/conversations", response_model=Reply, responses=A_REPLY)
    def start_a_conversation(caller: Caller, message: Opening, key: Key = None) -> Any:
        """Take the first turn. The reply's `conversation` is the id for the next."""
        return take(caller, None, message, key)

    @router.post("/conversations/{id}/turns", response_model=Reply, responses=A_REPLY)
    def take_a_turn(caller: Caller, id: Id, message: Message, key: Key = None) -> Any:
        """Of two turns sent at once, one is refused with 409 and changes nothing."""
        return take(caller, id, message, key)

    @router.get("/conversations")
    def list_conversations(
        caller: Caller,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    ) -> Listing:
        """The latest first."""
        return Listing(conversations=consultations.conversations(caller, limit, offset))

    @router.get("/conversations/{id}")
    def read_a_conversation(caller: Caller, id: Id) -> Transcript:
        return consultations.transcript(caller, id)

    @router.delete("/conversations/{id}", status_code=204)
    def delete_a_conversation(caller: Caller, id: Id) -> None:
        """Its photos and feedback go too."""
        consultations.delete(caller, id)

    @router.put("/conversations/{id}/turns/{turn}/feedback", status_code=204)
    def give_feedback(
        caller: Caller, id: Id, turn: Annotated[int, Path(ge=1, le=10**9)], feedback: Feedback
    ) -> None:
        consultations.give_feedback(caller, id, turn, feedback)

    @router.get("/conversations/{id}/case", response_class=HTMLResponse)
    def print_a_case(caller: Caller, id: Id, download: bool = False) -> Response:
        """One page with its photos inside, to send to a human adviser."""
        transcript = consultations.transcript(caller, id)
        keys = {key for exchange in transcript.exchanges for key in exchange.photos}
        photos = {key: consultations.photo(caller, key) for key in keys}
        name = f"plant-case-{transcript.created:%Y-%m-%d}.html"
        saved = {"Content-Disposition": f'attachment; filename="{name}"'} if download else {}
        page = printable_case(transcript, photos, consultations.settings)
        return HTMLResponse(page, headers=saved)

    @router.get("/photos/{hash}", response_class=Response, responses=JPEG)
    def read_a_photo(caller: Caller, hash: Id) -> Response:
        """As it is stored: upright, at most 1,280 pixels long, and without metadata."""
        return Response(consultations.photo(caller, hash), media_type="image/jpeg")

    @router.post("/previews", include_in_schema=False)
    async def preview(caller: Caller, request: Request) -> Response:
        """For the page: few browsers can show HEIC."""
        jpeg = await run_in_threadpool(consultations.preview, caller, await request.body())
        return Response(jpeg, media_type="image/jpeg")

    return router


def _as_sent(events: Iterator[Event]) -> Iterator[str]:
    try:
        for event in events:
            if isinstance(event, Step):
                yield wire.sent_event({"step": event.name}, "step")
            elif isinstance(event, str):
                yield wire.sent_event({"text": event}, "text")
            else:
                yield wire.sent_event(event.model_dump(mode="json"), "reply")
    except ClinicError as error:
        yield wire.sent_event(described(error), "error")
