"""A row's photos: which of them can be sent, and small copies for the report."""

import hashlib
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from agent import InputError, Turn
from agent.llm.errors import NO_VISION
from agent.steps.intake import MAX_PHOTOS
from eval.runner.run import Result, fingerprint
from retrieval.photos.prepare import prepare_photo, shrink
from retrieval.records import write_whole

PHOTO_FATES = ("found", "missing", "unreadable", "unsent")
THUMBNAIL_SIDE = 320


@dataclass(frozen=True)
class RowPhotos:
    turn: Turn  # with only the photos that can be sent
    jpegs: list[bytes]
    counts: dict[str, int]

    def record(self, folder: Path, warnings: Sequence[str]) -> Result:
        counts = dict(self.counts)
        if NO_VISION in warnings:
            counts |= {"found": 0, "unsent": counts["unsent"] + counts["found"]}
        return {"photos": counts, "thumbnails": [_thumbnail(jpeg, folder) for jpeg in self.jpegs]}


def usable_photos(turn: Turn) -> RowPhotos:
    """A damaged photo would fail the whole turn; here it is counted, and the row goes on."""
    readable = []
    for photo in turn.photos:
        try:
            readable.append((photo, prepare_photo(photo)))
        except InputError:
            continue
    sent = readable[:MAX_PHOTOS]
    counts = {
        "found": len(sent),
        "missing": turn.unavailable_photos,
        "unreadable": len(turn.photos) - len(readable),
        "unsent": len(readable) - len(sent),
    }
    lost = sum(counts.values()) - len(sent)
    changes = {"photos": [photo for photo, _ in sent], "unavailable_photos": lost}
    return RowPhotos(turn.model_copy(update=changes), [jpeg for _, jpeg in sent], counts)


def turns_digest(turns: Iterable[Turn]) -> str:
    """Changes with the wording, the metadata and the photos at hand, but not with their folder."""
    whole = hashlib.sha256()
    for turn in turns:
        whole.update(turn.model_dump_json(exclude={"photos"}).encode())
        for photo in turn.photos:
            whole.update(_photo_digest(photo).encode())
    return whole.hexdigest()[:16]


def _photo_digest(photo: Path | bytes) -> str:
    try:
        return hashlib.sha256(photo.read_bytes() if isinstance(photo, Path) else photo).hexdigest()
    except OSError as error:
        return fingerprint(error.errno)


def _thumbnail(jpeg: bytes, folder: Path) -> str:
    name = f"thumbnails/{_photo_digest(jpeg)[:24]}.jpg"
    small = io.BytesIO()
    shrink(Image.open(io.BytesIO(jpeg)), THUMBNAIL_SIDE).save(small, "JPEG", quality=70)
    write_whole(folder / name, small.getvalue())
    return name
