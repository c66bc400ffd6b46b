"""Run rows into a folder. Each is saved as it ends, and the same call resumes."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from agent.llm.usage import metered
from eval.runner.journal import Journal, Result, Results
from eval.runner.outage import Outage
from eval.runner.pool import work_through
from retrieval.errors import ClinicError, InputError, refuse_newer
from retrieval.progress import progress_bar
from retrieval.records import read_records, write_json

__all__ = ["Result", "digest", "run_rows"]

RUN_VERSION = 1
# After one of these, no other row would fare better.
HOPELESS = ("bad_key", "bad_server", "quota", "server_gone", "storage")
SHORT_RUN = 50  # rows; so few are seen through an outage, and get their summary
_KIND = ("benchmark", "command")


def run_rows(
    folder: Path,
    manifest: dict[str, Any],
    rows: int | Sequence[int],
    work: Callable[[int], Result],
    workers: int = 1,
    name: str = "predictions",
    label: str = "Rows",
) -> Sequence[Result]:
    """Results in the rows' order. One that holds "error" failed, and is tried again on a rerun."""
    rows = range(rows) if isinstance(rows, int) else rows
    with locked(folder):
        journal = Journal(folder / f"{name}.jsonl")
        claim(folder, manifest, has_results=bool(journal.finished))
        (folder / "summary.json").unlink(missing_ok=True)  # it marks a run that has ended
        waiting = [row for row in rows if row not in journal.finished]
        outage = Outage()
        with progress_bar(label, len(rows), done=len(rows) - len(waiting)) as advance:

            def save(result: Result) -> None:
                earlier = journal.get(result["row"])
                journal.add(result)
                advance(1)
                if len(waiting) > SHORT_RUN:
                    outage.note(result, earlier)

            work_through(
                waiting, lambda row: {"row": row} | attempt(lambda: work(row)), save, workers
            )
        journal.keep(rows)
    return Results(journal, rows)


def attempt(work: Callable[[], Result]) -> Result:
    """The result or the failure, with the tokens that it took."""
    with metered() as tokens:
        try:
            result = work()
        except ClinicError as error:
            result = failure(error)
    return result | {"tokens": dict(tokens)} if tokens else result


def failure(error: ClinicError) -> Result:
    if error.code in HOPELESS:
        raise error
    return {"error": str(error), "error_code": error.code}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            yield
    except Timeout as error:
        raise InputError(f"{folder}: another run is writing here", "run_locked") from error
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}", "unwritable") from error


def claim(folder: Path, manifest: dict[str, Any], has_results: bool) -> None:
    """Write the manifest, unless the folder holds results that were made under another."""
    stamps = {"format_version": RUN_VERSION, "version": version("plantclinic")}
    manifest = json.loads(json.dumps(stamps | manifest))  # as it will read back
    if has_results:
        require_same(folder, read_manifest(folder), manifest)
    elif any((folder / name).exists() for name in ("manifest.json", "summary.json")):
        earlier = read_manifest(folder)  # a mistyped setting may be mended, but nothing else lost
        require_same(folder, *({key: m.get(key) for key in _KIND} for m in (earlier, manifest)))
    write_json(folder / "manifest.json", manifest)


def require_same(folder: Path, earlier: dict[str, Any], wanted: dict[str, Any]) -> None:
    if changed := [key for key in earlier | wanted if earlier.get(key) != wanted.get(key)]:
        message = f"{folder}: holds a run with other {', '.join(changed)}; choose another --out"
        raise InputError(message, "run_mismatch")


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / "manifest.json").is_file():
        raise InputError(f"{folder}: not a run's folder, as it has no manifest.json", "not_a_run")
    manifest = read_records(folder / "manifest.json")[0]
    if not isinstance(saved := manifest.get("format_version"), int):
        raise InputError(f"{folder}: its manifest.json is not a run's", "not_a_run")
    refuse_newer(folder, saved, RUN_VERSION)
    return manifest


def digest(paths: Sequence[Path]) -> str:
    whole = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as file:  # in pieces: a data set's shards run to gigabytes
                whole.update(hashlib.file_digest(file, "sha256").digest())
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    return whole.hexdigest()[:16]


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
