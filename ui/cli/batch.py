"""`ask --batch`: a reply line for each request line."""

import json
import logging
import math
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any, TextIO, cast

from pydantic import ValidationError

from agent import Clinic, ClinicError, InputError, Turn
from retrieval.errors import first_fault
from retrieval.records import MAX_LINE, MEGABYTE, as_text, read_records

# A file that opens so is a JSON array, or its objects are spread over several lines.
_NOT_LINES = re.compile(r"\s*(\[\s*\{|\{\s*\n)")


@dataclass(frozen=True)
class Requests:
    lines: Iterator[tuple[str, str]]  # each with its place, such as "cases.jsonl, line 3"
    folder: Path  # where photos are looked for after the working directory


@contextmanager
def open_requests(name: str) -> Iterator[Requests]:
    if name == "-":
        yield Requests(_piped_lines(), Path())
        return
    path = Path(name)
    try:
        raw = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    with raw, as_text(raw) as file:
        yield Requests(_rows(path, file) or _lines(name, file), path.parent)


def as_turn(fields: dict[str, Any]) -> Turn:
    try:
        return Turn.model_validate(_given(fields))
    except ValidationError as error:
        raise InputError(first_fault(error)) from error


def run_batch(clinic: Clinic, requests: Requests, defaults: dict[str, Any]) -> None:
    for place, line in requests.lines:
        request = defaults
        try:
            request = defaults | _given(_request(line, place))
            result = _reply(clinic, request, requests.folder, place)
        except ClinicError as error:
            id = request.get("conversation")
            id = id if isinstance(id, str | int) else None
            result = {"conversation": id, "error": str(error), "error_code": error.code}
        print(json.dumps(result), flush=True)


def _reply(clinic: Clinic, request: dict[str, Any], folder: Path, place: str) -> dict[str, Any]:
    try:
        turn = as_turn(request)
        turn.photos = [_located(photo, folder) for photo in turn.photos]
        return clinic.reply(turn).model_dump(mode="json")
    except ClinicError as error:
        raise ClinicError(f"{place}: {error}", error.code) from error
    except Exception as error:  # a defect of ours must not cost the rest of the batch
        logging.getLogger(__name__).exception("%s", place)
        raise ClinicError(f"{place}: plantclinic failed on this request", "internal") from error


def _piped_lines() -> Iterator[tuple[str, str]]:
    """A generator, so that the clinic is loaded before the first line is waited for."""
    yield from _lines("standard input", as_text(cast(BufferedReader, sys.stdin.buffer)))


def _lines(name: str, file: TextIO) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), 1):
        rest = line
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = file.readline(MAX_LINE)
        if line.strip().strip("\x1a\ufeff"):
            yield f"{name}, line {number}", line


def _rows(path: Path, file: TextIO) -> Iterator[tuple[str, str]] | None:
    """The requests of a file that is sound JSON, though not one request to a line."""
    if not file.seekable():
        return None
    opening = file.read(200)
    file.seek(0)
    if _NOT_LINES.match(opening):
        with suppress(InputError):
            rows = enumerate(read_records(path))
            return ((f"{path}, row {row}", json.dumps(request)) for row, request in rows)
    return None


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the blanks, which a data frame writes as NaN."""
    return {
        name: value
        for name, value in fields.items()
        if value not in (None, "") and not (isinstance(value, float) and math.isnan(value))
    }


def _request(line: str, place: str) -> dict[str, Any]:
    if len(line) >= MAX_LINE:
        raise InputError(f"{place}: longer than {MAX_LINE // MEGABYTE} MB", "too_large")
    try:
        request = json.loads(line.strip("\x1a\ufeff\n"), strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large or too deep")
        raise InputError(f"{place}: invalid JSON ({cause})", "invalid_json") from error
    if not isinstance(request, dict):
        raise InputError(f'{place}: expected an object such as {{"text": "…"}}', "invalid_json")
    return request


def _located(photo: Path, folder: Path) -> Path:
    return folder / photo if not os.path.exists(photo) and os.path.exists(folder / photo) else photo  # noqa: PTH110
