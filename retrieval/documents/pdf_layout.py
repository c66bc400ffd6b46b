"""A PDF holds only placed letters. This finds its lines, running headers, headings, paragraphs."""

import re
from collections import Counter
from dataclasses import dataclass, field

from retrieval.documents.notes import BULLET
from retrieval.documents.outline import MINOR, Outline, could_be_heading, one_line

MARGIN = 0.12  # of the page's height, where running headers and footers lie

_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:#|[ivx]{1,4})(?: ?(?:of|/) ?#)?\W*")
_CONTENTS_LINE = re.compile(r"(?:\. ?){5}\s*\d+$")

Box = tuple[float, float, float, float]  # left, top, right and bottom


@dataclass
class Word:
    text: str
    left: float
    right: float
    bottom: float
    size: float
    bold: bool
    decoded: bool  # whether its font says which letters these are

    def is_in(self, box: Box) -> bool:
        left, top, right, bottom = box
        across, down = (self.left + self.right) / 2, self.bottom - self.size / 2
        return top <= down < bottom and left <= across < right


@dataclass
class Line:
    text: str
    left: float
    right: float
    top: float
    size: float
    bold: bool


@dataclass
class Table:
    rows: list[list[str]]
    box: Box


@dataclass
class Page:
    number: int
    height: float
    items: list[Line | Table] = field(default_factory=list)  # in reading order

    @property
    def lines(self) -> list[Line]:
        return [item for item in self.items if isinstance(item, Line)]


def lines_of(words: list[Word]) -> list[Line]:
    """Words in the order that they were drawn, which keeps columns apart, joined into lines."""
    rows: list[list[Word]] = []
    for word in words:
        last = rows[-1][-1] if rows else None
        if (
            last
            and abs(word.bottom - last.bottom) < 0.6 * max(word.size, last.size)
            and word.left > last.right - word.size
        ):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [_line(row) for row in rows]


def _line(words: list[Word]) -> Line:
    lettered = [word for word in words if any(map(str.isalnum, word.text))]
    sizes: Counter[float] = Counter()
    for word in lettered or words[:1]:
        sizes[round(word.size, 1)] += len(word.text)
    # A lone sign that its font does not name is a bullet, as are these two of Word's.
    text = " ".join(word.text if word.decoded or word.text[1:] else "•" for word in words)
    return Line(
        text=one_line(re.sub("\xad$", "-", re.sub(r"[\uf0a7\uf0b7]", "•", text))),
        left=words[0].left,
        right=words[-1].right,
        top=min(word.bottom - word.size for word in words),
        size=sizes.most_common(1)[0][0],
        bold=bool(lettered) and all(word.bold for word in lettered),
    )


def drop_running_lines(pages: list[Page]) -> None:
    """Headers, footers, page numbers and the lines of a table of contents."""

    def key(page: Page, line: Line) -> tuple[str, float] | None:
        if MARGIN < line.top / page.height < 1 - MARGIN:
            return None
        return re.sub(r"\d+", "#", line.text.lower()), line.size

    seen = Counter(each for page in pages for each in {key(page, line) for line in page.lines})
    often = 2 if len(pages) < 8 else 3

    def is_running(page: Page, line: Line) -> bool:
        found = key(page, line)
        return bool(
            _CONTENTS_LINE.search(line.text)
            or not line.text
            or (found and (seen[found] >= often or _PAGE_NUMBER.fullmatch(found[0])))
        )

    for page in pages:
        page.items = [
            item for item in page.items if isinstance(item, Table) or not is_running(page, item)
        ]


class Typography:
    """The document's own habits, which tell a heading from a sentence."""

    def __init__(self, pages: list[Page]) -> None:
        lines = [line for page in pages for line in page.lines]
        styles: Counter[tuple[float, bool]] = Counter()
        for line in lines:
            styles[line.size, line.bold] += len(line.text)
        self._size, self._bold = styles.most_common(1)[0][0] if styles else (10.0, False)
        self._words = Counter(re.findall(r"[\w-]+", " ".join(line.text for line in lines).lower()))
        opening = next((page.lines for page in pages if page.lines), [])
        large = [line for line in opening if line.size > 1.25 * self._size and len(line.text) > 3]
        self.title = self._joined(_largest_run(large))

    def write(self, page: Page, outline: Outline) -> None:
        run: list[Line] = []
        for index, item in enumerate(page.items):
            if isinstance(item, Table) or (run and not _continues(run, item)):
                self._write_run(run, outline)
                run = []
            if isinstance(item, Table):
                outline.table(item.rows, continues=index == 0)
            else:
                run.append(item)
        self._write_run(run, outline)

    def _write_run(self, run: list[Line], outline: Outline) -> None:
        if not run:
            return
        text, size = self._joined(run), run[0].size
        bold = run[0].bold and not self._bold and size > 0.95 * self._size
        if could_be_heading(text) and (bold or size > 1.15 * self._size):
            steps = int((size / self._size - 1) / 0.15)  # larger, or in capitals, ranks higher
            outline.heading(text, MINOR - 2 * steps - text.isupper())
        else:
            outline.paragraph(text)

    def _joined(self, run: list[Line]) -> str:
        text = ""
        for line in run:
            broken = re.search(r"([A-Za-z]{1,30})-$", text[-31:])
            rest = re.match(r"[a-z]+", line.text)
            if broken and rest and self._is_one_word(broken[1].lower(), rest[0]):
                text = text[:-1] + line.text
            else:
                text += line.text if re.search(r"^$|\w[-–/]$", text[-2:]) else f" {line.text}"
        return text

    def _is_one_word(self, first: str, rest: str) -> bool:
        """ "manage-ment" is, and "well-drained" is not: the rest of the text is the dictionary."""
        if self._words[first + rest] or self._words[f"{first}-{rest}"]:
            return self._words[first + rest] >= self._words[f"{first}-{rest}"]
        return not (self._words[first] or self._words[rest] > 1)


def _largest_run(lines: list[Line]) -> list[Line]:
    run = [max(lines, key=lambda line: line.size)] if lines else []
    for line in lines[lines.index(run[0]) + 1 :] if run else []:
        if not 0 < line.top - run[-1].top < 1.5 * run[-1].size or line.size < run[0].size / 2:
            break
        run.append(line)
    return run


def _continues(run: list[Line], line: Line) -> bool:
    """Whether the line belongs to the paragraph, or heading, above it."""
    last = run[-1]
    if abs(line.size - last.size) > 0.08 * last.size:
        return False
    close = 0 < line.top - last.top < 1.7 * last.size
    full = len(last.text) > 45 and last.right > line.right - last.size
    mid_sentence = full and last.text[-1] not in ".!?:"
    if BULLET.match(line.text):
        return close and mid_sentence and line.text[0] == "("  # as in "five (5) beds"
    if close and mid_sentence and len(line.text) > 45:
        return True
    if line.text[0].islower() and last.text[-1] not in ".!?:":
        return True  # even at the top of the next column
    if line.bold != last.bold or not close:
        return False
    if last.text.isupper() != line.text.isupper() and line.bold:
        return False
    indented = line.left > last.left + 0.8 * line.size and not BULLET.match(last.text)
    width = max(line.right, *(each.right for each in run[-3:])) - min(line.left, last.left)
    fell_short = last.right - last.left < 0.7 * width and not line.bold
    return not (fell_short or (indented and last.text[-1] in ".!?:"))
