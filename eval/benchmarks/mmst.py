"""Answer MIRAGE-MMST's single-turn questions, and count the answers that give a listed name."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from eval.benchmarks.mmst_data import Reading, gardeners_words, read_mmst
from eval.benchmarks.name_match import listed_names, mentions
from eval.benchmarks.overlap import Taken
from eval.benchmarks.parquet import data_files
from eval.benchmarks.photo_files import photo_folders
from eval.benchmarks.single_turn import Item, answer_all
from eval.benchmarks.tally import Summary, account, answered, conclude, share, without_replies
from eval.runner.plan import Run
from eval.runner.run import Result
from retrieval.errors import InputError
from retrieval.records import read_records
from retrieval.words import plain

PUBLISHED_ROWS = (8184, 3934)  # standard, contextual
PAPERS_SAMPLING = {"temperature": 0.8, "top_p": 0.95, "max_tokens": 4096}


def evaluate_mmst(data: Path, run: Run, metadata: bool = True) -> Summary:
    if run.bare:
        run = replace(run, settings=run.settings.or_else(**PAPERS_SAMPLING))
    files = data_files(data)
    # The reference repository keeps its samples' photos beside their folder.
    beside = [] if run.photos else ["../sample_images"]
    # The embedded engine can follow no format, and would read the instruction as the gardener's.
    reading = Reading(photo_folders(data, run.photos, *beside), metadata, run.subject != "embedded")
    with tempfile.TemporaryDirectory(prefix="plantclinic-") as scratch:
        items = read_mmst(files, reading, Path(scratch), run.selection)
        if run.settings.examples:
            _require_apart(run.settings.examples, items.values())
        taken = Taken((i.gold["id"], gardeners_words(i.gold["question"])) for i in items.values())
        manifest = run.manifest("mmst", files, len(items)) | {"metadata": metadata}
        answer_all(manifest, items, run, name_marks, taken)
    return conclude(run.out, summarize)


def summarize(manifest: dict[str, Any], samples: Iterable[Result]) -> Summary:
    results = without_replies(samples)
    caveats = [] if manifest["metadata"] else ["time and place were withheld"]
    splits = {
        split: _scores([result for result in results if result["split"] == split])
        for split in ("identification", "management", "other")
    }
    return account(results, manifest["subject"], PUBLISHED_ROWS, *caveats) | {
        "files": manifest["files"],
        "sets": dict(Counter(result["set"] for result in results)),
        "name_match": splits["identification"]["name_match"]["accuracy"],
        "splits": splits,
        "categories": {
            category: _scores([result for result in results if result["category"] == category])
            for category in sorted({result["category"] for result in results})
        },
    }


def _require_apart(examples: Path, items: Iterable[Item]) -> None:
    asked = {plain(gardeners_words(item.gold["question"])): item.gold["id"] for item in items}
    for row, example in enumerate(read_records(examples)):
        if id := asked.get(plain(gardeners_words(str(example.get("question"))))):
            raise InputError(f"{examples}, row {row}: is question {id} of this run; remove it")


def name_marks(result: Result) -> Result:
    """Only the answer's text counts: a bare model has no list of candidates to be credited for."""
    names = listed_names(
        result["entity_name"], result["entity_scientific_name"], result["entity_common_names"]
    )
    question = gardeners_words(result["question"])
    return {
        "name_match": any(mentions(result["answer"], name) for name in names) if names else None,
        "name_in_question": any(mentions(question, name) for name in names),
    }


def _scores(results: list[Result]) -> Summary:
    done = answered(results)
    named = [result for result in done if result["name_match"] is not None]
    words = sum(len(result["answer"].split()) for result in done)
    return {
        "n": len(results),
        "failed": len(results) - len(done),
        "no_listed_name": len(done) - len(named),
        "name_match": share([result["name_match"] for result in named]),
        "name_not_in_question": share(
            [result["name_match"] for result in named if not result["name_in_question"]]
        ),
        "mean_words": round(words / len(done)) if done else None,
    }
