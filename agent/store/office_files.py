"""The folders that an office has filled, as they travel inside a backup."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path, PureWindowsPath

from agent.store.database import Execute
from retrieval.errors import InputError

FOLDERS = ("library", "handbook", "gallery", "weights")
PIECE_BYTES = 16 * 2**20
_PASSING = ("-wal", "-shm", "-journal", ".lock")


def pack(home: Path, write: Execute, scratch: Path) -> int:
    write(
        "CREATE TABLE office_file (name TEXT, piece INTEGER, data BLOB, PRIMARY KEY (name, piece))"
    )
    paths = [
        path
        for folder in FOLDERS
        for path in sorted((home / folder).rglob("*"))
        if path.is_file() and not path.name.endswith(_PASSING)
    ]
    for path in paths:
        name = path.relative_to(home).as_posix()
        with (_snapshot(path, scratch) if path.suffix == ".sqlite" else path).open("rb") as file:
            number = 0
            while (data := file.read(PIECE_BYTES)) or not number:
                write("INSERT INTO office_file VALUES (?, ?, ?)", name, number, data)
                number += 1
    return len(paths)


def unpack(read: Execute, into: Path) -> int:
    if not read("SELECT 1 FROM sqlite_master WHERE name = 'office_file'"):
        return 0  # a plain copy of the database serves as a backup too
    pieces = read("SELECT name, piece FROM office_file ORDER BY name, piece")
    for name, piece in pieces:
        parts = PureWindowsPath(name).parts  # which splits at either kind of slash
        if len(parts) < 2 or parts[0] not in FOLDERS or ".." in parts:
            raise InputError(f"the backup holds a file that has no place here: {name!r}")
        [(data,)] = read("SELECT data FROM office_file WHERE name = ? AND piece = ?", name, piece)
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        with (into / name).open("ab") as file:
            file.write(data)
    return len({name for name, _ in pieces})


def move_in(unpacked: Path, home: Path) -> None:
    """Each folder takes the place of the home's. One that the backup lacks is left alone."""
    for folder in list(unpacked.iterdir()):
        place = home / folder.name
        if place.exists():
            place.rename(unpacked / f"former {folder.name}")
        shutil.move(folder, place)


def _snapshot(path: Path, scratch: Path) -> Path:
    """A database in use cannot be copied as a file."""
    copy = Path(tempfile.mkdtemp(dir=scratch), path.name)
    try:
        with closing(sqlite3.connect(path, 30)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}", "unreadable_file") from error
    return copy
