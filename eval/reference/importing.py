"""Make a run's folder from the reference scripts' output, so that it can be judged and reported."""

import re
from collections import defaultdict, deque
from pathlib import Path

from agent import ClinicError, InputError
from eval.benchmarks import mmmt, mmst
from eval.benchmarks.fields import Record, read_each
from eval.benchmarks.mmmt_bare import read_reply
from eval.benchmarks.mmmt_data import read_mmmt
from eval.benchmarks.mmst_data import Reading, mmst_item
from eval.benchmarks.parquet import data_files
from eval.benchmarks.photo_files import photo_folders
from eval.benchmarks.row_photos import usable_photos
from eval.benchmarks.tally import conclude
from eval.runner.run import Result, digest, failure, run_rows
from retrieval.records import read_records, read_text

_SAMPLE = re.compile(r"Sample #+([\w~-]+):")
_OUTPUT = re.compile(r"<(output|Finish)>(.*?)(?:</\1>|\Z)", re.S | re.I)
_MMST_COLUMN = re.compile(
    r"id|question|answer|category|history|title|info|images?(_\d)?"
    r"|(entity|meta_data|location_related|time_related).*"
)


def import_answers(path: Path, out: Path, subject: str | None) -> None:
    """An MMST generation file: the benchmark's rows, each with an answer under its model's name."""
    records = read_records(path)
    model = subject or _only_model(path, records)
    if not any(model in record for record in records):
        raise InputError(f"{path}: has no answers under {model}")
    near = ("../sample_images", "../../sample_images")  # where the reference keeps its samples'
    reading = Reading(photo_folders(path, None, *near))
    items = read_each(path, records, lambda record: mmst_item(record, reading))

    def work(row: int) -> Result:
        result = items[row].gold | usable_photos(items[row].turn).record(out, ())
        answer = records[row].get(model)
        if not isinstance(answer, str) or answer.strip() in ("", "-1"):
            return result | {"error": "the file has no answer to it", "error_code": "no_answer"}
        result |= {"answer": answer, "warnings": []}
        return result | mmst.name_marks(result)

    manifest = _manifest("mmst", model, [path], len(items)) | {"metadata": True}
    run_rows(out, manifest, len(items), work, label="Reading answers")
    conclude(out, mmst.summarize)


def import_log(path: Path, gold: Path, out: Path, subject: str | None) -> None:
    """An MMMT log. Ids repeat, so an id's second entry in the log meets its second gold row."""
    rows = read_mmmt(gold)
    _, *parts = _SAMPLE.split(read_text(path))
    logged: dict[str, deque[str]] = defaultdict(deque)
    for thread, text in zip(parts[::2], parts[1::2], strict=True):
        logged[thread].append(text)
    _drop_echoes(logged)
    entries = (logged[row.id.lstrip("#")] for row in rows)
    said = [texts.popleft() if texts else None for texts in entries]
    if not any(said):
        raise InputError(f"{path}: has no line like 'Sample #123: …' with an id from {gold}")
    if extra := [thread for thread, texts in logged.items() if texts]:
        raise InputError(f"{path}: has more entries for #{extra[0]} than {gold} has rows")

    def work(row: int) -> Result:
        try:
            if (text := said[row]) is None:
                raise ClinicError("the log has no entry for it", "no_answer")
            output = _OUTPUT.search(text)
            return {"id": rows[row].id} | read_reply(output[2] if output else text)
        except ClinicError as error:
            return {"id": rows[row].id} | failure(error)

    manifest = _manifest("mmmt", subject or path.stem, data_files(gold), len(rows))
    run_rows(out, manifest | {"log": digest([path])}, len(rows), work, label="Reading the log")
    mmmt.save_gold(out, rows)
    conclude(out, mmmt.summarize)


def _drop_echoes(logged: dict[str, deque[str]]) -> None:
    """A log may mention a sample on other lines than the one with its output."""
    for thread, texts in logged.items():
        outputs = [
            text for text in texts if re.search(r"<(output|think|finish|decision)>", text, re.I)
        ]
        logged[thread] = deque(outputs or list(texts)[:1])


def _only_model(path: Path, records: list[Record]) -> str:
    names = {name for record in records for name, value in record.items() if isinstance(value, str)}
    models = sorted(name for name in names if not _MMST_COLUMN.fullmatch(name.strip().lower()))
    if len(models) != 1:
        held = ", ".join(models) or "none"
        raise InputError(f"{path}: name the model's column with --subject; it could be: {held}")
    return models[0]


def _manifest(benchmark: str, model: str, data: list[Path], rows: int) -> Result:
    return {
        "benchmark": benchmark,
        "subject": "imported",
        "model": model,
        "files": [file.name for file in data],
        "data": digest(data),
        "rows": rows,
    }
