"""A run's folder. Whenever the run is killed, what counts in it is whole."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eval.runner.run import digest, locked, require_same
from retrieval.errors import InputError, refuse_newer
from retrieval.records import read_records, write_json

FORMAT_VERSION = 1
SEAL = "complete.json"
CHECKPOINTS_KEPT = 2


@dataclass(frozen=True)
class AdapterRun:
    path: Path

    @property
    def checkpoints(self) -> Path:
        return self.path / "checkpoints"

    @property
    def photos(self) -> Path:
        return self.path / "photos"

    @property
    def plot(self) -> Path:
        return self.path / "accuracy.svg"

    def adapter(self, epoch: int) -> Path:
        return self.path / f"epoch-{epoch}"

    def answers(self, epoch: int) -> Path:
        return self.path / "answers" / f"epoch-{epoch}.json"

    @contextmanager
    def locked(self) -> Iterator[None]:
        with locked(self.path):
            self._require_ours()
            yield

    def claim(self, manifest: dict[str, Any]) -> None:
        """Until something has been trained, a mistyped setting can be mended in place."""
        path, manifest = self.path / "lora.json", {"format_version": FORMAT_VERSION, **manifest}
        if self._all_checkpoints() or self.adapter(1).exists():
            earlier = read_records(path)[0]
            refuse_newer(path, earlier.get("format_version"), FORMAT_VERSION)
            require_same(self.path, earlier, manifest)
        else:
            self.answers(0).unlink(missing_ok=True)
            self.plot.unlink(missing_ok=True)
        write_json(path, manifest)

    def last_checkpoint(self) -> Path | None:
        """The newest that is as it was sealed. Later ones, cut short or damaged, are removed."""
        for checkpoint in reversed(self._all_checkpoints()):
            with suppress(InputError):
                if read_records(checkpoint / SEAL)[0] == _digests(checkpoint):
                    return checkpoint
            shutil.rmtree(checkpoint)
        return None

    def seal_checkpoint(self, step: int) -> None:
        checkpoint = self.checkpoints / f"checkpoint-{step}"
        _flush(checkpoint)
        write_json(checkpoint / SEAL, _digests(checkpoint))
        for older in self._all_checkpoints()[:-CHECKPOINTS_KEPT]:
            shutil.rmtree(older)

    def save_adapter(self, model: Any, epoch: int) -> None:
        draft = self.path / ".adapter"
        shutil.rmtree(draft, ignore_errors=True)
        model.save_pretrained(draft, save_embedding_layers=False)
        (draft / "README.md").unlink(missing_ok=True)  # peft's blank model card
        _flush(draft)
        shutil.rmtree(self.adapter(epoch), ignore_errors=True)
        draft.rename(self.adapter(epoch))

    def _all_checkpoints(self) -> list[Path]:
        found = [p for p in self.checkpoints.glob("*") if re.fullmatch(r"checkpoint-\d+", p.name)]
        return sorted(found, key=lambda path: int(path.name.partition("-")[2]))

    def _require_ours(self) -> None:
        """What a run replaces or deletes must never be someone else's."""
        replaced = ("checkpoints", "epoch-*", "answers", "accuracy.svg", "summary.json")
        taken = any(found for pattern in replaced for found in self.path.glob(pattern))
        if taken and not (self.path / "lora.json").exists():
            raise InputError(f"{self.path}: holds other files; choose a new or empty --out")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.is_file() and path.name != SEAL)


def _digests(folder: Path) -> dict[str, str]:
    return {path.name: digest([path]) for path in _files(folder)}


def _flush(folder: Path) -> None:
    for path in _files(folder):
        with path.open("r+b") as file:
            os.fsync(file.fileno())
