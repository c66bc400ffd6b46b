"""Runs turns on worker threads, so that one whose caller has gone is still finished and saved."""

import queue
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ui.service.limits import TryLater

T = TypeVar("T")
_END = object()


class TurnQueue:
    def __init__(self, at_once: int, waiting: int) -> None:
        self._capacity = at_once + waiting
        self._workers = threading.Semaphore(at_once)
        self._lock = threading.Lock()
        self._turns: set[queue.SimpleQueue[Any]] = set()  # each one's events
        self._closed = False

    @property
    def admitted(self) -> int:
        """How many turns are running or waiting."""
        return len(self._turns)

    def submit(self, work: Callable[[], Iterator[T]]) -> Iterator[T]:
        """Refuse at once, or give what `work` yields and raises as it goes."""
        events: queue.SimpleQueue[Any] = queue.SimpleQueue()
        with self._lock:
            self.check_open()
            if self.admitted >= self._capacity:
                raise TryLater("the clinic is busy with other gardeners", "busy", 5)
            self._turns.add(events)
        # A daemon, or a model server that hangs could keep the process past its shutdown time.
        threading.Thread(target=self._run, args=(work, events), daemon=True).start()
        return _relayed(events)

    def check_open(self) -> None:
        if self._closed:
            raise _restarting()

    def refuse_more(self) -> None:
        with self._lock:
            self._closed = True

    def abandon(self) -> None:
        """Tell those who still wait that no reply will come."""
        for events in self._turns.copy():
            events.put(_restarting())

    def _run(self, work: Callable[[], Iterator[T]], events: queue.SimpleQueue[Any]) -> None:
        last = _END
        try:
            with self._workers:
                for event in work():
                    events.put(event)
        except Exception as error:
            last = error
        finally:
            self._turns.remove(events)
            events.put(last)


def _relayed(events: queue.SimpleQueue[Any]) -> Iterator[Any]:
    while (event := events.get()) is not _END:
        if isinstance(event, Exception):
            raise event
        yield event


def _restarting() -> TryLater:
    return TryLater("the clinic is restarting", "shutting_down", 10)
