"""Which conversations each fit has seen, as ids alone, so that they can be scored apart."""

import re
from collections.abc import Iterable
from pathlib import Path

from agent.policy.weights import SHIPPED
from eval.benchmarks.overlap import thread_of
from retrieval.errors import InputError, refuse_newer
from retrieval.records import read_records, write_json

FORMAT_VERSION = 1
ENDING = ".rows.json"


def save_tuned_rows(folder: Path, fit: str, ids: Iterable[str]) -> None:
    threads = " ".join(sorted({_thread(id) for id in ids}))
    write_json(folder / f"{fit}{ENDING}", {"format_version": FORMAT_VERSION, "threads": threads})


class TunedRows:
    """Those of the shipped fits, on which the agent was also developed, and of the user's own."""

    def __init__(self, home: Path) -> None:
        files = [*SHIPPED.glob(f"*{ENDING}"), *(home / "weights").glob(f"*{ENDING}")]
        self._threads = {thread for file in files for thread in _read(file)}

    def __contains__(self, id: str) -> bool:
        return _thread(id) in self._threads


def _read(file: Path) -> list[str]:
    saved = read_records(file)[0]
    refuse_newer(file, saved.get("format_version"), FORMAT_VERSION)
    if not isinstance(saved.get("threads"), str):
        raise InputError(f"{file}: lists no threads; refit or delete it", "bad_weights")
    return str(saved["threads"]).split()


def _thread(id: str) -> str:
    """A case may have its source's initials before the thread's number, as in ag179770."""
    return re.sub(r"\s|^[a-z]+(?=\d+$)", "", thread_of(id))
