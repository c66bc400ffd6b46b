"""PDFs: their text, ruled tables, figures and scanned pages."""

import logging
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Literal

import numpy as np
import pdfplumber
import pypdfium2
from pdfminer.ascii85 import ascii85decode
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdftypes import LITERALS_ASCII85_DECODE, LITERALS_FLATE_DECODE, stream_value
from pdfplumber.page import Page as Sheet
from pdfplumber.pdf import PDF
from PIL import Image

from retrieval.documents.about import make_document, real_title, stated_date
from retrieval.documents.model import Describe, Document
from retrieval.documents.outline import Outline
from retrieval.documents.pdf_layout import (
    Box,
    Line,
    Page,
    Table,
    Typography,
    Word,
    drop_running_lines,
    lines_of,
)
from retrieval.documents.pdf_marks import read_marks
from retrieval.documents.pdf_tables import ruled_tables
from retrieval.documents.pictures import MAX_PAGES, NEEDS_A_MODEL, SIDE, picture, write_scan
from retrieval.errors import InputError
from retrieval.records import MEGABYTE, OnFault

MAX_PAGE_BYTES = 20 * MEGABYTE  # of drawing instructions
SMALLEST_FIGURE = 0.04  # of the page

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every odd font
logging.getLogger("pdfplumber").setLevel(logging.ERROR)


@dataclass
class _Pictures:
    fills_page: bool = False  # and there is no text to be had from it
    figures: list[Box] = field(default_factory=list)  # in shares of the page


def pdf_document(path: Path, describe: Describe | None, on_fault: OnFault) -> Document:
    with _opened(path) as pdf:
        if len(pdf.pages) > MAX_PAGES:
            raise InputError(f"{path}: has more than {MAX_PAGES:,} pages", "too_large")
        stored = {key: value for key, value in pdf.metadata.items() if isinstance(value, str)}
        for sheet in pdf.pages:
            _refuse_bomb(path, sheet)
        with pypdfium2.PdfDocument(path) as drawn:
            read = [_read_page(drawn, sheet.page_number) for sheet in pdf.pages]
    pages = [page for page, _ in read]
    drop_running_lines(pages)
    typography, outline, scans = Typography(pages), Outline(), []
    repeats = Counter(box for _, pictures in read for box in set(pictures.figures))
    for page, pictures in read:
        outline.page = page.number
        typography.write(page, outline)
        figures = [box for box in pictures.figures if repeats[box] < 4]  # not a letterhead
        if pictures.fills_page and describe:
            write_scan(outline, describe(picture(_rendered(path, page, "scan"), "scan")))
        elif pictures.fills_page and _is_paper(_rendered(path, page, "glance")):
            scans.append(page.number)
        elif figures and describe:
            _write_figures(_rendered(path, page, "scan"), figures, page, describe, outline)
    title = real_title(stored.get("Title")) or typography.title or outline.first_heading()
    sections = outline.sections(title)
    if not sections and not describe and any(pictures.fills_page for _, pictures in read):
        raise InputError(f"{path}: is a scan, so unreadable; {NEEDS_A_MODEL}", "unreadable_scan")
    if scans:
        where = f"page{'s' * (len(scans) > 1)} {', '.join(map(str, scans[:10]))}"
        more = f" and {len(scans) - 10} more" if len(scans) > 10 else ""
        cause = f"a scan, so unreadable; {NEEDS_A_MODEL}"
        on_fault(InputError(f"{path}, {where}{more}: {cause}", "unreadable_scan"))
    date = stated_date(sections) or stored.get("CreationDate")
    fields = {"title": title or path.stem, "date": date, "publisher": stored.get("Company")}
    return make_document(fields, sections)


@contextmanager
def _opened(path: Path) -> Iterator[PDF]:
    try:
        with path.open("rb") as file:
            # Parsers mend a broken download as well as they can, and would lose its end unseen.
            file.seek(max(0, path.stat().st_size - 65_536))
            if b"%%EOF" not in file.read():
                raise EOFError
            with pdfplumber.open(file) as pdf:
                yield pdf
    except InputError:
        raise
    except Exception as error:  # a damaged PDF can make its parser raise anything
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            cause = "the PDF is protected by a password; save a copy without it"
            raise InputError(f"{path}: {cause}", "encrypted_file") from error
        raise InputError(f"{path}: the PDF is damaged or cut short", "damaged_file") from error


def _read_page(pdf: pypdfium2.PdfDocument, number: int) -> tuple[Page, _Pictures]:
    with closing(pdf[number - 1]) as sheet:
        (width, height), marks = sheet.get_size(), read_marks(sheet)
    words = marks.words
    garbled = sum(len(w.text) for w in words if not w.decoded) > sum(len(w.text) for w in words) / 3
    items = [] if garbled else _in_order(words, ruled_tables(marks.rules, words))
    boxes = [_shares(box, width, height) for box in marks.pictures]
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in boxes]
    # A scanner may stamp a few words on its pages, and a designer may turn letters into curves.
    wordless = len(words) < 12 and (sum(areas) > 0.5 or marks.shapes > 200)
    figures = [box for box, area in zip(boxes, areas, strict=True) if SMALLEST_FIGURE < area < 0.9]
    return Page(number, height, items), _Pictures(garbled or wordless, figures)


def _refuse_bomb(path: Path, sheet: Sheet) -> None:
    room = MAX_PAGE_BYTES
    for stream in map(stream_value, sheet.page_obj.contents):
        data = stream.rawdata or b""
        with suppress(zlib.error, ValueError):  # encrypted, though it opens without a password
            for packing, _ in stream.get_filters():
                if packing in LITERALS_ASCII85_DECODE:
                    data = ascii85decode(data)
                elif packing in LITERALS_FLATE_DECODE:
                    data = zlib.decompressobj().decompress(data, room)
        room -= len(data)
        if room <= 0:
            limit = f"{MAX_PAGE_BYTES // MEGABYTE} MB"
            raise InputError(
                f"{path}, page {sheet.page_number}: unpacks to over {limit}", "too_large"
            )


def _in_order(words: list[Word], tables: list[Table]) -> list[Line | Table]:
    """A table stands where its first word was drawn."""
    items: list[Line | Table] = []
    for table, run in groupby(words, lambda w: next((t for t in tables if w.is_in(t.box)), None)):
        if table is None:
            items += lines_of(list(run))
        elif table not in items:
            items.append(table)
    return items


def _shares(box: Box, width: float, height: float) -> Box:
    left, top, right, bottom = (
        round(min(1.0, max(0.0, side / max(length, 1))), 3)
        for side, length in zip(box, (width, height) * 2, strict=True)
    )
    return left, top, right, bottom


def _rendered(path: Path, page: Page, use: Literal["scan", "glance"]) -> Image.Image:
    try:
        with pypdfium2.PdfDocument(path) as pdf:
            sheet = pdf[page.number - 1]
            scale = (SIDE["scan"] if use == "scan" else 100) / max(sheet.get_size())
            image: Image.Image = sheet.render(scale=scale).to_pil().convert("RGB")
            return image
    except pypdfium2.PdfiumError as error:
        raise InputError(f"{path}, page {page.number}: is damaged", "damaged_file") from error


def _is_paper(image: Image.Image) -> bool:
    """A page of print is mostly pale, and a cover or a full-page photo is not."""
    pixels = np.asarray(image.convert("HSV"))
    return bool(((pixels[..., 1] < 90) & (pixels[..., 2] > 140)).mean() > 0.6)


def _write_figures(
    image: Image.Image, figures: list[Box], page: Page, describe: Describe, outline: Outline
) -> None:
    for left, top, right, bottom in figures:
        near = [
            line.text for line in page.lines if top - 0.1 < line.top / page.height < bottom + 0.1
        ]
        box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
        shown = picture(image.crop(box), "figure", " ".join(near)[-600:])
        outline.paragraph(describe(shown), "figure")
