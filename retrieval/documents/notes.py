"""Markdown and plain text, in a file or in a table's cell."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from retrieval.documents.about import make_document, stated_date
from retrieval.documents.markup import Walk, parse_html
from retrieval.documents.model import Describe, Document, Section
from retrieval.documents.outline import MAX_HEADING, Outline, could_be_heading, one_line, visible

BULLET = re.compile(r"^\s*(?:[-–*•●▪◦·\uf0a7\uf0b7]|\(?\d{1,2}[.)]|\(?[a-z]\))\s")

_FIELDS = {
    "title": "title", "url": "url", "link": "url", "source": "publisher",
    "publisher": "publisher", "state": "state", "date": "date", "updated": "date",
}  # fmt: skip
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+) *\n(.{0,10000}?)\n\1 *\n", re.S)
_FIELD = re.compile(rf"^({'|'.join(_FIELDS)}) *[:=] *(\S.*)\n?", re.I | re.M)
_HASH_HEADING = re.compile(rf"^#{{1,6}} +(\S.{{0,{MAX_HEADING}}})$", re.M)
_TAG = re.compile(r"</(?:p|div|li|h\d|td|a|b|strong|em|span)>|<(?:p|br ?/?)>", re.I)


def markdown_document(path: Path, text: str, describe: Describe | None) -> Document:
    fields, text = _front_matter(text)
    outline = Outline()
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    Walk(outline, describe, path.parent).read(parse_html(page, str(path)))
    return _finished(path, fields, outline)


def text_document(path: Path, text: str) -> Document:
    fields, text = _front_matter(text)
    outline = Outline()
    for block in re.split(r"\n[^\S\n]*\n", text):
        lines = [line for line in block.split("\n") if line.strip()]
        if len(lines) > 1 and re.fullmatch(r"={3,}|-{3,}", lines[1].strip()):
            outline.heading(lines[0], 1 if "=" in lines[1] else 2)
            lines = lines[2:]
        elif lines and (marked := _HASH_HEADING.match(lines[0])):
            outline.heading(marked[1], lines.pop(0).index(" "))
        elif lines and _stands_out(lines):
            outline.heading(lines.pop(0), 2)
        rows = [_cells(line) for line in lines if re.search(r"[^\s|:+=-]", line)]
        if len(rows) > 1 and all(len(cells) > 1 for cells in rows):
            outline.table(rows)
        else:
            _write_unwrapped(outline, lines)
    return _finished(path, fields, outline)


def cell_sections(text: str, place: str, heading: str = "") -> tuple[Section, ...]:
    """An article in a cell is HTML, or text that is kept as it is but for `#` headings."""
    if _TAG.search(text):
        outline = Outline()
        outline.heading(heading, 0)
        Walk(outline).read(parse_html(text, place))
        return outline.sections("")
    parts = [heading, *_HASH_HEADING.split(visible(text).replace("\r\n", "\n"))]
    return tuple(
        Section(body.strip(), _readable(name))
        for name, body in zip(parts[::2], parts[1::2], strict=True)
        if body.strip()
    )


def _readable(heading: str) -> str:
    heading = one_line(heading.replace("_", " "))
    return heading.capitalize() if heading.islower() else heading


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    """Fields between `---` lines, or as "Title: …" lines at the very top."""
    if fenced := _FRONT_MATTER.match(text):
        found, end = _FIELD.findall(fenced[2]), fenced.end()
    else:
        found, end = [], 0
        while line := _FIELD.match(text, end):
            found.append(line.groups())
            end = line.end()
    fields = {}
    for name, value in found:
        value = value.strip().strip("\"'")
        fields["url" if value.startswith("http") else _FIELDS[name.lower()]] = value
    return fields, text[end:]


def _stands_out(lines: list[str]) -> bool:
    """Whether the first line is a heading: short, and alone or in capitals."""
    apart = len(lines) == 1 or (lines[0].isupper() and not _cells(lines[0])[1:])
    return apart and could_be_heading(lines[0].strip()) and not BULLET.match(lines[0])


def _cells(line: str) -> list[str]:
    return re.split(r"\t|\|| {3,}", BULLET.sub("", line.strip(" |\t"), count=1))


def _write_unwrapped(outline: Outline, lines: list[str]) -> None:
    """Join the lines that were broken only because the next word did not fit."""
    width = min(100, max(map(len, lines), default=0))
    paragraph: list[str] = []
    for line in lines:
        full = paragraph and 40 < width < len(paragraph[-1]) + len(line.split()[0]) + 8 < 140
        if BULLET.match(line) or not (full or line.lstrip()[0].islower()):
            outline.paragraph(" ".join(paragraph))
            paragraph = []
        paragraph.append(line)
    outline.paragraph(" ".join(paragraph))


def _finished(path: Path, fields: dict[str, str], outline: Outline) -> Document:
    title = fields.get("title") or outline.first_heading() or path.stem
    sections = outline.sections(title)
    return make_document({"date": stated_date(sections)} | fields | {"title": title}, sections)
