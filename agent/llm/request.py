"""A chat request as it goes on the wire, or into a batch file."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agent.settings import Settings


@dataclass
class Prompt:
    system: str
    user: str
    photos: Sequence[bytes] = ()
    schema: dict[str, Any] | None = None
    seed: int | None = None  # in place of the settings'


@dataclass(frozen=True)
class Completion:
    text: str  # without its reasoning
    cut_short: bool


def messages_of(prompt: Prompt) -> list[dict[str, Any]]:
    # Text last: Ollama makes each part a message, and drops the oldest when its context is full.
    parts: list[dict[str, Any]] = [
        {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{encoded.decode()}"}}
        for encoded in map(base64.b64encode, prompt.photos)
    ]
    parts.append({"type": "text", "text": prompt.user})
    user = {"role": "user", "content": parts if prompt.photos else prompt.user}
    return [{"role": "system", "content": prompt.system}, user] if prompt.system else [user]


def fields_of(prompt: Prompt, settings: Settings) -> dict[str, Any]:
    """All of the request but its model and messages."""
    fields: dict[str, Any] = {
        "max_tokens": settings.max_tokens,
        "temperature": settings.temperature,
        "seed": settings.seed if prompt.seed is None else prompt.seed,
    }
    if settings.top_p:
        fields["top_p"] = settings.top_p
    if prompt.schema:
        schema = {"name": "reply", "strict": True, "schema": prompt.schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": schema}
    return fields
