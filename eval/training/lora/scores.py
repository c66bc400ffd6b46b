"""Identification accuracy by epoch, on entities that training held and on those it did not."""

import random
from dataclasses import dataclass
from typing import Any

from eval.benchmarks.name_match import mentions
from eval.benchmarks.tally import share
from eval.training.lora.examples import Example
from eval.training.lora.folder import AdapterRun
from eval.training.lora.plot import GROUPS, accuracy_plot
from retrieval.records import read_records, write_json, write_whole


@dataclass(frozen=True)
class Probe:
    example: Example
    group: str


def choose_probes(tests: list[Example], training: list[Example], each: int) -> list[Probe]:
    """Up to `each` rows of either group, the same whatever the run's seed, so runs compare."""
    trained = {key for example in training for key in example.entity}
    probes = [
        Probe(example, "seen" if trained & set(example.entity) else "unseen")
        for example in tests
        if example.identifies and example.names and not example.is_blind
    ]
    random.Random(0).shuffle(probes)
    return [probe for name in GROUPS for probe in [p for p in probes if p.group == name][:each]]


def save_answers(folder: AdapterRun, epoch: int, probes: list[Probe], answers: list[str]) -> None:
    rows = [
        {
            "id": probe.example.id,
            "group": probe.group,
            "names": probe.example.names,
            "answer": answer,
            "name_match": any(mentions(answer, name) for name in probe.example.names),
        }
        for probe, answer in zip(probes, answers, strict=True)
    ]
    write_json(folder.answers(epoch), rows)
    plot = accuracy_plot({done: accuracy(folder, done) for done in range(epoch + 1)})
    write_whole(folder.plot, plot.encode())


def accuracy(folder: AdapterRun, epoch: int) -> dict[str, Any]:
    rows = read_records(folder.answers(epoch)) if folder.answers(epoch).exists() else []
    return {name: share([r["name_match"] for r in rows if r["group"] == name]) for name in GROUPS}
