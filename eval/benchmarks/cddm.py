"""CDDMBench: score diagnoses by their keywords, and save answers to the knowledge questions."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from eval.benchmarks.fields import Record, required
from eval.benchmarks.overlap import Taken
from eval.benchmarks.photo_files import find_photo, path_parts, photo_folders
from eval.benchmarks.rows import read_rows
from eval.benchmarks.single_turn import Item, answer_all, one_off
from eval.benchmarks.tally import Summary, account, answered, conclude, share, without_replies
from eval.runner.plan import Run
from eval.runner.run import Result

PUBLISHED_ROWS = (3963, 20)  # diagnosis, knowledge
KEYWORDS = ("crop", "disease")


def evaluate_cddm(data: Path, run: Run) -> Summary:
    folders = photo_folders(data, run.photos, "dataset/images")
    items = read_rows([data], lambda row: _item(row, folders), run.selection)
    answer_all(run.manifest("cddm", [data], len(items)), items, run, _marks, Taken([]))
    return conclude(run.out, summarize)


def summarize(manifest: dict[str, Any], samples: Iterable[Result]) -> Summary:
    results = without_replies(samples)
    done = answered(results)
    diagnoses = [result for result in done if result["task"] == "diagnosis"]
    return account(results, manifest["subject"], PUBLISHED_ROWS) | {
        "diagnoses": len(diagnoses),
        "knowledge_answers": len(done) - len(diagnoses),
        **{keyword: _scores(diagnoses, keyword) for keyword in KEYWORDS},
    }


def _item(record: Record, folders: list[Path]) -> Item:
    id, image = required(record, "question_id"), required(record, "image")
    gold = {
        "id": id,
        "task": "knowledge" if "knowledge" in id.lower() else "diagnosis",
        "image": image,
        "question": required(record, "question"),
        "expert_answer": required(record, "answer"),
    }
    if gold["task"] == "diagnosis":
        labels = [label.strip() for label in "".join(path_parts(image)[-2:-1]).split(",")]
        if len(labels) != len(KEYWORDS) or not all(labels):
            raise ValueError(f"its image, {image}, is not in a folder named Crop,Disease")
        gold |= dict(zip(KEYWORDS, labels, strict=True))
    return Item(one_off(gold["question"], [find_photo(image, folders)]), gold)


def _marks(result: Result) -> Result:
    if result["task"] != "diagnosis":
        return {}
    return {f"{keyword}_match": _holds(result, "answer", keyword) for keyword in KEYWORDS}


def _holds(result: Result, field: str, keyword: str) -> bool:
    """The official test: a substring in any case, so "pineapple" and "not an apple" both pass."""
    return result[keyword].lower() in result[field].lower()


def _scores(results: list[Result], keyword: str) -> Summary:
    """The official ratio counts hits in all answers, but divides by the references that hold the
    keyword, so it can pass 1. `where_expected` counts both on the same rows."""
    hits = sum(result[f"{keyword}_match"] for result in results)
    expected = [result for result in results if _holds(result, "expert_answer", keyword)]
    return {
        "official": round(hits / len(expected), 4) if expected else None,
        "where_expected": share(
            [result[f"{keyword}_match"] for result in expected],
            [result["image"] for result in expected],
        ),
    }
