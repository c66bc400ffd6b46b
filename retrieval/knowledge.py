"""The handbook with its indexes, each built when first used."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from retrieval.encoders import Encoder, Vectors
from retrieval.handbook.book import Handbook
from retrieval.handbook.looks import LooksSearch
from retrieval.handbook.names import NameFinder
from retrieval.handbook.notes import NoteSearch
from retrieval.handbook.profiles import Profiles
from retrieval.handbook.wording import WordingSearch
from retrieval.index.vectors import encode_cached
from retrieval.remembering import RememberingEncoder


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

    @cached_property
    def checks(self) -> Vectors:
        """The meaning of each cause's yes-or-no question, in the order of `profiles`."""
        return self.vectors([cause.check.ask for cause in self.profiles.causes], "checks")

    def vectors(self, texts: Sequence[str], kind: str) -> Vectors:
        """For texts that every run needs, and so are kept in the cache folder."""
        return encode_cached(self.encoder, texts, self._cache, kind)
