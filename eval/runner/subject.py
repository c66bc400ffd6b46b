"""The agent under test, and a record of all that decides its results."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import agent
import retrieval
from agent import Settings
from agent.desk import Desk
from eval.benchmarks.overlap import Taken
from eval.runner.run import digest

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


@contextmanager
def scratch_desk(settings: Settings, taken: Taken | None = None) -> Iterator[Desk]:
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
        "data": digest(data),
        "agent": digest(code),
        **settings.model_dump(mode="json", exclude=_NO_EFFECT),
        "examples": digest([settings.examples]) if settings.examples else None,
        "gallery": digest(gallery) if gallery else None,
    }
