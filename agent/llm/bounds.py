"""A reply's bounds in time and size. An HTTP timeout alone starts again with each byte."""

import time
from collections.abc import Iterator
from typing import Any

import openai

from agent.llm.errors import ServerFault
from retrieval.records import MEGABYTE

TIMEOUTS_FOR_A_REPLY = 3
MAX_BODY = 64 * MEGABYTE  # a streamed token takes about 250 bytes


def bounded_client(timeout: float) -> openai.DefaultHttpxClient:
    def bound(response: Any) -> None:
        read, deadline = response.iter_bytes, time.monotonic() + TIMEOUTS_FOR_A_REPLY * timeout

        def read_within_bounds(chunk_size: int | None = None) -> Iterator[bytes]:
            size = 0
            for chunk in read(chunk_size):
                if time.monotonic() > deadline:
                    raise ServerFault("its answer did not end in time")
                if (size := size + len(chunk)) > MAX_BODY:
                    raise ServerFault(f"its reply was larger than {MAX_BODY // MEGABYTE} MB")
                yield chunk

        # Not a stream class of our own: which HTTP library the SDK uses depends on its version.
        response.iter_bytes = read_within_bounds

    return openai.DefaultHttpxClient(event_hooks={"response": [bound]})
