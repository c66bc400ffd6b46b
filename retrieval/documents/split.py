"""Passages that fit the encoder, cut at headings and where the subject changes."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from retrieval.documents.model import Document, Passage, Section
from retrieval.encoders import MAX_TOKENS

LEAD_TOKENS = 72  # at most, for the title, heading and question that lead a passage
WHOLE_TABLE = 8_000  # characters; a longer table is cut between rows, under its header
WINDOW = 3  # sentences compared on each side of a possible cut

_PIECE = re.compile(r"[A-Za-z]+|\d+|\S")
_BREAK = re.compile(
    r"(?<!\s)[^\S\n]*\n\s*|(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b(?:St|Mt|Dr|No|vs|sp|oz)\.)(?<!\bspp\.)"
    r"(?<!\d\.)\s+|(?<=\d\d\.)\s+(?=[A-Z])"
)
_TERM = re.compile(
    r"\b(?!(?:about|after|also|been|before|both|could|does|each|from|have|into|more|most|only|other"
    r"|over|should|some|such|than|that|their|them|then|there|these|they|this|those|used|very|were"
    r"|what|when|where|which|while|will|with|would|your)\b)([a-z]{4,5})"  # cut to a rough stem
)

Span = tuple[int, int]


def split_passages(document: Document, fits: Callable[[str], bool] | None = None) -> list[Passage]:
    """`fits` is the encoder's own count, for the one text in a hundred that beats the estimate."""
    passages = []
    for section in document.sections:
        lead = _lead(document, section)
        cut = _table_parts if section.kind == "table" else _prose_parts
        for share in (1, 0.85, 0.7, 0.5, 0.3):
            room = int(share * (MAX_TOKENS - tokens(lead) - 2))
            parts = [
                Passage(text, f"{lead}\n{searched}", section.heading, section.page, section.kind)
                for text, searched in cut(section.text, room)
            ]
            if not fits or all(fits(part.search_text) for part in parts):
                break
        passages += parts
    return passages


def tokens(text: str) -> int:
    """A generous estimate of a text's word pieces, without loading a tokenizer."""
    total = 0.0
    for piece in _PIECE.findall(text):
        size = len(piece)
        total += 1 + (size - 1) / 2 if piece.isdigit() else 1 + max(0, size - 4) * 0.17
    return math.ceil(total)


def _lead(document: Document, section: Section) -> str:
    asked = " ".join(document.question[: 10 * LEAD_TOKENS].split())
    title = "" if asked.startswith(document.title.rstrip("…")) else document.title
    lead = ": ".join(dict.fromkeys(filter(None, [title, section.heading, asked])))
    return lead[: next(_within(lead, (0, len(lead)), LEAD_TOKENS), (0, 0))[1]]


def _prose_parts(text: str, room: int) -> Iterator[tuple[str, str]]:
    spans = [part for span in _sentences(text) for part in _within(text, span, room)]
    sizes = [tokens(text[start:end]) for start, end in spans]
    cuts = [0, len(spans)] if sum(sizes) <= room / 2 else _cuts(text, spans, sizes, room)
    for first, after in pairwise(cuts):
        if first < after:
            part = text[spans[first][0] : spans[after - 1][1]]
            yield part, part


def _sentences(text: str) -> Iterator[Span]:
    start = len(text) - len(text.lstrip())
    for gap in _BREAK.finditer(text, start):
        yield start, gap.start()
        start = gap.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def _within(text: str, span: Span, room: int) -> Iterator[Span]:
    """The span itself if it fits, else runs of its words that do."""
    start, end = span
    if end - start <= room or (end - start < 10 * room and tokens(text[start:end]) <= room):
        if start < end:
            yield span
        return
    size, last = 0, start
    for word in re.compile(r"\S{1,40}").finditer(text, start, end):
        needed = tokens(word[0])
        if size and size + needed > room:
            yield start, last
            start, size = word.start(), 0
        size, last = size + needed, word.end()
    yield start, last


def _cuts(text: str, spans: list[Span], sizes: list[int], room: int) -> list[int]:
    """The cheapest cuts, where a cut costs the words that its two sides share.

    This is TextTiling's lexical cohesion (Hearst 1997). Embedding each sentence to find the same
    places would halve the speed of adding.
    """
    bags = [Counter(_TERM.findall(text[start:end].lower())) for start, end in spans]
    price = [0.0]
    for at in range(1, len(spans)):
        shared = _cosine(bags[max(0, at - WINDOW) : at], bags[at : at + WINDOW])
        gap = text[spans[at - 1][1] - 1 : spans[at][0]]
        # A new paragraph that shares next to no words is worth a cut even when all would fit.
        price.append(shared + (0.5 if gap[0] == ":" else -0.06 if "\n" in gap else 0.1))
    best, previous = [0.0], [0]
    for after in range(1, len(spans) + 1):
        size = 0
        choices: list[tuple[float, int]] = []
        for first in range(after - 1, -1, -1):
            size += sizes[first]
            if size > room and choices:
                break
            too_short = max(0.0, 1 - 3 * size / room)
            choices.append((best[first] + price[first] + too_short, first))
        cost, first = min(choices)
        best.append(cost)
        previous.append(first)
    cuts = [len(spans)]
    while cuts[-1]:
        cuts.append(previous[cuts[-1]])
    return cuts[::-1]


def _cosine(before: list[Counter[str]], after: list[Counter[str]]) -> float:
    left, right = Counter[str](), Counter[str]()
    for side, bags in ((left, before), (right, after)):
        for bag in bags:
            side.update(bag)
    shared = sum(count * right[term] for term, count in left.items() if term in right)
    return shared and shared / math.hypot(*left.values()) / math.hypot(*right.values())


def _table_parts(table: str, room: int) -> Iterator[tuple[str, str]]:
    """Every row is searched under the header, and a match brings the whole table."""
    header, _, body = table.partition("\n")
    if tokens(table) <= room:
        yield table, table
        return
    label = header[: next(_within(header, (0, len(header)), room // 3), (0, 0))[1]]
    rows = body if label == header else table
    for part in _packed(rows, room - tokens(label)):
        yield (table if len(table) <= WHOLE_TABLE else f"{label}\n{part}"), f"{label}\n{part}"


def _packed(rows: str, room: int) -> Iterator[str]:
    first, last, size = 0, 0, 0
    for row in re.finditer(r".+", rows):
        for start, end in _within(rows, row.span(), room):
            needed = tokens(rows[start:end])
            if size and size + needed > room:
                yield rows[first:last]
                first, size = start, 0
            last, size = end, size + needed
    yield rows[first:last]
