"""Labelled photos as vectors, the head that was fitted to them, and the file that keeps both."""

import hashlib
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel

from retrieval.encoders import Vectors
from retrieval.errors import InputError
from retrieval.photos.head import Head, Numbers, fit_head
from retrieval.photos.labels import Meaning
from retrieval.records import write_whole

FORMAT_VERSION = 1


class Photo(BaseModel, frozen=True):
    digest: str  # of the file that was read
    label: str
    source: str  # the set that it came with


class Contents(BaseModel):
    format_version: int = FORMAT_VERSION
    encoder: str
    feature_version: int
    terms: dict[str, str] = {}  # each source's credit and licence
    meanings: dict[str, Meaning] = {}
    photos: list[Photo] = []
    head_digest: str = ""  # of the photos that the head was fitted to, shipped ones included


@dataclass(frozen=True)
class Album:
    contents: Contents
    vectors: Vectors = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    signature: Vectors = field(default_factory=lambda: np.zeros(0, np.float32))
    head: Head | None = None

    @property
    def digest(self) -> str:
        rows = [(photo.digest, photo.label, photo.source) for photo in self.contents.photos]
        return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]

    def labels(self) -> tuple[list[str], Numbers]:
        """The labels in the head's order, and each photo's place among them."""
        return _numbered([photo.label for photo in self.contents.photos])

    def sources(self) -> tuple[list[str], Numbers]:
        return _numbered([photo.source for photo in self.contents.photos])

    def with_contents(self, **changes: object) -> Self:
        return replace(self, contents=self.contents.model_copy(update=changes))

    def with_photos(self, photos: Sequence[Photo], vectors: Sequence[Vectors] | Vectors) -> Self:
        if not photos:
            return self
        # Rounded as the file rounds them, so that a refit gives the same head.
        rows = np.array([*self.vectors, *vectors]).astype(np.float16).astype(np.float32)
        return replace(self.with_contents(photos=[*self.contents.photos, *photos]), vectors=rows)

    def only(self, kept: Sequence[bool]) -> Self:
        photos = [photo for photo, keep in zip(self.contents.photos, kept, strict=True) if keep]
        vectors = self.vectors[np.array(kept, dtype=bool)]
        return replace(self.with_contents(photos=photos), vectors=vectors)

    def with_head_of(self, other: "Album") -> Self:
        return replace(self.with_contents(head_digest=other.contents.head_digest), head=other.head)

    def fitted(self) -> Self:
        """With a head that fits these very photos."""
        if self.head and self.contents.head_digest == self.digest:
            return self
        head = None
        if self.contents.photos:
            head = fit_head(self.vectors, self.labels()[1], self.sources()[1])
        return replace(self.with_contents(head_digest=self.digest), head=head)


def read_album(path: Path) -> Album:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            stated = json.loads(stored["contents"].tobytes())
            if stated["format_version"] > FORMAT_VERSION:
                raise InputError(f"{path}: written by a newer plantclinic", "newer_format")
            head = None
            if "weights" in stored:
                head = Head(stored["weights"], stored["bias"], stored["thresholds"])
            vectors = stored["vectors"].astype(np.float32)
            return _sound(
                Album(Contents.model_validate(stated), vectors, stored["signature"], head)
            )
    except InputError:
        raise
    except Exception as error:  # damage makes zipfile and NumPy raise nearly anything
        cause = getattr(error, "strerror", None) or "damaged; move it away and add the photos again"
        raise InputError(f"{path}: {cause}", "gallery_unreadable") from error


def _sound(album: Album) -> Album:
    """Each part may read well, and yet not fit the others."""
    (rows, width), head = album.vectors.shape, album.head
    fits = rows == len(album.contents.photos) and (not rows or album.signature.shape == (width,))
    if head and rows:
        fits &= head.weights.shape == (width, *head.bias.shape) and len(head.thresholds) > 0
    if not fits:
        raise ValueError("its arrays do not fit together")
    return album


def write_album(path: Path, album: Album) -> None:
    buffer = io.BytesIO()
    np.savez_compressed(
        buffer,
        allow_pickle=False,
        contents=np.frombuffer(album.contents.model_dump_json().encode(), np.uint8),
        vectors=album.vectors.astype(np.float16),
        signature=album.signature,
        **(vars(album.head) if album.head else {}),
    )
    try:
        write_whole(path, buffer.getvalue())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unwritable") from error


def _numbered(names: list[str]) -> tuple[list[str], Numbers]:
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    return list(numbers), np.array([numbers[name] for name in names], dtype=np.int64)
