"""Figures from judges' score files: the reference scripts', or our own judgements.jsonl."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from eval.benchmarks.fields import Record, optional
from eval.judges.aggregate import Scoreboard, Summary
from eval.judges.rubrics import NEED_GOLD_FACTS, TASKS, checked_scores
from eval.runner.folder import JUDGEMENTS
from eval.runner.run import Result, read_manifest
from retrieval.errors import InputError
from retrieval.records import read_records

_SCORE_FILES = ("score_*.json*", "*_eval.json", JUDGEMENTS)
_SAYS_FAILED = re.compile(r"\W*(\w+\W+){0,3}(error|failed|exception)", re.I)


def score_files(paths: Sequence[Path], subject: str | None = None) -> Summary:
    """The files of several judges on the same answers make an ensemble."""
    files = {file: list(_judgements(file)) for path in paths for file in _files_in(path)}
    subjects = sorted({line["subject"] for lines in files.values() for line in lines} - {""})
    if subject not in subjects if subject else len(subjects) > 1:
        raise InputError(f"these files score {', '.join(subjects)}; choose one with --subject")
    files = {
        file: chosen
        for file, lines in files.items()
        if (chosen := [line for line in lines if not subject or line["subject"] == subject])
    }
    seen: Counter[object] = Counter()
    for line in (line for lines in files.values() for line in lines):
        line["repeat"] = seen[line["row"], line["judge"]]
        seen[line["row"], line["judge"]] += 1
    summary = Scoreboard(line for lines in files.values() for line in lines).summary()
    judged = [line for lines in files.values() for line in lines if "decision_accuracy" in line]
    if judged:
        right = sum(line["decision_accuracy"] for line in judged)
        summary["decision_accuracy"] = round(right / len(judged), 4)
    by_file = {str(file): Scoreboard(lines).figures() for file, lines in files.items()}
    return summary | {"by_file": by_file}


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if not (files := sorted(file for name in _SCORE_FILES for file in path.rglob(name))):
        raise InputError(f"{path}: holds no file named like {' or '.join(_SCORE_FILES)}")
    return files


def _judgements(path: Path) -> Iterator[Result]:
    if path.name == JUDGEMENTS and path.with_name("manifest.json").is_file():
        read_manifest(path.parent)  # refuses a newer version's
    records = read_records(path)
    if isinstance(records[0].get("results"), list):  # the MMMT scripts' output
        records = [record for record in records[0]["results"] if isinstance(record, dict)]
    tasks = [_task_of(record) for record in records]
    if not (usual := next(filter(None, tasks), None)) and not any("score" in r for r in records):
        raise InputError(f"{path}: holds no judge's scores")
    occurrences: Counter[str] = Counter()
    for number, (record, task) in enumerate(zip(records, tasks, strict=True)):
        try:
            id = optional(record, "id") or optional(record, "source_id") or f"{path}:{number}"
            judge = optional(record, "judge") or optional(record, "jugde") or path.parent.name
            label = {"judge": judge, "subject": optional(record, "subject_name")}
        except ValueError as error:
            raise InputError(f"{path}, row {number}: {error}") from error
        occurrences[id] += 1  # MMMT's ids repeat
        place = str(record["row"] if "row" in record else occurrences[id])
        yield label | {"row": (task or usual, id, place)} | _verdict(record, task)


def _scores_in(record: Record) -> Record:
    scores = record.get("score", record.get("scores", record))
    return scores if isinstance(scores, dict) else {}


def _task_of(record: Record) -> str | None:
    named = next((task for task in TASKS if set(TASKS[task]) & set(_scores_in(record))), None)
    return named or next((task for task in TASKS if task == record.get("task")), None)


def _verdict(record: Record, task: str | None) -> Result:
    raw = _scores_in(record)
    if not task or "error" in record:
        return {"error": "the file has no scores for it"}
    try:
        names = [name for name in TASKS[task] if name in raw or name not in NEED_GOLD_FACTS]
        scores = checked_scores(raw, names)
    except ValueError as error:
        return {"error": str(error)}
    # The MMMT scripts write a judge's failure as zeros, with "spurious".
    worst = all(value == (name == "spurious") for name, value in scores.items())
    if task == "dialogue" and worst and _SAYS_FAILED.match(str(raw.get("explanation"))):
        return {"error": "the judge failed, and the file has zeros for it"}
    decided = raw.get("decision_accuracy")
    return {"scores": scores} | ({"decision_accuracy": decided} if decided in (0, 1) else {})
