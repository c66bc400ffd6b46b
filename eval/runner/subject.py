"""The agent under test, and a record of all that decides its results."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import agent
import retrieval
from agent import Settings
from agent.desk import Desk
from agent.policy.precedents import POLICY_PREFIX, policy_path
from agent.resources import library_folder
from eval.benchmarks.overlap import Taken
from eval.runner.run import digest
from retrieval.handbook.local import read_local
from retrieval.library.library import Library, library_digest
from retrieval.library.model import Stored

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
_OF_THE_MODEL = {"model", "temperature", "top_p", "max_tokens", "seed"}


@contextmanager
def scratch_desk(settings: Settings, taken: Taken | None = None) -> Iterator[Desk]:
    """An agent with the user's weights, gallery and library, whose conversations are not kept."""
    with (
        tempfile.TemporaryDirectory(prefix="plantclinic-") as scratch,
        closing(Desk(settings, fallback=False, scratch=Path(scratch))) as desk,
    ):
        if taken:
            hide_rows(desk.resources.library, taken)
        yield desk


def hide_rows(library: Library, taken: Taken) -> None:
    """Keep the past answers to the rows being scored out of every search."""

    def is_taken(passage: Stored) -> bool:
        ids = [passage.record, *re.findall(r"[?&]id=(\w+)", passage.url or "")]
        # An export may have put the thread's subject before the gardener's words.
        starts = [passage.question, *re.split(r"[.?!:\n]\s*", passage.question, maxsplit=1)[1:]]
        return bool(passage.question) and any(taken.holds(i, s) for i in ids for s in starts)

    library.hides = lru_cache(maxsize=10_000)(is_taken)


def describe_model(settings: Settings, *data: Path) -> dict[str, Any]:
    """For the manifest of a model alone, which no weights, library or gallery can change."""
    return {"data": digest(data), **settings.model_dump(mode="json", include=_OF_THE_MODEL)}


def describe(settings: Settings, *data: Path) -> dict[str, Any]:
    """For a run's manifest. `agent` covers its code, prompts, handbook and weights."""
    folders = [Path(package.__file__ or "").parent for package in (agent, retrieval)]
    code = [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".yaml", ".jinja", ".json", ".npz")
    ]
    code += [  # not those of other models, which may be fitted while this run waits to resume
        path
        for path in sorted((settings.home / "weights").glob("*.json"))
        if not path.name.startswith(POLICY_PREFIX)
        or path == policy_path(settings.home, settings.model or "")
    ]
    gallery = [path for path in sorted((settings.home / "gallery").rglob("*")) if path.is_file()]
    return {
        "data": digest(data),
        "agent": digest(code),
        **settings.model_dump(mode="json", exclude=_NO_EFFECT),
        "examples": digest([settings.examples]) if settings.examples else None,
        "gallery": digest(gallery) if gallery else None,
        "handbook": own.digest if (own := read_local(settings.home)) else None,
        "library": library_digest(library_folder(settings)),
    }
