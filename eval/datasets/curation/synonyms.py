"""Every name that an entity goes by, so that a right answer in other words still counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from eval.datasets.curation.labels import Labels
from eval.datasets.curation.taxa import Registry
from retrieval.handbook.book import Handbook
from retrieval.handbook.names import NameFinder, name_key
from retrieval.handbook.schema import Cause, Plant


@dataclass(frozen=True)
class Entity:
    key: str  # the same for all names of one handbook entry
    scientific_name: str
    other_names: list[str]


class Synonyms:
    def __init__(self, book: Handbook, registries: Sequence[Registry] = ()) -> None:
        self._book, self._finder, self._registries = book, NameFinder(book), registries
        self._known: dict[tuple[str, str, str], Entity] = {}

    def entity(self, labels: Labels) -> Entity:
        asked = (labels.entity, labels.scientific_name, labels.entity_type)
        if asked not in self._known:
            self._known[asked] = self._collect(*asked) if labels.entity else Entity("", "", [])
        return self._known[asked]

    def _collect(self, name: str, scientific: str, kind: str) -> Entity:
        entry = self._entry(name, kind) or self._entry(scientific, kind, by_scientific_name=True)
        others = [entry.name, *entry.synonyms] if entry else []
        scientific = scientific or (entry and entry.scientific_name) or ""
        for registry in self._registries:
            # A disease's common name is no organism's, and GBIF matches only scientific names.
            if scientific or (kind != "plant disease" and registry.name != "GBIF"):
                found = registry.names(scientific or name, kind == "plant")
                scientific = scientific or found.scientific
                others += [found.scientific, *found.others]
        distinct = {"": "", name_key(name): "", name_key(scientific): ""}
        for other in others:
            distinct.setdefault(name_key(other), other)
        return Entity(
            name_key(entry.name if entry else name),
            scientific,
            list(filter(None, distinct.values())),
        )

    def _entry(
        self, name: str, kind: str, by_scientific_name: bool = False
    ) -> Plant | Cause | None:
        """None where several entries share the name: their synonyms are not each other's."""
        causes = [self._book.causes[id] for id in self._finder.causes_named(name)]
        entries: list[Plant | Cause] = [
            c for c in causes if (c.kind == "weed") == (kind == "plant")
        ]
        if kind == "plant":
            entries = [self._book.plants[id] for id in self._finder.plants_named(name)] or entries
        if len(entries) != 1:
            return None
        entry = entries[0]
        # A wide entry lists its members as synonyms, but a red oak is not a white oak.
        own = name_key(name) in (name_key(entry.name), name_key(entry.id))
        is_species = len((entry.scientific_name or "").replace("spp.", "").split()) > 1
        return entry if is_species or (own and not by_scientific_name) else None
