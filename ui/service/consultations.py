"""The one layer that the page and the API call. Ownership and the limits on turns are kept here."""

import hashlib
import logging
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from agent import ClinicError, InputError, Logged, Reply, Settings, Turn
from agent.desk import Desk, Progress, Step
from agent.store.records import Feedback, Receipt, Summary, Transcript
from retrieval.photos.prepare import prepare_photo
from ui.service.limits import Allowance
from ui.service.metrics import Metrics
from ui.service.refusals import as_shown
from ui.service.turn_queue import TurnQueue
from ui.service.visitor import Visitor

Event = Progress | Reply
Work = Callable[[], Generator[Progress, None, Reply]]

log = logging.getLogger("plantclinic")


class Consultations:
    """Failures are `ClinicError`s. What is not the visitor's own is `not_found`."""

    def __init__(self, settings: Settings) -> None:
        self.settings, hosting = settings, settings.hosting
        self.desk = Desk(settings, fallback=True, serving=True)
        self.queue = TurnQueue(hosting.turns_at_once, hosting.turns_waiting)
        self.metrics = Metrics()
        self.metrics.under_way.set_function(lambda: self.queue.admitted)
        self._store = self.desk.store
        self._rate = Allowance(hosting, "turns_per_minute", "messages")
        self._decoding = threading.Semaphore(2)  # a large photo takes a gigabyte to decode

    def stream(
        self,
        visitor: Visitor,
        turn: Turn,
        history: Sequence[Logged] = (),
        key: str | None = None,
    ) -> Iterator[Event]:
        """Yield each step as it begins, the utterance so far as it grows, and at last the reply.

        `turn.conversation` is None, or one that the visitor has. A turn that is sent again with
        the same `key` is not taken again, and gets the same reply.
        """
        receipt = Receipt(key, _digest(turn, history)) if key else None
        with _told_to(visitor):
            if receipt and (reply := self._store.reply_to(visitor.owner, receipt)):
                return iter([reply])
            length = (
                self._store.length(visitor.owner, turn.conversation) if turn.conversation else 0
            )
        if length >= (most := self.settings.hosting.turns_per_conversation):
            message = f"a conversation may have {most} messages; please start a new one"
            raise InputError(message, "conversation_full")

        def work() -> Generator[Progress, None, Reply]:
            try:
                steps = self.desk.stream(turn, history, owner=visitor.owner, receipt=receipt)
                return (yield from steps)["reply"]
            except ClinicError as error:  # perhaps it was this same request that came first
                raced = error.code == "conflict"
                if raced and receipt and (reply := self._store.reply_to(visitor.owner, receipt)):
                    return reply
                raise

        return self.admit(visitor, work, has_photos=bool(turn.photos or turn.uploads))

    def admit(self, visitor: Visitor, work: Work, has_photos: bool) -> Iterator[Event]:
        """Run a turn within the limits, or refuse it at once."""
        arrived = time.monotonic()
        with self._counting_failures():
            self._rate.spend(visitor)
            return self.queue.submit(lambda: self._watch(visitor, work, has_photos, arrived))

    def conversations(self, visitor: Visitor, limit: int = 100, offset: int = 0) -> list[Summary]:
        with _told_to(visitor):
            return self._store.summaries(visitor.owner, limit, offset)

    def transcript(self, visitor: Visitor, conversation: str) -> Transcript:
        with _told_to(visitor):
            return self._store.transcript(visitor.owner, conversation)

    def photo(self, visitor: Visitor, key: str) -> bytes:
        with _told_to(visitor):
            return self._store.photo(visitor.owner, key)

    def preview(self, visitor: Visitor, photo: bytes) -> bytes:
        """The photo as it would be stored, which it is not."""
        self._rate.spend(visitor, 0.25)
        with self._decoding:
            return prepare_photo(photo, "the photo")

    def delete(self, visitor: Visitor, conversation: str) -> None:
        with _told_to(visitor):
            self._store.delete(visitor.owner, conversation)

    def give_feedback(
        self, visitor: Visitor, conversation: str, turn: int, feedback: Feedback
    ) -> None:
        with _told_to(visitor):
            self._store.give_feedback(visitor.owner, conversation, turn, feedback)

    def clean_up(self) -> None:
        days = self.settings.hosting.retention_days
        if days and (count := self._store.expire(days)):
            log.info("deleted %d conversations past their %g days", count, days)

    def close(self) -> None:
        self.desk.close()

    def _watch(
        self, visitor: Visitor, work: Work, has_photos: bool, arrived: float
    ) -> Iterator[Event]:
        steps = work()
        with _told_to(visitor), self._counting_failures(), ExitStack() as intake:
            if has_photos:
                intake.enter_context(self._decoding)
            try:
                while True:
                    if (event := next(steps)) != Step("intake"):
                        intake.close()
                    yield event
            except StopIteration as end:
                reply: Reply = end.value
        seconds = time.monotonic() - arrived
        self.metrics.turns.labels(reply.engine, reply.decision).inc()
        self.metrics.seconds.observe(seconds)
        log.info("turn %d %s %s %.0f ms", reply.turn, reply.engine, reply.decision, seconds * 1000)
        yield reply

    @contextmanager
    def _counting_failures(self) -> Iterator[None]:
        try:
            yield
        except ClinicError as error:
            self.metrics.failures.labels(error.code).inc()
            log.info("turn failed: %s", error.code)  # its message may quote the gardener
            raise
        except Exception as error:
            self.metrics.failures.labels("internal").inc()
            log.exception("turn failed")
            raise ClinicError("something went wrong on our side", "internal") from error


@contextmanager
def _told_to(visitor: Visitor) -> Iterator[None]:
    try:
        yield
    except ClinicError as error:
        raise as_shown(error, visitor.is_local) from None


def _digest(turn: Turn, history: Sequence[Logged]) -> str:
    parts = [
        turn.model_dump_json(exclude={"uploads"}).encode(),
        *(logged.model_dump_json().encode() for logged in history),
        *(upload.data for upload in turn.uploads),
    ]
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
