"""Figures and scanned pages, as a model is shown them."""

import io
from pathlib import Path
from typing import Literal

from PIL import Image, ImageOps, ImageSequence

from retrieval.documents.about import make_document
from retrieval.documents.model import Describe, Document, Picture
from retrieval.documents.outline import Outline
from retrieval.errors import InputError

SIDE = {"figure": 1024, "scan": 1600}  # pixels; small print needs the larger
SMALLEST = 120  # pixels; less is an icon or a logo
MAX_PIXELS = 80_000_000
MAX_PAGES = 3_000
NEEDS_A_MODEL = "give --base-url and --model of a vision model to read it, or run OCR on it first"

_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def picture(image: Image.Image, kind: Literal["figure", "scan"], context: str = "") -> Picture:
    image = (ImageOps.exif_transpose(image) or image).convert("RGBA")
    image.thumbnail((SIDE[kind], SIDE[kind]))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    jpeg = io.BytesIO()
    paper.save(jpeg, "JPEG", quality=88)
    return Picture(jpeg.getvalue(), kind, context)


def figure(data: bytes, context: str) -> Picture | None:
    """None for an icon, or for a drawing in a format that is not made of pixels."""
    try:
        image = Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF"])
        if min(image.size) < SMALLEST or image.width * image.height > MAX_PIXELS:
            return None
        return picture(image, "figure", context)
    except _UNREADABLE:
        return None


def write_scan(outline: Outline, transcript: str) -> None:
    for line in transcript.split("\n"):
        if line.startswith("#"):
            outline.heading(line.lstrip("#"), 2)
        else:
            outline.paragraph(line, "scan")


def scan_document(path: Path, describe: Describe | None) -> Document:
    """A picture of a page, or a TIFF of several."""
    if not describe:
        raise InputError(f"{path}: is a picture, so unreadable; {NEEDS_A_MODEL}", "unreadable_scan")
    outline = Outline()
    try:
        with Image.open(path) as image:
            pages = getattr(image, "n_frames", 1)
            if image.width * image.height > MAX_PIXELS or pages > MAX_PAGES:
                limit = f"{MAX_PIXELS // 10**6} megapixels and {MAX_PAGES:,} pages"
                raise InputError(f"{path}: larger than the limit of {limit}", "too_large")
            for outline.page, frame in enumerate(ImageSequence.Iterator(image), 1):
                write_scan(outline, describe(picture(frame, "scan")))
    except _UNREADABLE as error:
        raise InputError(f"{path}: the picture is damaged or cut short", "damaged_file") from error
    title = outline.first_heading() or path.stem
    return make_document({"title": title}, outline.sections(title))
