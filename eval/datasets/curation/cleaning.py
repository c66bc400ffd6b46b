"""An archive without its personal details. No later step, and no server, sees the original."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from eval.benchmarks.photo_files import find_photo
from eval.datasets.curation.archive import Dropped, Message, Thread, read_archive
from eval.datasets.curation.privacy.scrubber import Scrubber
from retrieval.errors import InputError
from retrieval.photos.prepare import prepare_photo
from retrieval.progress import progress_bar
from retrieval.records import write_whole
from retrieval.words import WORD, plain

PHOTOS_PER_THREAD = 10


@dataclass
class Cleaned:
    read: int
    threads: list[Thread] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)


def clean_archive(paths: list[Path], scrubber: Scrubber) -> Cleaned:
    rows = [row for path in paths for row in read_archive(path)]
    cleaned, ids, seen = Cleaned(len(rows)), set[str](), set[object]()
    with progress_bar("Removing personal details", 2 * len(rows)) as advance:
        # All are read before any is cleaned: a name that one thread gives away is known in all.
        names = []
        for row in rows:
            names.append(set() if isinstance(row, str) else _learn(row, scrubber))
            advance(1)
        for number, (row, known) in enumerate(zip(rows, names, strict=True), 1):
            id = "" if isinstance(row, str) else _harmless_id(row.id, known, scrubber)
            id = id or f"row-{number}"
            while id.lower() in ids:
                id = f"{id}-row-{number}"
            ids.add(id.lower())
            if isinstance(row, str):
                cleaned.dropped.append(Dropped(id, row))
            else:
                thread = _scrubbed(row, id, known, scrubber)
                words = " ".join(WORD.findall(plain(" ".join(m.text for m in thread.messages))))
                if words and (words, thread.photos) in seen:
                    cleaned.dropped.append(Dropped(id, "duplicate"))
                else:
                    cleaned.threads.append(thread)
                seen.add((words, thread.photos))
            advance(1)
    return cleaned


def with_photos(thread: Thread, folders: list[Path], out: Path, counts: Counter[str]) -> Thread:
    """Copy its photos under new names and without their metadata: both can tell who and where."""
    copied: list[str] = []
    counts["left_out"] += len(thread.photos[PHOTOS_PER_THREAD:])
    for name in thread.photos[:PHOTOS_PER_THREAD]:
        try:
            photo = prepare_photo(path) if (path := find_photo(name, folders)) else None
        except InputError:
            photo = None
        if photo:
            copied.append(f"images/{thread.id}_{len(copied)}.jpg")
            write_whole(out / copied[-1], photo)
        counts["copied" if photo else "left_out"] += 1
    return replace(thread, photos=tuple(copied))


def _learn(thread: Thread, scrubber: Scrubber) -> set[str]:
    return scrubber.learn(
        [message.text for message in thread.messages], thread.people, thread.title
    )


def _scrubbed(thread: Thread, id: str, known: set[str], scrubber: Scrubber) -> Thread:
    return replace(
        thread,
        id=id,
        messages=tuple(Message(m.role, scrubber.scrub(m.text, known)) for m in thread.messages),
        title=scrubber.scrub(thread.title, known, is_message=False),
        state=scrubber.scrub_place(thread.state, known),
        county=scrubber.scrub_place(thread.county, known),
        people=(),
    )


def _harmless_id(id: str, known: set[str], scrubber: Scrubber) -> str:
    """The id, unless it is made of a name, an address or a phone number, or is unfit for a file."""
    id = re.sub(r"\s+", "_", id.lstrip("#"))
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,79}", id, re.A):
        return ""
    words = " ".join(re.findall(r"[A-Za-z]+|\d+", id))
    opaque = re.fullmatch(r"[\da-f-]{16,}", id)
    named = not opaque and any(scrubber.finds_any(text, known) for text in (words, words.title()))
    return "" if named else id
