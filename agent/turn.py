"""What a caller hands the clinic."""

import datetime
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBytes, field_validator

from agent.state import Correction, storable


def _year_first(date: object) -> object:
    """Whether 01/02/2025 is in January cannot be known, so it is refused."""
    if not isinstance(date, str):
        return date
    if not date.strip():
        return None
    if parts := re.match(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", date):
        return datetime.date(int(parts[1]), int(parts[2]), int(parts[3]))
    words = re.findall(r"[a-z]{3}|\d+", re.sub(r"(?<=[a-z]{3})[a-z]+", "", date[:40].lower()))
    for order in ("%d %b %Y", "%b %d %Y"):  # a month's name leaves no doubt
        with suppress(ValueError):
            return datetime.datetime.strptime(" ".join(words[:3]), order).date()
    raise ValueError(f"write {date[:40]!r} as year-month-day, such as 2025-07-02")


Day = Annotated[datetime.date | None, BeforeValidator(_year_first)]


class Upload(BaseModel):
    """A photo given as its bytes. JSON cannot hold one, so a request line gives paths."""

    data: StrictBytes = Field(repr=False)
    name: str = "photo"  # what a refusal calls it


class Turn(BaseModel):
    """One message from the gardener. Place and date are remembered from earlier turns."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    text: str = ""
    photos: list[Path] = []
    uploads: list[Upload] = []
    correction: Correction | None = None  # a turn of its own, with no text or photos
    conversation: str | None = Field(None, min_length=1, max_length=200)  # None starts a new one
    place: str | None = Field(None, max_length=200)
    date: Day = None
    answer_now: bool = False
    unavailable_photos: int = Field(0, ge=0)  # attached to a logged message, but not at hand

    _storable = field_validator("text", "conversation", "place", mode="before")(storable)


class Logged(BaseModel):
    """A message of an earlier dialogue with some other adviser."""

    role: Literal["gardener", "adviser"]
    text: str
