"""What is drawn on a PDF's page: words, rules and pictures, measured from its top left corner.

PDFium does the parsing, which in Python would cost more than encoding the text.
"""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

from retrieval.documents.pdf_layout import Box, Word

MAX_RULES = 2_000  # a page with more is a map or a chart, and seeking tables in it takes minutes
MAX_SEGMENTS = 10 * MAX_RULES
DESCENT = 0.2  # of the type's size

_BOLD = re.compile(rb"bold|black|heavy|demi", re.I)
_BREAKING_HYPHEN = "\x02"  # PDFium's, after which it gives no line break
_WORD = re.compile(r"[^\s\x02]+\x02?")
_LETTER = re.compile(r"[^\W_]")


@dataclass
class Marks:
    words: list[Word] = field(default_factory=list)  # in the order of drawing
    rules: list[Box] = field(default_factory=list)  # level or upright
    pictures: list[Box] = field(default_factory=list)
    shapes: int = 0


def read_marks(page: PdfPage) -> Marks:
    upright, marks, segments = _upright(page), Marks(), 0
    order: dict[int, int] = {}
    contents = [
        pdfium.FPDFPage_GetObject(page, n) for n in range(pdfium.FPDFPage_CountObjects(page))
    ]
    for kind, drawn, outer in _drawings(contents, upright):
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            order[_address(drawn)] = len(order)
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            marks.pictures.append(_placing(drawn, outer).on_rect(0, 0, 1, 1))
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            marks.shapes += 1
            segments += pdfium.FPDFPath_CountSegments(drawn)
            if segments < MAX_SEGMENTS:
                marks.rules += _rules(drawn, _placing(drawn, outer))
    if len(marks.rules) >= MAX_RULES or segments >= MAX_SEGMENTS:
        marks.rules = []
    # PDFium sorts what is level from left to right, which mixes columns.
    pieces = sorted(_words(page, upright), key=lambda piece: order.get(piece[0], len(order)))
    marks.words = _mended(pieces)
    return marks


def _upright(page: PdfPage) -> PdfMatrix:
    """From the file's coordinates to the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    turned = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }
    return PdfMatrix(*turned[page.get_rotation()])


def _words(page: PdfPage, upright: PdfMatrix) -> Iterator[tuple[int, Word]]:
    """Each with the address of the run of text in which it was drawn."""
    layer = page.get_textpage()
    letters = layer.raw
    # Asked one by one, since the text as a whole is not numbered as the boxes are.
    codes = [pdfium.FPDFText_GetUnicode(letters, n) for n in range(layer.count_chars())]
    text = "".join([chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes])
    first, last, x, y = pdfium.FS_RECTF(), pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    styles: dict[int, tuple[float, bool]] = {}
    for found in _WORD.finditer(text):
        start, end = found.span()
        at = (_LETTER.search(text, start, end) or found).start()
        if (run := _address(pdfium.FPDFText_GetTextObject(letters, at))) not in styles:
            styles[run] = _style(letters, at)
        size, bold = styles[run]
        pdfium.FPDFText_GetLooseCharBox(letters, start, first)
        pdfium.FPDFText_GetLooseCharBox(letters, end - 1, last)
        pdfium.FPDFText_GetCharOrigin(letters, at, x, y)
        ends = upright.on_point(first.left, first.bottom), upright.on_point(last.right, last.top)
        left, right = sorted([ends[0][0], ends[1][0]])
        bottom = upright.on_point(x.value, y.value)[1] + DESCENT * size
        decoded = not pdfium.FPDFText_HasUnicodeMapError(letters, at)
        yield run, Word(_whole(found[0]), left, right, bottom, size, bold, decoded)


def _style(letters: Any, at: int) -> tuple[float, bool]:
    scaling, font = pdfium.FS_MATRIX(), ctypes.create_string_buffer(256)
    pdfium.FPDFText_GetMatrix(letters, at, scaling)
    pdfium.FPDFText_GetFontInfo(letters, at, font, len(font), None)
    size = abs(pdfium.FPDFText_GetFontSize(letters, at)) * math.hypot(scaling.c, scaling.d)
    return size, bool(_BOLD.search(font.value))


def _mended(pieces: list[tuple[int, Word]]) -> list[Word]:
    """PDFium breaks a word where its letters step up or down, as after a superscript."""
    words: list[Word] = []
    earlier = None
    for run, word in pieces:
        if (
            words
            and run != earlier
            and abs(word.left - words[-1].right) < 0.08 * word.size
            and abs(word.bottom - words[-1].bottom) < 0.6 * word.size
        ):
            words[-1].text += word.text
            words[-1].right = word.right
        else:
            words.append(word)
        earlier = run
    return words


def _whole(text: str) -> str:
    """PDFium may give a rare character as two halves."""
    text = text.replace(_BREAKING_HYPHEN, "-")
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _drawings(contents: list[Any], outer: PdfMatrix) -> Iterator[tuple[int, Any, PdfMatrix]]:
    """Each thing's kind, itself, and where its group is placed. A form is such a group."""
    for drawn in contents:
        if (kind := pdfium.FPDFPageObj_GetType(drawn)) == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(drawn)
            inner = [pdfium.FPDFFormObj_GetObject(drawn, n) for n in range(count)]
            yield from _drawings(inner, _placing(drawn, outer))
        else:
            yield kind, drawn, outer


def _placing(drawn: Any, outer: PdfMatrix) -> PdfMatrix:
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(drawn, own)
    return PdfMatrix.from_raw(own).multiply(outer)


def _address(drawn: Any) -> int:
    return ctypes.addressof(drawn.contents) if drawn else 0


def _rules(shape: Any, placing: PdfMatrix) -> Iterator[Box]:
    x, y, before = ctypes.c_float(), ctypes.c_float(), (0.0, 0.0)
    for number in range(pdfium.FPDFPath_CountSegments(shape)):
        segment = pdfium.FPDFPath_GetPathSegment(shape, number)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = placing.on_point(x.value, y.value)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO:
            (left, right), (top, bottom) = map(sorted, zip(before, point, strict=True))
            if min(right - left, bottom - top) < 0.1:
                yield left, top, right, bottom
        before = point
