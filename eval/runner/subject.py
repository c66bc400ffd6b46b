"""The agent under test, and a record of all that decides its results."""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import agent
import retrieval
from agent import Settings
from agent.desk import Desk
from retrieval.errors import ClinicError, InputError

# Every other setting goes into the manifest, so that a new one cannot be forgotten.
_NO_EFFECT = {
    "home",
    "cache",
    "base_url",
    "api_key",
    "timeout",
    "retries",
    "judges",
    "database_url",
}


def failure(error: ClinicError) -> dict[str, str]:
    """A row's failure as its result. Raises those after which no other row would fare better."""
    if error.code in ("bad_key", "bad_server", "storage"):
        raise error
    return {"error": str(error), "error_code": error.code}


@contextmanager
def scratch_desk(settings: Settings) -> Iterator[Desk]:
    """An agent with the user's weights and gallery, whose conversations are not kept."""
    with (
        tempfile.TemporaryDirectory(prefix="plantclinic-") as scratch,
        closing(Desk(settings, fallback=False, scratch=Path(scratch))) as desk,
    ):
        yield desk


def describe(settings: Settings, *data: Path) -> dict[str, Any]:
    """For a run's manifest. `agent` covers its code, prompts, handbook and weights."""
    folders = [Path(package.__file__ or "").parent for package in (agent, retrieval)]
    code = [
        path
        for folder in (*folders, settings.home / "weights")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".yaml", ".jinja", ".json", ".npz")
    ]
    gallery = [path for path in sorted((settings.home / "gallery").rglob("*")) if path.is_file()]
    return {
        "data": _digest(data),
        "agent": _digest(code),
        **settings.model_dump(mode="json", exclude=_NO_EFFECT),
        "examples": _digest([settings.examples]) if settings.examples else None,
        "gallery": _digest(gallery) if gallery else None,
    }


def _digest(paths: Sequence[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as file:  # in pieces: a data set's shards run to gigabytes
                digest.update(hashlib.file_digest(file, "sha256").digest())
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    return digest.hexdigest()[:16]
