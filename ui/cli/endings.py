"""How a command ends when it cannot finish: one line on standard error, and a status."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import typer

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
_KEPT = "interrupted; what was finished is kept"


def exit_status(command: Callable[[], int | None]) -> int:
    """Run a command. Only a defect of ours leaves it as a traceback."""
    from retrieval.errors import ClinicError, InputError

    try:
        status = command() or 0
        sys.stdout.flush()  # here, a full disk or a closed pipe can still be reported
    except ClinicError as error:
        return _say(str(error), BAD_INPUT if isinstance(error, InputError) else FAILED)
    except typer.TyperException as error:
        return _say(_misuse(error), error.exit_code)
    except BrokenPipeError:  # the reader has all that it wanted
        return _say("", FAILED)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _say(f"{place}{error.strerror or error}", FAILED)
    except MemoryError:
        return _say("out of memory", FAILED)
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    return _say(_KEPT, status) if status == INTERRUPTED else status


def leave(status: int) -> None:
    if status == INTERRUPTED:
        os._exit(status)  # Python would wait for threads whose requests may take minutes
    sys.exit(status)


@contextmanager
def abrupt_ctrl_c() -> Iterator[None]:
    """The graph would first wait for its model's reply. A turn is stored whole or not at all."""

    def stop(*_: object) -> None:
        show_cursor = "\x1b[?25h\n" if os.isatty(2) else ""
        os.write(2, f"{show_cursor}plantclinic: {_KEPT}\n".encode())
        leave(INTERRUPTED)

    before = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, before if before is signal.SIG_IGN else stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _misuse(error: typer.TyperException) -> str:
    cause, context = error.format_message().rstrip("."), getattr(error, "ctx", None)
    # With no message, the parser has just shown the help.
    return f"{cause} (see `{context.command_path} --help`)" if cause and context else cause


def _say(cause: str, status: int) -> int:
    try:
        sys.stdout.flush()
    except OSError:  # or Python would try again as it exits, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if cause:
        with suppress(OSError):
            print("plantclinic:", *cause.split(), file=sys.stderr)
    return status
