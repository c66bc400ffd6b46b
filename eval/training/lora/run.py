"""A LoRA run from end to end: read the data, plan, train or resume, and sum up."""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

from eval.runner.run import fingerprint
from eval.training.lora.data import usable, with_photos
from eval.training.lora.examples import Example, read_examples
from eval.training.lora.folder import FORMAT_VERSION, AdapterRun
from eval.training.lora.recipes import WARM_UP, Recipe
from eval.training.lora.scores import Probe, accuracy, choose_probes
from retrieval.extras import missing_extra
from retrieval.records import read_records, write_json

Summary = dict[str, Any]
FREE_TO_CHANGE = ("device_batch", "save_every")  # neither alters what a step learns from


@dataclass(frozen=True)
class Sources:
    train: list[Path]
    test: list[Path]
    photos: Path | None = None
    drop_overlap: bool = False


def plan_only(sources: Sources, recipe: Recipe) -> Summary:
    """Reads every row and photo as a run would, but loads no model and keeps nothing."""
    with _scratch() as store:
        return _prepare(sources, recipe, store)[2]


def train_lora(
    sources: Sources, recipe: Recipe, out: Path, announce: Callable[[Summary], None]
) -> Summary:
    if not (find_spec("peft") and find_spec("accelerate")):
        raise missing_extra("lora", "train lora")
    folder = AdapterRun(out.resolve())
    with folder.locked():
        examples, probes, plan = _prepare(sources, recipe, folder.photos)
        settings = {k: v for k, v in asdict(recipe).items() if k not in FREE_TO_CHANGE}
        data = {"examples": _fingerprint(examples)}
        data["test_questions"] = _fingerprint([probe.example for probe in probes])
        folder.claim(settings | data)
        announce(plan)
        checkpoint = folder.last_checkpoint()
        resumed = len(_losses(checkpoint))
        if resumed < plan["steps"]:
            from eval.training.lora.processes import launch  # torch is slow to import
            from eval.training.lora.trainer import Job

            if resumed:
                print(f"Resuming after step {resumed}", file=sys.stderr)
            launch(Job(recipe, folder, examples, probes, checkpoint))
        summary = plan | {"resumed_from_step": resumed} | _results(folder, plan)
        write_json(folder.path / "summary.json", summary)
    return summary


def _prepare(
    sources: Sources, recipe: Recipe, store: Path
) -> tuple[list[Example], list[Probe], Summary]:
    with _scratch() as scratch:
        rows = read_examples(sources.train, "train", sources.photos, scratch)
        tests = read_examples(sources.test, "test", sources.photos, scratch)
        examples, left_out = usable(rows, tests, sources.drop_overlap, store, recipe.photo_size)
        chosen = choose_probes(tests, examples, recipe.score_rows)
        asked = with_photos([probe.example for probe in chosen], store, recipe.photo_size)
    probes = [replace(p, example=e) for p, e in zip(chosen, asked, strict=True) if not e.is_blind]
    steps = recipe.steps_per_epoch(len(examples))
    plan = {
        "format_version": FORMAT_VERSION,
        "recipe": asdict(recipe) | {"warm_up": WARM_UP},
        "examples": len(examples),
        "tasks": dict(Counter(example.task for example in examples)),
        "left_out": left_out,
        "photos": sum(len(example.photos) for example in examples),
        "photos_unusable": sum(example.lost_photos for example in examples),
        "examples_at_once": recipe.at_once,
        "accumulation": recipe.accumulation,
        "steps_per_epoch": steps,
        "steps": steps * recipe.epochs,
        "scored_rows": dict(Counter(probe.group for probe in probes)),
    }
    return examples, probes, plan


def _results(folder: AdapterRun, plan: Summary) -> Summary:
    losses, steps = _losses(folder.last_checkpoint()), plan["steps_per_epoch"]
    epochs = [
        {
            "epoch": epoch,
            "adapter": str(folder.adapter(epoch)) if epoch else None,
            "loss": round(fmean(losses[(epoch - 1) * steps : epoch * steps]), 4) if epoch else None,
            **accuracy(folder, epoch),
        }
        for epoch in range(plan["recipe"]["epochs"] + 1)
    ]
    plot = str(folder.plot) if plan["scored_rows"] else None
    return {"adapter": epochs[-1]["adapter"], "plot": plot, "epochs": epochs, "losses": losses}


def _losses(checkpoint: Path | None) -> list[float]:
    """One for each step taken."""
    if not checkpoint:
        return []
    history = read_records(checkpoint / "trainer_state.json")[0]["log_history"]
    return [round(entry["loss"], 6) for entry in history if "loss" in entry]


def _fingerprint(examples: list[Example]) -> str:
    """Changes with any word, photo or the order, but not with where the files lie."""
    return fingerprint(
        [
            [e.question, e.answer, e.names, [photo.name.partition("-")[0] for photo in e.photos]]
            for e in examples
        ]
    )


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="plantclinic-") as folder:
        yield Path(folder)
