"""Choose the examples to train on, and account for every row and photo left out."""

import io
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PIL import Image

from agent.steps.intake import MAX_PHOTOS
from eval.benchmarks.overlap import Taken
from eval.runner.run import digest
from eval.training.lora.examples import Example
from retrieval.errors import InputError
from retrieval.photos.prepare import prepare_photo, shrink
from retrieval.progress import progress_bar
from retrieval.records import write_whole

# About 4,000 tokens. A longer example is left out, since cutting it would cut the answer.
MAX_CHARACTERS = 16_000
MAX_ASPECT = 100  # Qwen's processor raises on a sliver


def usable(
    rows: list[Example], tests: list[Example], drop_overlap: bool, store: Path, photo_size: int
) -> tuple[list[Example], dict[str, int]]:
    """The examples, with their photos prepared in `store`, and the count left out by reason."""
    taken = Taken((test.id, test.opening) for test in tests)
    shared = [row for row in rows if taken.holds(row.id, row.opening)]
    if shared and not drop_overlap:
        raise InputError(
            f"{shared[0].source}: conversation {shared[0].id} is in the test data, as are "
            f"{len(shared):,} of {len(rows):,} rows in all; --drop-overlap leaves them out",
            "overlap",
        )
    left_out = Counter(in_test_data=len(shared))
    kept = []
    for row in rows:
        if taken.holds(row.id, row.opening):
            continue
        if not row.answer:
            left_out["no_answer"] += 1
        elif len(row.question + row.answer) > MAX_CHARACTERS:
            left_out["too_long"] += 1
        else:
            kept.append(row)
    examples = [row for row in with_photos(kept, store, photo_size) if not row.is_blind]
    left_out["no_usable_photo"] = len(kept) - len(examples)
    if not examples:
        advice = "; name their folder with --photos" if left_out["no_usable_photo"] else ""
        raise InputError(f"no example is left to train on ({in_words(+left_out)}){advice}")
    return examples, dict(+left_out)


def in_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{reason.replace('_', ' ')}: {n:,}" for reason, n in counts.items())


def with_photos(examples: list[Example], store: Path, size: int) -> list[Example]:
    """Each photo is prepared once, as for a server, and not again in each epoch or on resuming."""
    sources = list(dict.fromkeys(path for example in examples for path in example.photos))
    prepared: dict[Path, Path | None] = {}
    pool = ThreadPoolExecutor(min(16, os.cpu_count() or 1))
    try:
        with progress_bar("Photos", len(sources), quiet=len(sources) < 200) as advance:
            results = pool.map(lambda source: _prepared(source, store, size), sources)
            for source, path in zip(sources, results, strict=True):
                prepared[source] = path
                advance(1)
    finally:
        pool.shutdown(cancel_futures=True)

    def changed(example: Example) -> Example:
        photos = [path for source in example.photos if (path := prepared[source])][:MAX_PHOTOS]
        lost = example.lost_photos + len(example.photos) - len(photos)
        return replace(example, photos=tuple(photos), lost_photos=lost)

    return [changed(example) for example in examples]


def _prepared(source: Path, store: Path, size: int) -> Path | None:
    try:
        path = store / f"{digest([source])}-{size}.jpg"
        if path.exists():
            return path
        jpeg = prepare_photo(source)
    except InputError:
        return None
    with Image.open(io.BytesIO(jpeg)) as image:
        if max(image.size) > MAX_ASPECT * min(image.size):
            return None
        if max(image.size) > size:
            smaller = io.BytesIO()
            shrink(image, size).save(smaller, "JPEG", quality=92)
            jpeg = smaller.getvalue()
    try:
        write_whole(path, jpeg)
    except OSError as error:
        raise InputError(f"{store}: cannot keep photos ({error.strerror})", "unwritable") from error
    return path
