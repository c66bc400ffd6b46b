"""Progress on standard error: a bar in a terminal, a few plain lines in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar(
    label: str, total: int, done: int = 0, quiet: bool = False
) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances the count."""
    began, skipped = time.monotonic(), done
    console = Console(stderr=True, quiet=quiet, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, disable=not console.is_terminal, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)

        def advance(steps: int) -> None:
            nonlocal done
            before, done = done, done + steps
            bar.advance(task, steps)
            if not console.is_terminal and 5 * done // total > 5 * before // total:
                left = (time.monotonic() - began) * (total - done) / (done - skipped)
                estimate = f", about {left / 60:.0f} min left" if left >= 60 else ""
                console.print(f"{label}: {done}/{total}{estimate}")

        yield advance


@contextmanager
def running_count(label: str) -> Iterator[Callable[[str], None]]:
    """For work whose total is not known. Yield a function that says how far it has come."""
    console = Console(stderr=True, highlight=False, markup=False)
    due = time.monotonic()

    def say(count: str) -> None:
        nonlocal due
        status.update(Text(f"{label}: {count}"))
        if not console.is_terminal and time.monotonic() >= due:
            due = time.monotonic() + SECONDS_BETWEEN_LINES
            console.print(f"{label}: {count}")

    with console.status(label) as status:
        yield say
