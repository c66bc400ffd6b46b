"""The files that curation writes."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from eval.datasets.asking import Asker
from eval.datasets.curation.archive import Dropped, Thread
from eval.datasets.curation.labels import Labels
from eval.datasets.curation.rewriting import full_question
from eval.datasets.curation.synonyms import Entity
from eval.runner.journal import Journal
from eval.runner.run import claim, digest
from retrieval.errors import InputError, refuse_newer
from retrieval.records import read_records, write_whole

FORMAT_VERSION = 1
CLEANED = "cleaned.json"
DIALOGUES = "dialogues.jsonl"
DROPPED = "dropped.jsonl"
SUMMARY = "summary.json"
TRAIN, BENCHMARK, CONTEXTUAL = "standard_train", "standard_benchmark", "contextual_benchmark"
SPLIT_FILES = (TRAIN, BENCHMARK, CONTEXTUAL)


def mmst_row(thread: Thread) -> dict[str, Any]:
    return {
        "id": thread.id,
        "question": thread.question,
        "answer": thread.answer,
        "images": list(thread.photos),
        "meta_data_state": thread.state,
        "meta_data_county": thread.county,
        "meta_data_asked_time": thread.date,
    }


def labelled_row(
    thread: Thread, answer: str, labels: Labels, entity: Entity, model: str | None
) -> dict[str, Any]:
    question = full_question(thread)
    if labels.is_contextual and (thread.date or thread.county or thread.state):
        place = ", ".join(filter(None, [thread.county, thread.state]))
        question += f" (asked at {thread.date}{', ' if place else ''}{place})"
    return mmst_row(thread) | {
        "question": question,
        "answer": answer,
        "category": labels.category,
        "entity_type": labels.entity_type,
        "entity_name": labels.entity,
        "entity_scientific_name": entity.scientific_name,
        "entity_common_names": entity.other_names,
        "location_related": labels.depends_on_place,
        "time_related": labels.depends_on_time,
        "answer_by": "expert" if answer == thread.answer else "model, from the expert's",
        "labels": "model-labelled",
        "labelled_by": model,
    }


def write_rows(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    if path.suffix == ".jsonl":
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    else:
        text = json.dumps(list(rows), indent=1, ensure_ascii=False) + "\n"
    write_whole(path, text.encode(errors="replace"))


def write_dropped(out: Path, dropped: list[Dropped]) -> dict[str, int]:
    """Ids and reasons, and none of the text. Returns the count of each reason."""
    write_rows(out / DROPPED, map(asdict, dropped))
    return dict(Counter(row.reason for row in dropped).most_common())


def begin(out: Path, kind: str, archives: list[Path], ask: Asker | None) -> None:
    """Claim `out`, before anything in it changes: a model's work there may have cost hours."""
    if (out / SUMMARY).is_file() and read_summary(out).get("kind") != kind:
        raise InputError(f"{out}: holds another command's files; choose another --out")
    if any(out.resolve() in path.resolve().parents for path in archives):
        raise InputError(
            f"{out}: holds the archive itself, with its personal details; choose another --out"
        )
    manifest = {"command": kind, "archive": digest(archives)}
    labelling = ask.described if ask else {}
    saved = (path for path in out.glob("steps/*/results.jsonl") if path.parent.name != "links")
    claim(out, manifest | labelling, any(Journal(path).finished for path in saved))
    for name in (SUMMARY, *(f"{name}.json" for name in SPLIT_FILES)):
        (out / name).unlink(missing_ok=True)


def read_summary(folder: Path) -> dict[str, Any]:
    summary = read_records(folder / SUMMARY)[0]
    refuse_newer(folder, summary.get("format_version"), FORMAT_VERSION)
    return summary
