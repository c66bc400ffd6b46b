"""What a check finds."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["ok", "warning", "failed", "skipped"]


@dataclass(frozen=True)
class Finding:
    status: Status
    found: str
    cure: str | None = None


Findings = dict[str, Finding]  # by check


def ok(found: str) -> Finding:
    return Finding("ok", found)


def warning(found: str, cure: str) -> Finding:
    """The clinic works, but less well."""
    return Finding("warning", found, cure)


def failed(found: str, cure: str) -> Finding:
    return Finding("failed", found, cure)


def skipped(why: str) -> Finding:
    return Finding("skipped", why)
