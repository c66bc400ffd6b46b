"""OpenAI's chat routes, so that existing clients can hold a consultation."""

import re
import time
import uuid
from collections import Counter
from collections.abc import Generator, Iterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, BeforeValidator, Field

from agent import ClinicError, InputError, Reply
from agent.desk import Progress
from agent.llm.usage import metered
from agent.state import storable
from agent.turn import Day
from ui.api import wire
from ui.api.dialogues import Dialogue, Dialogues, Said
from ui.api.reference import api_router
from ui.api.wire import Caller
from ui.service.consultations import Consultations, Event
from ui.service.refusals import described
from ui.sources import source_lines

MODEL = "plantclinic"
HOW_TO_REPLY = 'Reply with a number or in your own words, or say "Just answer".'


def _as_parts(content: object) -> object:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


class Image(BaseModel):
    url: str = Field(description="A base64 data URL. No other is fetched.")


class Part(BaseModel):
    type: str
    text: Annotated[str, BeforeValidator(storable)] = ""
    image_url: Annotated[
        Image | None, BeforeValidator(lambda url: {"url": url} if isinstance(url, str) else url)
    ] = None


class ChatMessage(BaseModel):
    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: Annotated[
        list[Part], BeforeValidator(_as_parts, json_schema_input_type=str | list[Part] | None)
    ] = Field([], max_length=100)


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Other fields, and messages from the system or a tool, are accepted and have no effect."""

    model: str = Field(MODEL, description="Any name will do.")
    messages: list[ChatMessage] = Field(
        min_length=1,
        max_length=wire.MAX_MESSAGES,
        examples=[[{"role": "user", "content": "My tomato leaves have spots"}]],
    )
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = None
    place: str | None = Field(None, max_length=200)
    date: Day = None


def completion_routes(consultations: Consultations, dialogues: Dialogues) -> APIRouter:
    router = api_router("OpenAI-compatible")
    model = {"id": MODEL, "object": "model", "created": int(time.time()), "owned_by": MODEL}

    @router.get("/models")
    async def list_models() -> dict[str, Any]:
        return {"object": "list", "data": [model]}

    @router.get("/models/{name}")
    async def read_a_model(name: str) -> dict[str, Any]:
        if name != MODEL:
            raise InputError(f"the only model here is {MODEL}", "not_found")
        return model

    @router.post("/chat/completions")
    def complete_a_chat(caller: Caller, request: ChatRequest) -> Any:
        """Send the whole dialogue each time; none is stored. `plantclinic` holds the full reply."""
        dialogue = Dialogue(_said(request.messages), request.place, request.date)
        has_photos = any(said.photos for said in dialogue.messages)
        tokens: Counter[str] = Counter()

        def work() -> Generator[Progress, None, Reply]:
            with metered() as counted:
                reply = yield from dialogues.go_on(dialogue)
            tokens.update(counted)
            return reply

        events = consultations.admit(caller, work, has_photos)
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL}
        if request.stream:
            wanted = request.stream_options and request.stream_options.include_usage
            chunks = _chunks(head, wire.past_intake(events), tokens if wanted else None)
            return wire.event_stream(chunks)
        reply = wire.final(events)
        message = {"role": "assistant", "content": as_content(reply), "refusal": None}
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": "stop"}
        whole = {"choices": [choice], "usage": _usage(tokens), "plantclinic": reply}
        return {**head, "object": "chat.completion", **whole}

    return router


def as_content(reply: Reply) -> str:
    """The utterance, and what the page would show beside it."""
    choices = [f"{number}. {choice}" for number, choice in enumerate(reply.choices, 1)]
    sources = [f"- {_as_text(line)}" for line in source_lines(reply.citations)]
    parts = [
        reply.utterance,
        "\n".join(choices),
        HOW_TO_REPLY if reply.decision == "Clarify" else "",
        *(f"Note: {_as_text(warning)}" for warning in reply.warnings),
        "\n".join(["Sources:", *sources]) if sources else "",
    ]
    return "\n\n".join(filter(None, parts))


def _as_text(words: str) -> str:
    """Clients render Markdown, and a document's title must not become an image, link or tag."""
    return re.sub(r"[\\\[<]", r"\\\g<0>", words)


def _usage(tokens: Counter[str]) -> dict[str, int]:
    """Of all the turn's calls to a model, so nothing on the embedded engine."""
    return {
        "prompt_tokens": tokens["input"],
        "completion_tokens": tokens["output"],
        "total_tokens": tokens.total(),
    }


def _said(messages: list[ChatMessage]) -> list[Said]:
    """The gardener's and the adviser's messages by turns: neighbours of one role are joined."""
    dialogue: list[Said] = []
    for message in messages:
        if message.role not in ("user", "assistant"):
            continue
        role: Literal["gardener", "adviser"] = "gardener" if message.role == "user" else "adviser"
        kinds = {part.type for part in message.content}
        if role == "gardener" and not kinds <= {"text", "image_url"}:
            raise InputError("a message may hold only text and image_url parts")
        text = "\n".join(part.text for part in message.content if part.text)
        photos = wire.as_uploads([p.image_url.url for p in message.content if p.image_url])
        if dialogue and dialogue[-1].role == role:
            earlier = dialogue.pop()
            text, photos = f"{earlier.text}\n{text}", earlier.photos + photos
        if dialogue or role == "gardener":  # a client's own greeting says nothing of the case
            dialogue.append(Said(role=role, text=text.strip(), photos=photos))
    if not dialogue or dialogue[-1].role != "gardener":
        raise InputError("messages: the last one must be the user's")
    wire.check_length(dialogue)
    return dialogue


def _chunks(
    head: dict[str, Any], events: Iterator[Event], tokens: Counter[str] | None
) -> Iterator[str]:
    """`tokens` is filled by the time that the events end."""
    head = {**head, "object": "chat.completion.chunk"}

    def chunk(delta: dict[str, str], finish: str | None = None, **more: object) -> str:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}
        return wire.sent_event({**head, "choices": [choice], **more})

    yield chunk({"role": "assistant", "content": ""})
    sent = ""
    try:
        for event in events:
            text = as_content(event) if isinstance(event, Reply) else event
            if isinstance(text, str) and text != sent:
                # What is sent cannot be taken back, so a turn that is rerun starts below it.
                more = text[len(sent) :] if text.startswith(sent) else f"\n\n---\n\n{text}"
                yield chunk({"content": more})
                sent = text
            if isinstance(event, Reply):
                yield chunk({}, "stop", plantclinic=event.model_dump(mode="json"))
    except ClinicError as error:
        yield wire.sent_event(described(error))
        return
    if tokens is not None:
        yield wire.sent_event({**head, "choices": [], "usage": _usage(tokens)})
    yield "data: [DONE]\n\n"
