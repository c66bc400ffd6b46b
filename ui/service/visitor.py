"""Who is asking."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Visitor:
    owner: str  # of conversations and photos
    name: str | None = None  # their account, if they have logged in or shown a key
    address: str | None = None  # set where anyone can become a new owner by dropping a cookie
    is_local: bool = False  # the server admits only the machine that it runs on


def visitor_of(request: Any) -> Visitor:
    """From a FastAPI or a Gradio request. The gate has let it in, and said who it is."""
    visitor: Visitor = getattr(request, "request", request).scope["plantclinic.visitor"]
    return visitor
