"""How often a caller may ask."""

import math
import threading
import time

from agent.settings import Hosting
from retrieval.errors import ClinicError
from ui.service.visitor import Visitor

CALLERS_REMEMBERED = 100_000
VISITORS_PER_ADDRESS = 5  # a class or a library shares one


class TryLater(ClinicError):
    """A refusal that waiting cures."""

    def __init__(self, cause: str, code: str, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        unit = "second" if self.seconds == 1 else "seconds"
        super().__init__(f"{cause}; try again in {self.seconds} {unit}", code)


class RateLimit:
    """A token bucket for each caller. A whole minute's allowance may be spent at once."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._size, self._what = per_minute, what
        self._buckets: dict[str, tuple[float, float]] = {}  # the least recently used first
        self._lock = threading.Lock()

    def spend(self, caller: str, amount: float = 1) -> None:
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(caller, (self._size, now))
            left = min(self._size, left + (now - then) * self._size / 60)
            self._buckets[caller] = (left - amount if left >= amount else left, now)
            if len(self._buckets) > CALLERS_REMEMBERED:
                del self._buckets[next(iter(self._buckets))]
        if left < amount:
            cause = f"the limit is {self._size:,} {self._what} a minute"
            raise TryLater(cause, "rate_limited", (amount - left) * 60 / self._size)


class Allowance:
    """One of the settings' rates, as it applies to a visitor."""

    def __init__(self, hosting: Hosting, setting: str, what: str) -> None:
        per_minute = getattr(hosting, setting)
        self._by_owner = RateLimit(per_minute, what)
        self._by_address = RateLimit(VISITORS_PER_ADDRESS * per_minute, what)
        self._binds_locals = setting in hosting.model_fields_set

    def spend(self, visitor: Visitor, amount: float = 1) -> None:
        if self._binds_locals or not visitor.is_local:
            self._by_owner.spend(visitor.owner, amount)
        if visitor.address:
            self._by_address.spend(visitor.address, amount)
