"""What is kept of a conversation, as the page and the API show it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel, ConfigDict, Field

from agent.reply import Reply

LOCAL = "local"  # the owner of what the command and the Python interface keep


class Feedback(BaseModel):
    """The answer to "Did this help?"."""

    model_config = ConfigDict(extra="forbid")

    helpful: bool
    comment: str = Field("", max_length=2000)


class Exchange(BaseModel):
    """One turn: the gardener's message, and the reply."""

    text: str
    photos: list[str]  # hashes
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    reply: Reply
    feedback: Feedback | None = None


class Summary(BaseModel):
    id: str
    title: str
    turns: int
    created: datetime
    updated: datetime


class Transcript(Summary):
    place: str | None
    exchanges: list[Exchange]


@dataclass(frozen=True)
class Receipt:
    """Tells a retried request from a new one: the caller's key, and a digest of the request."""

    key: str
    digest: str
