"""What a file really is, whatever its name says, and a safe look inside Office's zip files."""

import zipfile
from pathlib import Path
from typing import Literal

from retrieval.errors import InputError
from retrieval.records import MEGABYTE, decode

MAX_UNPACKED = 1024 * MEGABYTE
MAX_RATIO = 200  # real Office files unpack to 5 to 50 times their size
MAX_MEMBERS = 20_000

Container = Literal["pdf", "word", "workbook", "image", "text"]

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_IMAGES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")


def container_of(path: Path) -> Container:
    try:
        if path.exists() and not path.is_file():
            if path.is_dir():
                raise InputError(f"{path}: is a folder, not a file", "unreadable_file")
            return "text"  # a pipe can be read only once
        with path.open("rb") as file:
            start = file.read(8192)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    if not start:
        raise InputError(f"{path}: the file is empty", "empty_file")
    if start.lstrip().startswith(b"%PDF-") or (path.suffix.lower() == ".pdf" and b"%PDF-" in start):
        return "pdf"
    if start.startswith(b"PK\x03\x04"):
        return _zipped(path)
    if start.startswith(_OLD_OFFICE):
        return _old_office(path)
    if start.startswith(_IMAGES):
        return "image"
    text = decode(start)
    if sum(letter < " " and letter not in "\t\n\r\f\v\x1a" for letter in text) > 2 + len(text) / 50:
        raise _unsupported(path, "binary data of an unknown kind")
    if text.startswith("{\\rtf"):
        raise _unsupported(path, "Rich Text; save it as .docx")
    return "text"


def _zipped(path: Path) -> Container:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise InputError(f"{path}: the file is damaged or cut short", "damaged_file") from error
    unpacked = sum(member.file_size for member in members)
    limit = min(MAX_UNPACKED, 20 * MEGABYTE + MAX_RATIO * path.stat().st_size)
    if unpacked > limit or len(members) > MAX_MEMBERS:
        raise InputError(
            f"{path}: would unpack to {unpacked // MEGABYTE:,} MB in {len(members):,} parts; the "
            f"limit for a file of its size is {limit // MEGABYTE:,} MB in {MAX_MEMBERS:,} parts",
            "too_large",
        )
    folders = {member.filename.split("/")[0] for member in members}
    if "word" in folders:
        return "word"
    if "xl" in folders or ("content.xml" in folders and path.suffix.lower() == ".ods"):
        return "workbook"
    if folders & {"ppt", "content.xml"}:
        raise _unsupported(path, "slides or OpenDocument text; save it as PDF")
    raise _unsupported(path, "a zip archive; unpack it first")


def _old_office(path: Path) -> Container:
    """Office keeps its old formats, and new ones that have a password, in one kind of file."""
    if path.suffix.lower() == ".xls":
        return "workbook"
    raise _unsupported(
        path, "protected by a password, or in Office's old format; save it as .docx or .xlsx"
    )


def _unsupported(path: Path, what: str) -> InputError:
    return InputError(f"{path}: cannot be read, as it is {what}", "unsupported_file")
