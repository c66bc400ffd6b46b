"""The one place where users' text files are read, and where files are written whole."""

import codecs
import io
import json
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from retrieval.errors import InputError

MEGABYTE = 2**20
MAX_FILE = 1024 * MEGABYTE  # for a file that is read at once; a stream of lines has no limit
MAX_LINE = 64 * MEGABYTE
MAX_DEPTH = 64

Record = dict[str, Any]
OnFault = Callable[[InputError], None]

_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SPACE = re.compile(r"[\s\ufeff]*")


def stop(fault: InputError) -> None:
    """The default `on_fault`: one bad row refuses the file."""
    raise fault


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def _codec(start: bytes) -> tuple[str, str]:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32", "replace"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16", "replace"
    if start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le", "replace"
    return "utf-8-sig", "windows-1252"


def decode(data: bytes) -> str:
    """Text as editors save it: Unicode with or without a mark, else Windows-1252."""
    return data.decode(*_codec(data))


def as_text(raw: io.BufferedReader) -> io.TextIOWrapper:
    """A file or a pipe, decoded as `decode` would."""
    return io.TextIOWrapper(raw, *_codec(raw.peek(4)))


def read_bytes(path: Path, limit: int = MAX_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size <= limit:
                data = io.BytesIO()  # a pipe has no size, so count as it comes
                while data.tell() <= limit and (block := file.read(MEGABYTE)):
                    data.write(block)
                if data.tell() <= limit:
                    return data.getvalue()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    raise InputError(f"{path}: larger than the limit of {limit // MEGABYTE} MB", "too_large")


def read_text(path: Path, limit: int = MAX_FILE) -> str:
    text = decode(read_bytes(path, limit))
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_lines(path: Path) -> Iterator[str]:
    """The lines of `read_text`, with their ends, one in memory at a time."""
    try:
        with path.open("rb") as raw, as_text(raw) as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), 1):
                if len(line) == MAX_LINE and not line.endswith("\n"):
                    if number == 1 and line.lstrip().startswith("["):  # a whole JSON array
                        yield line + file.read(MAX_FILE)
                        continue
                    raise InputError(
                        f"{path}, line {number}: longer than {MAX_LINE // MEGABYTE} MB", "too_large"
                    )
                yield line.rstrip("\x1a")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error


def parse_json(text: str, place: str) -> Any:
    """One JSON value. `place` names the file, and perhaps the line, in an error."""
    values = list(_json_values(text, place))
    if len(values) != 1:
        raise InputError(f"{place}: expected one JSON value, not {len(values)}", "invalid_json")
    return values[0]


def read_records(path: Path) -> list[Record]:
    """The objects of a JSON array or of JSON Lines, whatever the file is called."""
    records = [record for _, record in stream_records(path)]
    if not records:
        raise InputError(f"{path}: holds no rows")
    return records


def stream_records(path: Path, on_fault: OnFault = stop) -> Iterator[tuple[str, Record]]:
    """Each object with its place, such as "line 12". JSON Lines are never all in memory."""
    for place, value in _placed_values(path, on_fault):
        if isinstance(value, dict):
            yield place, value
        else:
            on_fault(InputError(f"{path}, {place}: expected a JSON object"))


def _placed_values(path: Path, on_fault: OnFault) -> Iterator[tuple[str, Any]]:
    lines = read_lines(path)
    start = list(islice(lines, 20))
    opens_array = "".join(start).lstrip().startswith("[")
    if opens_array or not any(line[:1] == "{" and line.rstrip()[-1] == "}" for line in start):
        values = list(_json_values(_joined(chain(start, lines), path), str(path)))
        rows = values[0] if len(values) == 1 and isinstance(values[0], list) else values
        yield from ((f"row {row}", value) for row, value in enumerate(rows))
        return
    for number, line in enumerate(chain(start, lines), 1):
        try:
            values = list(_json_values(line.rstrip(), str(path), number))
        except InputError as fault:
            on_fault(fault)
        else:
            yield from ((f"line {number}", value) for value in values)


def _joined(lines: Iterable[str], path: Path) -> str:
    text = io.StringIO()
    for line in lines:
        text.write(line)
        if text.tell() > MAX_FILE:
            raise InputError(
                f"{path}: larger than the limit of {MAX_FILE // MEGABYTE} MB; "
                "save it as JSON Lines, which have none",
                "too_large",
            )
    return text.getvalue()


def _json_values(text: str, place: str, line: int | None = None) -> Iterator[Any]:
    # Not strict, since people paste tabs and line breaks into strings.
    decoder, position = json.JSONDecoder(strict=False), 0
    where = f"{place}, line {line}" if line else place
    needs_a_look = text.count("[") + text.count("{") > MAX_DEPTH or _ESCAPED_SURROGATE.search(text)
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
            yield _sound(value) if needs_a_look else value
        except json.JSONDecodeError as error:
            where = f"{place}, line {line or error.lineno}, column {error.colno}"
            raise InputError(f"{where}: invalid JSON ({error.msg})", "invalid_json") from error
        except RecursionError as error:
            cause = f"JSON nested too deeply (the limit is {MAX_DEPTH} levels)"
            raise InputError(f"{where}: {cause}", "invalid_json") from error
        except ValueError as error:
            raise InputError(f"{where}: a number is too long", "invalid_json") from error


def _sound(value: Any, depth: int = 0) -> Any:
    """The value, within the limit of nesting, and with no half of an emoji to break a writer."""
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, list | dict) and depth >= MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        return [_sound(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_sound(key): _sound(item, depth + 1) for key, item in value.items()}
    return value


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that a reader, or a crash, never sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
        draft = Path(folder) / path.name
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def write_json(path: Path, value: object) -> None:
    write_whole(path, (json.dumps(value, indent=1) + "\n").encode())


def spreadsheet_cell(value: object) -> object:
    """For a CSV that we write: a spreadsheet would run a text that begins like a formula."""
    runs = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if runs else value
