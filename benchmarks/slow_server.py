"""A model server on loopback that takes a fixed time over each reply, for the benchmarks."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from tests.scripted_server import ScriptedServer

Span = tuple[float, float]


@contextmanager
def slow_server(
    seconds: float, answer: Callable[[dict[str, Any]], str]
) -> Iterator[tuple[ScriptedServer, list[Span]]]:
    """Yields the server, and the times at which each call began and ended."""
    spans: list[Span] = []

    def slowly(request: dict[str, Any]) -> str:
        began = time.perf_counter()
        time.sleep(seconds)
        spans.append((began, time.perf_counter()))
        return answer(request)

    with ScriptedServer() as server:
        server.will(slowly)
        yield server, spans
