"""Find the photos that a benchmark's rows name."""

import os
from pathlib import Path, PurePosixPath

from retrieval.errors import InputError


def photo_folders(data: Path, chosen: Path | None, *usual: str) -> list[Path]:
    """Where to look: the chosen folder or the data's own, and the `usual` places from there."""
    if chosen and not chosen.is_dir():
        raise InputError(f"{chosen}: no such folder")
    root = chosen or (data if data.is_dir() else data.parent)
    return [*(root / name for name in ("images", *usual)), root]


def path_parts(name: str) -> tuple[str, ...]:
    """The names in a path from any system, without the root or any step upward."""
    parts = PurePosixPath(name.strip().replace("\\", "/")).parts
    return tuple(part for part in parts if part.strip("/.") and not part.endswith(":"))


def find_photo(name: str | Path, folders: list[Path]) -> Path | None:
    """By the longest ending of the name that lies in one of the folders, so that a data file
    cannot point at photos elsewhere on the disk."""
    if isinstance(name, Path):  # already unpacked by us; a data file can only hold text
        return name
    parts = path_parts(name)
    for start in range(len(parts)):
        for folder in folders:
            # Unlike Path.is_file, this never raises on a name that no file could have.
            if os.path.isfile(path := folder.joinpath(*parts[start:])):  # noqa: PTH113
                return path
    return None
