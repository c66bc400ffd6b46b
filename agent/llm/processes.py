"""Child processes that do not outlive their parent."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

from retrieval.errors import InputError

GRACE_SECONDS = 30.0
PR_SET_PDEATHSIG = 1
_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]

Process = subprocess.Popen[bytes]


def start(
    command: Sequence[str],
    environment: dict[str, str],
    output: IO[Any] | int | None = None,
    detached: bool = False,
) -> Process:
    """A `detached` child leads a process group, so that its workers can be stopped with it."""
    try:
        return subprocess.Popen(
            command,
            env=os.environ | environment,
            stdin=subprocess.DEVNULL if detached else None,
            stdout=output,
            stderr=subprocess.STDOUT if detached else None,
            start_new_session=detached,
            preexec_fn=_ending_with_parent(),
        )
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error


def stop(processes: Sequence[Process]) -> None:
    """Ask, wait, then kill. A further Ctrl-C cuts the wait short, but never the killing."""
    deadline = time.monotonic() + GRACE_SECONDS

    def hurry(*_: object) -> None:
        nonlocal deadline
        deadline = 0

    with _handling(hurry):
        for process in processes:
            process.terminate()
        while any(p.poll() is None for p in processes) and time.monotonic() < deadline:
            time.sleep(0.05)
        for process in processes:
            if sys.platform != "win32":  # a crashed server's workers would keep their GPUs
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()


@contextmanager
def signals_unwind() -> Iterator[None]:
    """Let SIGTERM and SIGHUP run `finally` blocks, as Ctrl-C does."""
    with _handling(lambda number, _: sys.exit(128 + number)):
        yield


@contextmanager
def _handling(handler: Callable[[int, Any], None]) -> Iterator[None]:
    heeded = [number for number in _ENDINGS if signal.getsignal(number) != signal.SIG_IGN]  # nohup
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def _ending_with_parent() -> Callable[[], object] | None:
    """Linux can signal the child even after `kill -9` of the parent."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
