"""Count the tokens of every model call made within a block, however deep."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_METER: ContextVar[Counter[str] | None] = ContextVar("meter", default=None)


@contextmanager
def metered() -> Iterator[Counter[str]]:
    meter: Counter[str] = Counter()
    earlier = _METER.set(meter)
    try:
        yield meter
    finally:
        _METER.reset(earlier)


def count_tokens(input: int, output: int) -> None:
    if (meter := _METER.get()) is not None:
        meter.update(input=input, output=output)
