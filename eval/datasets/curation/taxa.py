"""An organism's other names, from GBIF and iNaturalist. Only the organism's name is sent."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from eval.datasets.curation.web import PacedService
from eval.runner.run import fingerprint
from retrieval.errors import ClinicError, InputError
from retrieval.handbook.names import name_key
from retrieval.records import read_records, write_json

CACHE_VERSION = 1
# iNaturalist asks for at most 60 requests a minute and 10,000 a day. GBIF sets no figure, and
# answers 429 when it is busy.
INTERVALS = {"GBIF": 0.25, "iNaturalist": 1.0}
DAILY_LOOKUPS = 9_500
FAILURES_IN_A_ROW = 3


@dataclass
class Names:
    scientific: str = ""
    others: list[str] = field(default_factory=list)


def from_inaturalist(service: PacedService, name: str, is_plant: bool) -> Names:
    """Its search matches beginnings, so only a taxon with this very name counts."""
    for taxon in service.get("/v1/taxa", q=name, all_names="true", per_page=10)["results"]:
        listed = [n["name"] for n in taxon.get("names") or [] if n.get("locale") in ("en", "sci")]
        names = list(filter(None, [taxon["name"], taxon.get("preferred_common_name"), *listed]))
        # Many a plant shares its name with a butterfly.
        fits = (taxon.get("iconic_taxon_name") == "Plantae") == is_plant
        if fits and name_key(name) in map(name_key, names):
            return Names(names[0], names[1:])
    return Names()


def from_gbif(service: PacedService, name: str, is_plant: bool) -> Names:
    match = service.get(
        "/v1/species/match", name=name, **({"kingdom": "Plantae"} if is_plant else {})
    )
    if match["matchType"] != "EXACT":  # a near spelling or a higher rank is another organism
        return Names()
    species = f"/v1/species/{int(match.get('acceptedUsageKey') or match['usageKey'])}"
    common = service.get(f"{species}/vernacularNames", limit=1000)["results"]
    synonyms = service.get(f"{species}/synonyms", limit=100)["results"]
    others = [entry["vernacularName"] for entry in common if entry.get("language") == "eng"]
    if "acceptedUsageKey" in match:
        synonyms = [service.get(species), *synonyms]
    others += [entry["canonicalName"] for entry in synonyms if entry.get("canonicalName")]
    return Names(match["canonicalName"], others)


class Registry:
    """One service behind a cache. Empty answers are kept too; failures are not."""

    def __init__(self, service: PacedService, cache: Path) -> None:
        self._service, self._folder = (
            service,
            cache / "taxa" / fingerprint([service.name, service.url]),
        )
        self._read: Callable[..., Names] = from_gbif if service.name == "GBIF" else from_inaturalist
        since = time.time() - 86_400
        self._today = sum(path.stat().st_mtime > since for path in self._folder.glob("*.json"))
        self._failures_in_a_row = 0
        self.name, self.failures = service.name, 0

    def names(self, name: str, is_plant: bool) -> Names:
        path = self._folder / f"{fingerprint([CACHE_VERSION, name.lower(), is_plant])}.json"
        with suppress(InputError, TypeError):
            return Names(**read_records(path)[0])
        if self._today >= DAILY_LOOKUPS or self._failures_in_a_row >= FAILURES_IN_A_ROW:
            self.failures += 1
            return Names()
        self._today += 1
        try:
            found = _checked(self._read(self._service, name, is_plant))
        except (ClinicError, KeyError, TypeError, ValueError, AttributeError):
            self.failures += 1
            self._failures_in_a_row += 1
            return Names()
        self._failures_in_a_row = 0
        with suppress(OSError):
            write_json(path, asdict(found))
        return found


def _checked(names: Names) -> Names:
    every: list[Any] = [names.scientific, *names.others]
    if not all(isinstance(name, str) for name in every):
        raise TypeError("a name is not text")
    return names
