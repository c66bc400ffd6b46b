"""A document as it was read, and the passages that are searched and quoted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

# "figure" and "scan" are a model's words about a picture, so never a quote of the publisher.
Kind = Literal["text", "table", "figure", "scan"]


@dataclass(frozen=True)
class Section:
    """Paragraphs, one a line, or one table with a row a line, under one heading on one page."""

    text: str
    heading: str = ""
    page: int | None = None  # from 1
    kind: Kind = "text"


@dataclass(frozen=True)
class Document:
    id: str  # unique within its file, and the same when other rows of the file change
    title: str
    sections: tuple[Section, ...]
    url: str | None = None  # http or https only
    publisher: str | None = None
    state: str | None = None
    date: str | None = None  # 2024, 2024-07 or 2024-07-02; as written where that is ambiguous
    question: str = ""  # what a past answer replied to: searched, but never quoted as advice


@dataclass(frozen=True)
class Passage:
    text: str  # verbatim. The passages of one long table each hold all of it.
    search_text: str  # what to embed: title, heading and text, within the encoder's window
    heading: str = ""
    page: int | None = None
    kind: Kind = "text"


@dataclass(frozen=True)
class Picture:
    jpeg: bytes
    kind: Literal["figure", "scan"]
    context: str = ""  # the words around it


# Returns "" for a picture that says nothing, such as a logo.
Describe = Callable[[Picture], str]
