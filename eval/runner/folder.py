"""A finished run, as the later stages read it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from eval.runner.journal import Result, read_lines
from eval.runner.run import RUN_VERSION, digest, read_manifest
from retrieval.errors import InputError, refuse_newer
from retrieval.records import read_records

PREDICTIONS = "predictions.jsonl"
GOLD = "gold.jsonl"  # MMMT's dialogues and labels, apart from what was predicted
SUMMARY = "summary.json"
JUDGE_CACHE = "judge-cache.jsonl"  # every judge's replies, by a hash of the request
JUDGEMENTS = "judgements.jsonl"  # those of the latest ensemble
SCORES = "scores.json"


@contextmanager
def damage_in(folder: Path) -> Iterator[None]:
    """Around all that reads a run's records: any file of it may have been cut or edited."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        fault = f"a record has no {error}" if isinstance(error, KeyError) else error
        message = f"{folder}: damaged ({fault}); run its command again into a new folder"
        raise InputError(message, "not_a_run") from error


def read_samples(folder: Path, manifest: dict[str, Any]) -> Iterator[Result]:
    """Each row's prediction or failure, with its gold, in row order."""
    gold, count = read_lines(folder / GOLD), 0
    for _, prediction in read_lines(folder / PREDICTIONS):
        _, beside = next(gold, (0, {"row": prediction.get("row")}))
        if beside["row"] != prediction.get("row"):
            break
        count += 1
        yield beside | prediction
    if count != manifest.get("rows", count):
        raise InputError(f"{folder}: rows are missing; run its command again", "not_a_run")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest = read_manifest(path)
        if not (path / SUMMARY).is_file() or not (path / PREDICTIONS).is_file():
            raise InputError(f"{path}: this run has not ended; run its command again", "not_a_run")
        self.summary = read_records(path / SUMMARY)[0]

    def samples(self) -> Iterator[Result]:
        return read_samples(self.path, self.manifest)

    @cached_property
    def predictions_digest(self) -> str:
        return digest([self.path / PREDICTIONS])

    @property
    def scores_are_stale(self) -> bool:
        """The answers changed after they were judged."""
        return bool(self._scores) and self._scores["predictions"] != self.predictions_digest

    @property
    def scores(self) -> dict[str, Any] | None:
        return self._scores if self._scores and not self.scores_are_stale else None

    def judgements(self) -> Iterator[Result]:
        if not self.scores:
            return
        count = 0
        for _, judgement in read_lines(self.path / JUDGEMENTS):
            count += "judge" in judgement
            yield judgement
        if count < self.scores["judgements"]["asked"]:
            raise InputError(f"{self.path}: judgements are missing; judge it again", "not_a_run")

    @cached_property
    def _scores(self) -> dict[str, Any]:
        path = self.path / SCORES
        scores = read_records(path)[0] if path.is_file() else {}
        refuse_newer(path, scores.get("format_version"), RUN_VERSION)
        return scores
