"""Runs turns on worker threads, so that one whose caller has gone is still finished and saved."""

import queue
import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

from ui.service.limits import TryLater

T = TypeVar("T")
_END = object()


class TurnQueue:
    def __init__(self, at_once: int, waiting: int) -> None:
        self._capacity = at_once + waiting
        self._workers = threading.Semaphore(at_once)
        self._changed = threading.Condition()
        self._closed = False
        self.admitted = 0  # running or waiting

    def submit(self, work: Callable[[], Iterator[T]]) -> Iterator[T]:
        """Refuse at once, or give what `work` yields and raises as it goes."""
        with self._changed:
            if self._closed:
                raise TryLater("the clinic is restarting", "shutting_down", 10)
            if self.admitted >= self._capacity:
                raise TryLater("the clinic is busy with other gardeners", "busy", 5)
            self.admitted += 1
        events: queue.SimpleQueue[object] = queue.SimpleQueue()
        # A daemon, or a model server that hangs could keep the process past its shutdown time.
        threading.Thread(target=self._run, args=(work, events.put), daemon=True).start()
        return _relayed(events)  # type: ignore[return-value]

    def refuse_more(self) -> None:
        self._closed = True

    def drain(self, seconds: float) -> bool:
        """Whether every admitted turn has ended in that time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self.admitted, max(0, seconds))

    def _run(self, work: Callable[[], Iterator[T]], tell: Callable[[object], None]) -> None:
        last = _END
        try:
            with self._workers:
                for event in work():
                    tell(event)
        except Exception as error:
            last = error
        finally:
            with self._changed:
                self.admitted -= 1
                self._changed.notify_all()
            tell(last)


def _relayed(events: queue.SimpleQueue[object]) -> Iterator[object]:
    while (event := events.get()) is not _END:
        if isinstance(event, Exception):
            raise event
        yield event
