"""Bring files, or documents from anywhere else, into the library."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from retrieval.documents.about import state_of
from retrieval.documents.model import Describe, Document, Passage
from retrieval.documents.read import SUFFIXES, read_documents
from retrieval.documents.split import split_passages
from retrieval.errors import ClinicError, InputError
from retrieval.library.library import Library, require_encoder
from retrieval.library.store import read_status
from retrieval.library.upkeep import encode_lacking
from retrieval.library.writer import Encoded, Writer, document_digest, source_name, writing
from retrieval.progress import running_count

FIRST_BATCH, BATCH = 16, 256  # passages stored together: few at first, to show progress soon
STOPS_THE_RUN = ("bad_key", "bad_server", "no_vision")  # no other file would fare better
DESCRIBED = "+pictures"  # ends a digest, so that a later run with no model keeps the descriptions


@dataclass(frozen=True)
class Reading:
    """How files are read. The publisher and state are for documents that name none."""

    publisher: str | None = None
    state: str | None = None
    describe: Describe | None = None


@dataclass
class Added:
    documents: int = 0
    passages: int = 0
    duplicates: int = 0  # documents that were there already
    replaced: int = 0  # documents that a changed file no longer holds
    passed_over: int = 0  # files in a folder that are of no kind that can be read
    skipped: list[str] = field(default_factory=list)


class Adder:
    def __init__(self, writer: Writer, library: Library, count: Callable[[str], None]) -> None:
        self.added = Added()
        self._writer = writer
        self._library = library
        self._count = count

    def add(self, name: str, digest: str, documents: Callable[[], Iterable[Document]]) -> None:
        """Make the source hold these documents, unless its `digest` says that it does."""
        writer, faults = self._writer, len(self.added.skipped)
        query = "SELECT id, name FROM sources WHERE digest IN (?, ?) ORDER BY name != ?"
        same = writer.db.execute(query, [digest, digest + DESCRIBED, name]).fetchone()
        twin, twins_name = same or (None, None)
        kept = writer.held_by(twin) if twin else set()
        self.added.duplicates += len(kept)
        if twins_name == name:
            return
        batch: dict[bytes, tuple[Document, list[Passage]]] = {}
        known, waiting = list(kept), 0
        for document in () if twin else documents():
            key = document_digest(document)
            if (id := writer.find(key)) or key in batch:
                known += [id] if id else []
                self.added.duplicates += 1
            elif passages := split_passages(document, self._library.encoder.fits):
                batch[key] = document, passages
                waiting += len(passages)
            if waiting >= min(BATCH, FIRST_BATCH + self.added.passages):
                with self._storing(name, batch.values(), known, kept):
                    batch, known, waiting = {}, [], 0
                writer.keep_index_current(more_to_come=True)
        if not (batch or known or kept):
            if len(self.added.skipped) > faults:
                return
            raise InputError(f"{name}: holds no text")
        # With the last batch, so that a changed fact sheet is never there twice, or not at all.
        with self._storing(name, batch.values(), known, kept) as source:
            self.added.replaced += writer.release(source, writer.held_by(source) - kept)
            if len(self.added.skipped) == faults:  # else the next run reports them again
                writer.db.execute("UPDATE sources SET digest = ? WHERE id = ?", [digest, source])

    @contextmanager
    def _storing(
        self,
        name: str,
        batch: Iterable[tuple[Document, list[Passage]]],
        known: list[int],
        kept: set[int],
    ) -> Iterator[int]:
        writer = self._writer
        texts = [passage.search_text for _, passages in batch for passage in passages]
        vectors = iter(writer.vectors_for(texts, self._library.encoder))
        with writer.change():
            source = writer.begin_source(name)
            new = [writer.insert(Encoded(d, ps, [next(vectors) for _ in ps])) for d, ps in batch]
            writer.hold(source, new + known)
            kept.update(new + known)
            yield source
        self.added.documents += len(new)
        self.added.passages += len(texts)
        self._count(f"{self.added.documents:,} documents, {self.added.passages:,} passages")


@contextmanager
def adding(library: Library) -> Iterator[Adder]:
    with writing(library.folder) as writer:
        if not writer.db.execute("SELECT 1 FROM passages").fetchone():
            writer.db.execute("UPDATE status SET encoder = ?", [library.encoder.name])
        require_encoder(read_status(writer.db), library)
        encode_lacking(writer, library.encoder)
        with running_count("Adding") as count:
            yield Adder(writer, library, count)
            writer.keep_index_current()


def add_files(library: Library, paths: Sequence[Path], reading: Reading | None = None) -> Added:
    """A file that cannot be read is listed in `skipped`, and what it held before is kept."""
    reading = reading or Reading()
    with adding(library) as adder:
        added = adder.added

        def skip(fault: ClinicError) -> None:
            added.skipped.append(str(fault))

        files = [file for given in paths for file in _files(given, added)]
        for path in dict.fromkeys(files):
            try:
                read = partial(_read, path, reading, skip)
                adder.add(source_name(path), _digest(path, reading), read)
            except ClinicError as error:
                if error.code in STOPS_THE_RUN:
                    raise
                skip(error if path.name in str(error) else InputError(f"{path}: {error}"))
    return added


def _read(path: Path, reading: Reading, skip: Callable[[InputError], None]) -> Iterator[Document]:
    publishers_state = state_of(reading.publisher or "")
    for document in read_documents(path, reading.describe, skip):
        state = reading.state or (None if document.publisher else publishers_state)
        yield replace(
            document,
            publisher=document.publisher or reading.publisher,
            state=document.state or state,
        )


def _digest(path: Path, reading: Reading) -> str:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: not an ordinary file", "unreadable_file")
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable_file") from error
    digest.update(repr((reading.publisher, reading.state)).encode())
    return digest.hexdigest() + (DESCRIBED if reading.describe else "")


def _files(path: Path, added: Added) -> list[Path]:
    """Hidden files, Word's lock files and what a browser saves beside a page are passed over."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        return [path]
    files = []
    for folder, folders, names in os.walk(
        path, onerror=lambda error: added.skipped.append(f"{error.filename}: {error.strerror}")
    ):
        beside_pages = {f"{Path(name).stem}_files" for name in names if ".htm" in name.lower()}
        folders[:] = sorted(
            f for f in folders if f[0] != "." and f not in {"__MACOSX", *beside_pages}
        )
        for name in sorted(name for name in names if not name.startswith((".", "~$"))):
            if Path(name).suffix.lower() in SUFFIXES:
                files.append(Path(folder, name))
            else:
                added.passed_over += 1
    if not files:
        added.skipped.append(f"{path}: holds no file of a kind that can be read")
    return files
