"""Replies and tables as a terminal shows them."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import chain
from textwrap import shorten
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from ui.sources import origin, source_lines

if TYPE_CHECKING:  # importing the agent would slow every --help
    from agent.lookup import Result
    from agent.reply import Reply


def show_turn(events: Iterator["str | Reply"], with_trail: bool) -> None:
    console = _console()
    first = next(events)  # before the live display, which would garble a first run's progress bar
    with Live(console=console, transient=True) as live:
        for event in chain([first], events):
            if isinstance(event, str):
                live.update(_styled(event))
            else:
                reply = event
    console.print(_styled(reply.utterance))
    if reply.choices:
        console.print()
    for number, choice in enumerate(reply.choices, 1):
        console.print(_printable(f"  {number}. {choice}"))
    if lines := source_lines(reply.citations):
        console.print(_printable("\n  ".join(["\nSources:", *lines])), style="dim", soft_wrap=True)
    for step in reply.trail if with_trail else []:
        scores = ", ".join(f"{name} {score:g}" for name, score in step.scores.items())
        heading = f"{step.step.capitalize()} ({scores})" if scores else step.step.capitalize()
        console.print(_printable(f"\n{heading}:\n{step.text}"), style="dim")
    notes = _console(stderr=True)
    for warning in reply.warnings:
        notes.print(f"Note: {warning}", style="yellow")
    command = f'plantclinic ask --conversation {shlex.quote(reply.conversation)} "…"'
    hurry = ' (or say "Just answer")' if reply.decision == "Clarify" else ""
    notes.print(_printable(f"\nTo reply{hurry}: {command}"), style="dim", soft_wrap=True)


def show_results(results: Sequence["Result"]) -> None:
    console = _console()
    for number, r in enumerate(results, 1):
        about = filter(None, [r.state, r.date, *origin(r), None if r.url else r.source])
        title = ": ".join(filter(None, [r.title, r.heading]))
        console.print(_printable(f"{number}. {title} ({r.score:.2f})"), style="bold")
        console.print(_printable(", ".join(about)), style="dim", soft_wrap=True)
        console.print(_printable(shorten(r.text, 500, placeholder=" …")), end="\n\n")


def show_note(note: str) -> None:
    _console(stderr=True).print(_printable(note), soft_wrap=True)


def show_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = Table(*headings, title=title, box=box.SIMPLE_HEAD, title_justify="left")
    for column in table.columns:
        column.overflow = "fold"  # a path that is cut short is of no use
    for row in rows:
        table.add_row(*(_printable(_cell(value)) for value in row))
    _console().print(table)


def _console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    console.width = min(console.width, 100) if console.is_terminal else 100
    return console


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " to ".join(map(_cell, value))
    return "–" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def _printable(text: str) -> str:
    """A model's text must not drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def _styled(markdown: str) -> Text:
    parts = _printable(markdown).split("**")
    return Text.assemble(*((part, "bold" if at % 2 else "") for at, part in enumerate(parts)))
