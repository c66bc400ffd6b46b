"""Divide rows between a benchmark and a training set."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

BENCHMARK_SHARE = 0.3


@dataclass(frozen=True)
class Unit:
    id: str
    stratum: tuple[str, ...]  # broadest first
    entity: str = ""
    opening: str = ""  # units that open alike are one thread asked twice


def choose_benchmark(
    units: Sequence[Unit], seed: int, settled: Mapping[str, bool] | None = None
) -> set[str]:
    """The ids of 30% of each stratum, or more where it takes more to hold every entity.

    `settled` says which ids must be in the benchmark, and which must not.
    """
    order = sorted(units, key=lambda unit: hashlib.sha256(f"{seed}:{unit.id}".encode()).digest())
    twins: dict[str, list[Unit]] = defaultdict(list)
    for unit in order:
        twins[unit.opening or unit.id].append(unit)
    sides: dict[str, bool] = {}
    entities, room = {""}, _quotas(units)

    def place(unit: Unit, in_benchmark: bool) -> None:
        for twin in twins[unit.opening or unit.id]:
            if twin.id not in sides:
                sides[twin.id] = in_benchmark
                if in_benchmark:
                    entities.add(twin.entity)
                    room.subtract(_levels(twin))

    for unit in order:
        if settled and unit.id in settled:
            place(unit, settled[unit.id])
    for unit in order:
        if unit.entity not in entities:
            place(unit, True)
    # Strata are filled to their share; then what a full one could not take goes to its neighbors.
    for depth in (None, 2):
        for unit in order:
            if all(room[level] > 0 for level in _levels(unit)[:depth]):
                place(unit, True)
    return {id for id, in_benchmark in sides.items() if in_benchmark}


def _levels(unit: Unit) -> list[tuple[str, ...]]:
    return [unit.stratum[:depth] for depth in range(len(unit.stratum) + 1)]


def _quotas(units: Sequence[Unit]) -> Counter[tuple[str, ...]]:
    """Rounded along a running total, so that the strata's quotas add up to the whole's."""
    quotas: Counter[tuple[str, ...]] = Counter()
    for count, unit in enumerate(sorted(units, key=lambda unit: unit.stratum), 1):
        if int(count * BENCHMARK_SHARE + 0.5) > quotas[()]:
            quotas.update(_levels(unit))
    return quotas
