"""HTML's elements as an outline. Word and Markdown are read by way of HTML too."""

import base64
import binascii
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from lxml import etree, html
from lxml.html import HtmlElement

from retrieval.documents.model import Describe
from retrieval.documents.outline import MINOR, Outline, could_be_heading, one_line
from retrieval.documents.pictures import figure
from retrieval.errors import InputError
from retrieval.records import MEGABYTE, read_bytes

MAX_NESTING = 250
MAX_IMAGE = 50 * MEGABYTE

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CONTAINERS = (
    "address article aside blockquote body br caption center dd details div dl dt fieldset "
    "figcaption figure footer form header hr li main ol p pre section summary table tbody td "
    "tfoot th thead tr ul"
)
BLOCKS = frozenset([*_CONTAINERS.split(), *HEADINGS])
_NEVER_READ = (
    "script style noscript template iframe object svg canvas video audio button select textarea"
)


def parse_html(text: str, place: str) -> HtmlElement:
    # Bytes in a stated encoding, so that a stale <meta charset> changes nothing.
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = html.document_fromstring(text.encode(errors="replace"), parser)
    except etree.LxmlError as error:
        raise InputError(f"{place}: holds no text", "empty_file") from error
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > MAX_NESTING:
            raise InputError(f"{place}: nested more than {MAX_NESTING} levels deep", "too_large")
    etree.strip_elements(root, *_NEVER_READ.split(), with_tail=False)
    for raised in root.iter("sup"):  # or 10<sup>3</sup> would read as 103
        if re.fullmatch(r"-?\d{1,2}", raised.text or ""):
            raised.text = (raised.text or "").translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return root


def text_of(element: HtmlElement) -> str:
    pieces = []
    for event, node in etree.iterwalk(element, events=("start", "end")):
        pieces.append(" " * (node.tag in BLOCKS))
        pieces.append((node.text if event == "start" else node is not element and node.tail) or "")
    return one_line("".join(pieces))


@dataclass
class Walk:
    outline: Outline
    describe: Describe | None = None
    folder: Path | None = None  # where the pictures of a saved page may lie
    _line: list[tuple[str, bool]] = field(default_factory=list)  # text, and whether it is bold
    _bullet: str = ""
    _last: str = ""
    _seen: set[str] = field(default_factory=set)

    def read(self, element: HtmlElement, bold: bool = False) -> None:
        tag = element.tag
        if tag in BLOCKS:
            self._end_line()
        if tag in HEADINGS:
            self.outline.heading(text_of(element), int(tag[1]))
        elif tag == "table" and _holds_data(element):
            self.outline.table(_rows(element))
            for image in element.iter("img"):
                self._figure(image)
        elif tag == "img":
            self._figure(element)
        elif tag != "head":
            bold = bold or tag in ("b", "strong", "dt", "summary")
            self._line.append((element.text or "", bold))
            start = element.get("start", "1")
            number = int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1
            for child in element:
                if child.tag == "li":
                    self._end_line()
                    self._bullet, number = f"{number}. " if tag == "ol" else "• ", number + 1
                self.read(child, bold)
                self._line.append((child.tail or "", bold))
        if tag in BLOCKS:
            self._end_line()
        if tag == "li":
            self._bullet = ""

    def _end_line(self) -> None:
        pieces, self._line = self._line, []
        if not (line := one_line("".join(text for text, _ in pieces))):
            return
        all_bold = all(bold for text, bold in pieces if text.strip())
        if all_bold and not self._bullet and could_be_heading(line):
            self.outline.heading(line, MINOR)
        else:
            self.outline.paragraph(self._bullet + line)
        self._bullet, self._last = "", line

    def _figure(self, image: HtmlElement) -> None:
        source = image.get("src", "")
        if not self.describe or source in self._seen:
            return
        self._seen.add(source)
        parent = image.getparent()
        caption = parent.findtext("figcaption") if parent is not None else ""
        context = " ".join(filter(None, [self._last[-400:], image.get("alt"), caption]))
        if shown := figure(self._image_bytes(source), context):
            self.outline.paragraph(self.describe(shown), "figure")

    def _image_bytes(self, source: str) -> bytes:
        """Nothing is fetched, and no file is opened outside the page's own folder."""
        try:
            if source.startswith("data:"):
                return base64.b64decode(source.partition(",")[2])
            if self.folder:
                file = (self.folder / unquote(source)).resolve()
                if file.is_relative_to(self.folder.resolve()) and file.is_file():
                    return read_bytes(file, MAX_IMAGE)
        except (binascii.Error, OSError, ValueError, InputError):
            pass  # the page's text is worth having without it
        return b""


def _holds_data(table: HtmlElement) -> bool:
    """Older pages lay out their columns with tables."""
    if table.get("role") == "presentation" or table.xpath(".//table|.//h1|.//h2"):
        return False
    rows = [row.xpath("td|th") for row in table.iter("tr")]
    return (
        len(rows) > 1
        and max(map(len, rows)) > 1
        and all(len(text_of(cell)) < 1500 for cells in rows for cell in cells)
    )


def _rows(table: HtmlElement) -> list[list[str]]:
    """Cells under their own columns. One that spans rows is repeated, so each row stands alone."""
    rows = [[text_of(caption)] for caption in table.iter("caption")]
    spanning: dict[int, tuple[str, int]] = {}  # by column: the text, and the row after its last
    for number, row in enumerate(table.iter("tr")):
        placed = {column: text for column, (text, end) in spanning.items() if number < end}
        column = 0
        for cell in row.xpath("td|th"):
            while column in placed:
                column += 1
            placed[column] = text_of(cell)
            spanning[column] = (placed[column], number + _span(cell, "rowspan"))
            column += _span(cell, "colspan")
        rows.append([placed.get(column, "") for column in range(max(placed, default=-1) + 1)])
    return rows


def _span(cell: HtmlElement, name: str) -> int:
    written = cell.get(name, "")
    return int(written) if re.fullmatch(r"[1-9][0-9]?", written) else 1
