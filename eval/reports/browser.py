"""The sample browser's data: a small index, and details that are unpacked only when opened."""

import base64
import gzip
import json
from dataclasses import replace
from itertools import chain, zip_longest
from math import ceil
from pathlib import Path
from typing import Any

from eval.reports import wording
from eval.reports.parts import PARTS
from eval.reports.runs import Run
from eval.reports.shapes import Metric, Sample

CHUNK = 200
MAX_SAMPLES = 50_000  # about 150 MB when each has nine rationales
PHOTO_MEGABYTES = 10
LARGEST_THUMBNAIL = 200_000
_PARTS = {part.id: part for part in PARTS}


def browser_data(runs: list[Run]) -> dict[str, Any]:
    total = sum(len(run.samples) for run in runs)
    if total > MAX_SAMPLES:
        runs = [_first_rows(run, MAX_SAMPLES / total) for run in runs]
    photos, numbers = _photos(runs)
    questions: dict[str, int] = {}
    index, details = [], []
    for run in runs:
        for entry in run.entries:
            for sample in entry.samples:
                metrics = _PARTS[sample.part].metrics
                opening = (sample.shown["dialogue"] or [["", ""]])[0][1]
                index.append(
                    {
                        "run": entry.name,
                        "id": sample.id,
                        "question": questions.setdefault(sample.key, len(questions)),
                        "opening": opening.rpartition("User: ")[2][:120],
                        "tags": [_PARTS[sample.part].title]
                        + [f"{facet}: {value}" for facet, value in sample.facets.items()],
                        "outcome": _outcome(sample),
                        "unscored": not sample.failed and None in sample.values.values(),
                        "split": _judges_disagree(sample, metrics),
                    }
                )
                shown = dict(sample.shown)
                shown.update(row=sample.row, scores=_scores(sample, metrics))
                shown["photos"] = [numbers.get((run.name, n)) for n in shown.pop("thumbnails")]
                details.append(shown)
    return {
        "index": _packed(index),
        "samples_left_out": total - len(index),
        "chunk": CHUNK,
        "chunks": [_packed(details[at : at + CHUNK]) for at in range(0, len(details), CHUNK)],
        "photos": photos,
        "photos_left_out": sum(detail["photos"].count(None) for detail in details),
    }


def _first_rows(run: Run, share: float) -> Run:
    """The same rows of like runs, so that they can still be read side by side."""
    entries = [replace(e, samples=e.samples[: ceil(share * len(e.samples))]) for e in run.entries]
    return replace(run, entries=entries)


def _outcome(sample: Sample) -> str:
    return "failed" if sample.failed else {None: "", True: "wrong", False: "right"}[sample.wrong]


def _scores(sample: Sample, metrics: list[Metric]) -> list[str]:
    return [
        f"{metric.label} {wording.number(value, metric)}{'%' * metric.percent}"
        for metric in metrics
        if metric.judged and (value := sample.values.get(metric.key)) is not None
    ]


def _judges_disagree(sample: Sample, metrics: list[Metric]) -> bool:
    """By half the scale or more, on any score."""
    for metric in metrics:
        given = [v for each in sample.by_judge.values() if (v := each.get(metric.key)) is not None]
        low, high = metric.scale or (0, 1)
        if given and max(given) - min(given) >= (high - low) / 2:
            return True
    return False


def _packed(value: object) -> str:
    return base64.b64encode(gzip.compress(json.dumps(value).encode(), 4, mtime=0)).decode()


def _photos(runs: list[Run]) -> tuple[list[str], dict[tuple[str, str], int]]:
    """Each once, errors first and from each run in turn, while there is room."""
    queues = [
        [(run, name) for s in _errors_first(run.samples) for name in s.shown["thumbnails"]]
        for run in runs
    ]
    held: dict[bytes, int] = {}
    numbers, room = {}, PHOTO_MEGABYTES * 1_000_000
    for run, name in filter(None, chain.from_iterable(zip_longest(*queues))):
        if not (jpeg := _thumbnail(run.folder.path, name)):
            continue
        if jpeg not in held and len(jpeg) <= room:
            held[jpeg] = len(held)
            room -= len(jpeg)
        if jpeg in held:
            numbers[run.name, name] = held[jpeg]
    return [base64.b64encode(jpeg).decode() for jpeg in held], numbers


def _errors_first(samples: list[Sample]) -> list[Sample]:
    return sorted(samples, key=lambda sample: not sample.wrong)


def _thumbnail(folder: Path, name: str) -> bytes | None:
    """A run may come from someone else, and must not pull other files into the page."""
    try:
        path = (folder / name).resolve()
        if path.is_relative_to(folder.resolve()) and 0 < path.stat().st_size <= LARGEST_THUMBNAIL:
            return jpeg if (jpeg := path.read_bytes()).startswith(b"\xff\xd8") else None
    except (OSError, ValueError):
        pass
    return None
