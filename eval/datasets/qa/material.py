"""Passages as the model is shown them: where they are from, their text and their pictures."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from eval.datasets.qa.model import Recipe
from retrieval.documents.model import Picture
from retrieval.documents.read import read_documents
from retrieval.errors import InputError
from retrieval.library.model import Stored

MAX_PICTURES = 4  # in one request, which is what servers are usually set to take

_Place = tuple[int | None, str]


@dataclass(frozen=True)
class Shown:
    id: int
    label: str
    text: str
    is_figure: bool
    pictures: tuple[bytes, ...]


class Material:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._lock = threading.Lock()  # PDFium serves one thread at a time
        self._figures_in = lru_cache(maxsize=16)(_figures_in)

    def show(self, passages: Sequence[Stored], room: int = MAX_PICTURES) -> list[Shown]:
        shown = []
        for passage in passages:
            pictures = self._pictures(passage)[:room]
            room -= len(pictures)
            text = passage.text
            if passage.question:
                text = f"(In reply to: {passage.question[:500]})\n{text}"
            if passage.kind == "figure":
                described = text if self._recipe.has("descriptions") else ""
                text = f"(A figure{', attached' if pictures else ''}.) {described}"
            label = ": ".join(filter(None, [passage.title, passage.heading]))
            shown.append(Shown(passage.id, label, text, passage.kind == "figure", pictures))
        return shown

    def _pictures(self, passage: Stored) -> tuple[bytes, ...]:
        if passage.kind != "figure" or not self._recipe.has("images"):
            return ()
        with self._lock:
            figures = self._figures_in(passage.source)
        return tuple(figures.get(_place(passage.page, passage.heading), ()))


def _place(page: int | None, heading: str) -> _Place:
    return page, "" if page else heading


def _figures_in(source: str) -> dict[_Place, list[bytes]]:
    """The library keeps only words, so pictures come from the file, if it is still there."""
    pictures: list[bytes] = []

    def number(picture: Picture) -> str:
        if picture.kind != "figure":
            return ""
        pictures.append(picture.jpeg)
        return str(len(pictures) - 1)

    figures: dict[_Place, list[bytes]] = {}
    with suppress(InputError):
        for document in read_documents(Path(source), number):
            for section in (each for each in document.sections if each.kind == "figure"):
                place = _place(section.page, section.heading)
                figures.setdefault(place, []).append(pictures[int(section.text)])
    return figures
