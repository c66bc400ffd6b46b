"""An office's own entries, which add to the shipped ones or replace them by id."""

from pathlib import Path

from retrieval.errors import InputError
from retrieval.handbook.book import Handbook, digest_of, load_handbook, read_entries
from retrieval.handbook.schema import Cause, Guide, Plant, Slot
from retrieval.handbook.validate import find_faults


def office_handbook(home: Path, cache: Path) -> Handbook:
    shipped, own = load_handbook(cache=cache), read_local(home)
    if not own:
        return shipped
    book = merged(shipped, own)
    if faults := find_faults(book):
        more = f"; `plantclinic handbook check` lists all {len(faults)}" if faults[1:] else ""
        raise InputError(f"{home / 'handbook'}, entry {faults[0]}{more}", "bad_handbook")
    return book


def read_local(home: Path) -> Handbook | None:
    folder = home / "handbook"
    kinds: dict[str, list[Path]] = {"causes": [], "plants": [], "guides": [], "signs": []}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.suffix.lower() in (".yaml", ".yml") and not any(p[0] == "." for p in parts):
            if (kind := Path(parts[0]).stem.lower()) not in kinds:
                raise InputError(
                    f"{path}: move it into causes/, plants/ or guides/", "bad_handbook"
                )
            kinds[kind].append(path)
    if not any(kinds.values()):
        return None
    return Handbook(
        digest=digest_of([path for paths in kinds.values() for path in paths]),
        causes=read_entries(Cause, kinds["causes"]),
        plants=read_entries(Plant, kinds["plants"]),
        guides=read_entries(Guide, kinds["guides"]),
        slots=read_entries(Slot, kinds["signs"]),
    )


def merged(shipped: Handbook, own: Handbook) -> Handbook:
    return Handbook(
        digest=f"{shipped.digest}+{own.digest}",
        causes=shipped.causes | own.causes,
        plants=shipped.plants | own.plants,
        guides=shipped.guides | own.guides,
        slots=shipped.slots | own.slots,
        own=frozenset([*own.causes, *own.plants, *own.guides]),
    )
