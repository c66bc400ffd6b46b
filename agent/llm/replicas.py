"""Spread requests over the servers of one model, and let a busy or lost one rest."""

import random
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from langchain_openai import ChatOpenAI

from agent.llm.bounds import bounded_client
from agent.settings import Settings

LONGEST_BACK_OFF = 30.0


@dataclass
class Replica:
    url: str
    chat: ChatOpenAI
    in_flight: int = 0
    last_used: float = 0.0
    rests_until: float = 0.0

    def rest(self, seconds: float) -> None:
        """Every caller keeps away, not only the one that was told to."""
        self.rests_until = max(self.rests_until, time.monotonic() + seconds)


class Replicas:
    def __init__(self, settings: Settings) -> None:
        urls = (settings.base_url or "").split(",")
        self._replicas = [Replica(url, _chat_model(url, settings)) for url in urls]
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._replicas)

    @contextmanager
    def least_busy(self) -> Iterator[Replica]:
        """If all are resting, waits for the first to wake."""
        with self._lock:
            now = time.monotonic()
            replica = min(
                self._replicas, key=lambda r: (max(r.rests_until, now), r.in_flight, r.last_used)
            )
            replica.in_flight, replica.last_used = replica.in_flight + 1, now
        try:
            time.sleep(max(0.0, replica.rests_until - now))
            yield replica
        finally:
            with self._lock:
                replica.in_flight -= 1


def back_off(failures: int, headers: Mapping[str, str], first: float = 0.5) -> float:
    """Seconds to wait: what the server asks for, else a doubling time with jitter."""
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return min(LONGEST_BACK_OFF, first * 2.0**failures) * random.uniform(0.75, 1)


def _chat_model(url: str, settings: Settings) -> ChatOpenAI:
    return ChatOpenAI(
        base_url=url,
        model=settings.model or "",
        # Never left unset, or OPENAI_API_KEY would be sent to whatever server this is.
        api_key=settings.api_key or (lambda: "none"),
        timeout=settings.timeout,
        http_client=bounded_client(settings.timeout),
        max_retries=0,  # the SDK's would stay with one replica, and wait on a spent quota
        use_responses_api=False,
    )
