"""A data set's repository, on the Hugging Face Hub or in a local copy."""

import errno
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import huggingface_hub
import yaml
from huggingface_hub import errors

from retrieval.errors import ClinicError, InputError
from retrieval.records import read_text

LISTING_SECONDS = 30
OFFLINE_CURE = "download it on another machine with `hf download`, and pass its folder as --source"


@dataclass(frozen=True)
class Listing:
    revision: str | None
    sizes: dict[str, int]  # by path in the repository
    card: dict[str, Any] = field(default_factory=dict)  # the README's front matter


class Repository(Protocol):
    listing: Listing

    def bring(self, name: str, staging: Path) -> Path:
        """Put one whole file under `staging`."""


class Hub:
    def __init__(self, name: str, revision: str | None) -> None:
        self._name = name
        try:
            info = huggingface_hub.HfApi().dataset_info(
                name, revision=revision, files_metadata=True, timeout=LISTING_SECONDS
            )
        except Exception as error:  # the hub lets its HTTP library's errors through
            raise self._explained(error) from error
        sizes = {file.rfilename: file.size or 0 for file in info.siblings or []}
        card: Any = info.card_data
        self.listing = Listing(info.sha, sizes, card.to_dict() if card else {})

    def bring(self, name: str, staging: Path) -> Path:
        revision = self.listing.revision
        try:
            path = huggingface_hub.hf_hub_download(
                self._name, name, repo_type="dataset", revision=revision, local_dir=staging
            )
        except Exception as error:
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES):
                raise
            raise self._explained(error) from error
        return Path(path)

    def _explained(self, error: Exception) -> ClinicError:
        if isinstance(error, errors.RevisionNotFoundError):
            return InputError(f"{self._name} has no such revision; check --revision")
        if isinstance(error, errors.HFValidationError):
            return InputError(f"--source {self._name} is neither a folder nor a Hub name")
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            return InputError(
                f"the Hub refused the data set {self._name} (HTTP {status}); check its name, "
                f"accept any terms on its page and set HF_TOKEN, or {OFFLINE_CURE}",
                "data_unavailable",
            )
        cause = f"HTTP {status}" if status else type(error).__name__
        return ClinicError(
            f"could not get {self._name} from the Hugging Face Hub ({cause}); "
            f"the same command resumes, or {OFFLINE_CURE}",
            "data_unavailable",
        )


class LocalCopy:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        files = (file for file in folder.rglob("*.parquet") if file.is_file())
        sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
        self.listing = Listing(None, sizes, _front_matter(folder / "README.md"))

    def bring(self, name: str, staging: Path) -> Path:
        staging.mkdir(exist_ok=True)
        source, copy = (self._folder / name).resolve(), staging / "copy"
        copy.unlink(missing_ok=True)
        try:
            os.link(source, copy)  # gigabytes, so not copied if it can be helped
        except OSError:
            shutil.copyfile(source, copy)
        return copy


def _front_matter(readme: Path) -> dict[str, Any]:
    text = read_text(readme) if readme.is_file() else ""
    if not text.startswith("---\n"):
        return {}
    try:
        card = yaml.safe_load(text[4:].partition("\n---")[0])
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{readme}: its front matter is not YAML") from error
    return card if isinstance(card, dict) else {}
