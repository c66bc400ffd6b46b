"""Read a benchmark's rows field by field, so that a fault names its file and row."""

import ast
import math
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from retrieval.errors import InputError, first_fault

Record = dict[str, Any]
Row = TypeVar("Row")


def read_each(path: Path, records: Iterable[Record], read: Callable[[Record], Row]) -> list[Row]:
    return [read_record(path, number, record, read) for number, record in enumerate(records)]


def read_record(path: Path, number: int, record: Record, read: Callable[[Record], Row]) -> Row:
    try:
        return read({name.strip().lower(): value for name, value in record.items()})
    except KeyError as error:
        raise InputError(f"{path}, row {number}: has no {error.args[0]}") from error
    except ValidationError as error:
        raise InputError(f"{path}, row {number}: {first_fault(error)}") from error
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise InputError(f"{path}, row {number}: {error}") from error


def optional(record: Record, name: str) -> str:
    """A field as text. Null and NaN, which data frames write for a blank, are empty."""
    value = record.get(name)
    if isinstance(value, list | dict):
        raise ValueError(f"its {name} should be text")
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def required(record: Record, name: str) -> str:
    if not (text := optional(record, name)):
        raise KeyError(name)
    return text


def place_of(record: Record, county: str, state: str) -> str:
    return ", ".join(filter(None, [optional(record, county), optional(record, state)]))


def texts(record: Record, name: str) -> list[str]:
    """A list, which an export may have flattened into one string."""
    values = record.get(name)
    if not isinstance(values, list):
        text = optional(record, name)
        try:
            values = ast.literal_eval(text) if text.startswith("[") else re.split(r"[,;|]", text)
        except (ValueError, SyntaxError) as error:
            raise ValueError(f"its {name} should be a list") from error
    return [text for value in values if (text := optional({name: value}, name))]


def photos_of(record: Record) -> list[str | Path]:
    """Their names, or the Paths of those that the Parquet reader has unpacked."""
    columns = [record[name] for name in sorted(record) if re.fullmatch(r"image_\d", name)]
    photos = [photo if isinstance(photo, Path) else str(photo) for photo in columns if photo]
    return photos or [*texts(record, "images")]
