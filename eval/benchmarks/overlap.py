"""The one test of whether a conversation is a benchmark's, for every fit and index."""

from collections.abc import Iterable

from retrieval.words import opening_words


def thread_of(id: str) -> str:
    """Several cuts of one thread are numbered, as in #123~2."""
    return id.strip().lstrip("#").partition("~")[0]


class Taken:
    """Conversations, each given as its id and its first message."""

    def __init__(self, conversations: Iterable[tuple[str, str]]) -> None:
        self._marks = {mark for id, text in conversations for mark in _marks(id, text)}

    def holds(self, id: str, text: str) -> bool:
        return not self._marks.isdisjoint(_marks(id, text))


def _marks(id: str, text: str) -> set[tuple[str, str]]:
    marks = {"thread": thread_of(id), "opening": opening_words(text)}
    return {(kind, mark) for kind, mark in marks.items() if mark}
