"""Carries on a consultation for a client that sends the whole dialogue each time.

As a logged history, our earlier questions would be another adviser's: "2" would pick no choice, and
they might be asked again. So the state after each reply is remembered for a while, in memory. Where
it is not (a restart, another replica), the embedded engine, which always says the same, plays the
dialogue again. Only what is left goes in as a history.
"""

import datetime
import hashlib
import json
import threading
import time
from collections.abc import Generator
from dataclasses import dataclass

from agent import InputError, Logged, Reply, Turn, Upload
from agent.desk import Desk, Progress, Unsaved, outcome
from agent.steps.intake import MAX_PHOTOS

REMEMBERED_SECONDS = 3000
REMEMBERED_BYTES = 200 * 10**6
MOST_REPLAYED = 20


class Said(Logged):
    photos: list[Upload]


@dataclass
class Dialogue:
    messages: list[Said]  # by turns, from the gardener's first to the gardener's latest
    place: str | None
    date: datetime.date | None

    def turn(self, said: Said, photos: list[Upload] | None = None) -> Turn:
        uploads = said.photos if photos is None else photos
        return Turn(text=said.text, uploads=uploads, place=self.place, date=self.date)

    def key(self, length: int) -> bytes:
        """Of the first messages. Whoever can make it has all that its state was made from."""
        parts = [
            [said.text.split(), [hashlib.sha256(photo.data).hexdigest() for photo in said.photos]]
            for said in self.messages[:length]
        ]
        return hashlib.sha256(json.dumps([self.place, str(self.date), parts]).encode()).digest()


@dataclass
class _Memory:
    after: Unsaved
    size: int
    made: float


class Dialogues:
    def __init__(self, desk: Desk, replayable: bool) -> None:
        self._desk, self._replayable = desk, replayable
        self._memories: dict[tuple[bytes, str], _Memory] = {}  # the oldest first
        self._size = 0
        self._lock = threading.Lock()

    def go_on(self, dialogue: Dialogue) -> Generator[Progress, None, Reply]:
        *earlier, latest = dialogue.messages
        before = (self._recall(dialogue) or self._replay(dialogue)) if earlier else Unsaved()
        if before:
            steps = self._desk.stream_unsaved(dialogue.turn(latest), (), before)
        else:
            shown = [photo for said in dialogue.messages for photo in said.photos]
            turn = dialogue.turn(latest, shown[-max(MAX_PHOTOS, len(latest.photos)) :])
            steps = self._desk.stream_unsaved(turn, earlier, Unsaved())
        state, after = yield from steps
        self._remember((dialogue.key(len(dialogue.messages)), state["reply"].utterance), after)
        return state["reply"]

    def _recall(self, dialogue: Dialogue) -> Unsaved | None:
        key, answer = dialogue.key(-2), dialogue.messages[-2]
        with self._lock:
            replies = [(words, m) for (asked, words), m in self._memories.items() if asked == key]
        return next((m.after for words, m in reversed(replies) if _holds(answer, words)), None)

    def _replay(self, dialogue: Dialogue) -> Unsaved | None:
        asked, answers = dialogue.messages[:-1:2], dialogue.messages[1::2]
        if not self._replayable or len(asked) > MOST_REPLAYED:
            return None
        so_far = Unsaved()
        for said, answer in zip(asked, answers, strict=True):
            try:
                state, so_far = outcome(self._desk.stream_unsaved(dialogue.turn(said), (), so_far))
            except InputError:  # we would not have replied to it
                return None
            if not _holds(answer, state["reply"].utterance):
                return None
        return so_far

    def _remember(self, key: tuple[bytes, str], after: Unsaved) -> None:
        size = 5 * len(json.dumps(after.state)) + sum(map(len, after.photos.values()))
        with self._lock:
            self._size += size - (self._memories.pop(key).size if key in self._memories else 0)
            self._memories[key] = _Memory(after, size, time.monotonic())
        self.forget_old()

    def forget_old(self) -> None:
        since = time.monotonic() - REMEMBERED_SECONDS
        with self._lock:
            while self._memories:
                key, oldest = next(iter(self._memories.items()))
                if self._size < REMEMBERED_BYTES and oldest.made > since:
                    return
                self._size -= self._memories.pop(key).size


def _holds(answer: Said, utterance: str) -> bool:
    """Clients trim what we sent, and we add choices and sources to it."""
    return " ".join(utterance.split()) in " ".join(answer.text.split())
