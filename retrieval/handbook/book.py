"""The handbook in memory, read from its YAML files."""

import hashlib
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from retrieval.errors import InputError, first_fault
from retrieval.handbook.schema import Cause, Guide, Plant, Slot
from retrieval.records import MEGABYTE, read_bytes, read_text, write_whole
from retrieval.words import plain

SHIPPED = Path(__file__).parent / "entries"
FORMAT_VERSION = 1
MAX_FILE = 10 * MEGABYTE
MAX_DEPTH = 20

Item = TypeVar("Item", Cause, Plant, Guide, Slot)


class Handbook(BaseModel):
    digest: str  # changes whenever an entry does
    causes: dict[str, Cause]
    plants: dict[str, Plant]
    guides: dict[str, Guide]
    slots: dict[str, Slot]
    own: frozenset[str] = frozenset()  # the ids of an office's entries; a model wrote the rest

    @cached_property
    def slot_of(self) -> dict[str, Slot]:
        return {sign: slot for slot in self.slots.values() for sign in slot.signs}

    @cached_property
    def _wide_entries(self) -> list[tuple[str, Plant]]:
        """Those that stand for a whole genus or family."""
        names = {name for plant in self.plants.values() for name in (plant.genus, plant.family)}
        return [(p.scientific_name, p) for p in self.plants.values() if p.scientific_name in names]

    def label(self, sign: str) -> str:
        return self.slot_of[sign].signs[sign][0]

    def plant_of(self, ids: list[str]) -> Plant | None:
        """The first that has an entry: a stored case may name one that has since been removed."""
        return next((self.plants[id] for id in ids if id in self.plants), None)

    def lineage(self, plant: Plant) -> list[Plant]:
        """The plant, then the wider entries that stand for it: sugar maple, then maple."""
        names = (plant.genus, plant.family)
        wider = [
            other
            for name, other in self._wide_entries
            if name in names and other is not plant and set(other.groups) & set(plant.groups)
        ]
        return [plant, *wider]

    def close_names(self, plant: Plant) -> set[str]:
        """The host names that single this plant out: its id, its wider entries' and its genus."""
        return {plant.genus} | {relative.id for relative in self.lineage(plant)}

    def host_names(self, plant: Plant) -> set[str]:
        """Every host name that reaches this plant."""
        return self.close_names(plant) | {plant.family, *plant.groups, "any"}

    def may_affect(self, cause: Cause, plant: Plant) -> bool:
        fits = not cause.hosts or cause.kind in ("weed", "wildlife") or cause.id in plant.problems
        kin = {other.id for other in self.plants.values() if other.genus == plant.genus}
        return fits or bool({*cause.hosts, *cause.also_on} & (self.host_names(plant) | kin))

    def problems_named(self, word: str, plant: Plant) -> list[Cause]:
        """This plant's usual problems that have the word in their name: a hollyhock's "rust"."""
        key = re.sub(r"(?:ies|y|s)$", "", word).replace(" ", "")
        ids = dict.fromkeys(id for relative in self.lineage(plant) for id in relative.problems)
        causes = [self.causes[id] for id in ids if id in self.causes]
        return [cause for cause in causes if key and key in plain(cause.name).replace(" ", "")]


def load_handbook(folder: Path = SHIPPED, cache: Path | None = None) -> Handbook:
    """Read a folder of entries. `cache` keeps the parsed form, which loads ten times faster."""
    digest = digest_of(sorted(folder.rglob("*.yaml")))
    parsed = cache / f"handbook-{FORMAT_VERSION}.json" if cache else None
    if parsed:
        with suppress(OSError, ValidationError):
            book = Handbook.model_validate_json(parsed.read_bytes())
            if book.digest == digest:
                return book
    book = Handbook(
        digest=digest,
        causes=read_entries(Cause, sorted(folder.glob("causes/*.yaml"))),
        plants=read_entries(Plant, sorted(folder.glob("plants/*.yaml"))),
        guides=read_entries(Guide, sorted(folder.glob("guides/*.yaml"))),
        slots=read_entries(Slot, [folder / "signs.yaml"]),
    )
    if parsed:
        with suppress(OSError):
            write_whole(parsed, book.model_dump_json().encode())
    return book


def digest_of(paths: list[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(read_bytes(path, MAX_FILE))
    return digest.hexdigest()[:16]


def read_entries(model: type[Item], paths: list[Path]) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for path in paths:
        for number, raw in enumerate(_yaml_list(path), 1):
            try:
                item = model.model_validate(raw)
            except ValidationError as error:
                name = raw.get("id", number) if isinstance(raw, dict) else number
                raise InputError(f"{path}, entry {name}: {first_fault(error)}") from error
            if item.id in items:
                raise InputError(f"{path}: the id {item.id} is already used")
            items[item.id] = item
    return dict(sorted(items.items()))


def _yaml_list(path: Path) -> list[object]:
    text, loader = read_text(path, MAX_FILE), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):  # the fast loader crashes on deep nesting
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(f"{path}: nested more than {MAX_DEPTH} levels deep")
        document = yaml.load(text, loader) or []
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"{path}, line {line}: invalid YAML ({error.problem})") from error
    except (yaml.YAMLError, ValueError) as error:  # ValueError: a date such as 2024-13-01
        raise InputError(f"{path}: invalid YAML ({error})") from error
    if not isinstance(document, list):
        raise InputError(f"{path}: expected a list of entries, each starting with '- id:'")
    return document
