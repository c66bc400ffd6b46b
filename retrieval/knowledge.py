"""The handbook with its indexes, each built when first used."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from retrieval.encoders import BATCH, Encoder, Vectors
from retrieval.handbook.book import Handbook
from retrieval.handbook.looks import LooksSearch
from retrieval.handbook.names import NameFinder
from retrieval.handbook.notes import NoteSearch
from retrieval.handbook.profiles import Profiles
from retrieval.handbook.wording import WordingSearch

REMEMBERED_TEXTS = 4000


class RememberingEncoder:
    """Several steps of a turn, and later turns, ask for the same texts."""

    def __init__(self, encoder: Encoder) -> None:
        self.name = encoder.name
        self._encoder = encoder
        self._vectors: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) > BATCH:  # an index being built
            return self._encoder.encode(texts)
        with self._lock:
            if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
                self._vectors.update(zip(new, self._encoder.encode(new), strict=True))
            vectors = np.array([self._vectors[text] for text in texts])
            while len(self._vectors) > REMEMBERED_TEXTS:
                self._vectors.popitem(last=False)
        return vectors

    def knows(self, word: str) -> bool:
        return self._encoder.knows(word)

    def fits(self, text: str) -> bool:
        return self._encoder.fits(text)


class Knowledge:
    def __init__(self, book: Handbook, encoder: Encoder, cache: Path) -> None:
        self.book = book
        self.encoder = RememberingEncoder(encoder)
        self.names = NameFinder(book)
        self.profiles = Profiles(book)
        self._cache = cache

    @cached_property
    def wording(self) -> WordingSearch:
        return WordingSearch(self.book, self.names, self.encoder, self._cache)

    @cached_property
    def notes(self) -> NoteSearch:
        return NoteSearch(self.book, self.encoder, self._cache)

    @cached_property
    def looks(self) -> LooksSearch:
        return LooksSearch(self.book, self.encoder, self._cache)
