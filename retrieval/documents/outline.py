"""Every reader writes headings, paragraphs and tables here, and gets sections back."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from retrieval.documents.model import Kind, Section

MAX_HEADING = 120  # characters
MINOR = 9  # the level of a heading that is only a bold or lone line

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)


def visible(text: str) -> str:
    """Without control characters, which could drive a terminal or reorder what is shown."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def could_be_heading(line: str) -> bool:
    return (
        2 < len(line) <= MAX_HEADING
        and len(line.split()) <= 12
        and line[-1] not in ".,;!"
        and not line[0].islower()
        and bool(re.match(r"(\d+(\.\d+)*\.? )?[\"“(]?[^\W\d]", line))
    )


@dataclass
class _Block:
    kind: Kind | None  # None for a heading
    text: str
    page: int | None
    level: int = 0


@dataclass
class Outline:
    # A web page's heading over nothing led a menu. Elsewhere it is a fact set in bold.
    keeps_lone_headings: bool = True
    page: int | None = None
    _blocks: list[_Block] = field(default_factory=list)

    def heading(self, text: str, level: int) -> None:
        if len(text := one_line(text)) > MAX_HEADING:
            self.paragraph(text)
        elif text:
            self._blocks.append(_Block(None, text, self.page, level))

    def paragraph(self, text: str, kind: Kind = "text") -> None:
        if text := one_line(text):
            self._blocks.append(_Block(kind, text, self.page))

    def table(self, rows: Iterable[Sequence[str]], continues: bool = False) -> None:
        """`continues` joins it to the table before, if nothing came between."""
        lines = [" | ".join(map(one_line, cells)).rstrip(" |").lstrip() for cells in rows]
        lines = [line for line in lines if line]
        last = self._blocks[-1] if self._blocks else _Block(None, "", None)
        if not lines:
            return
        if continues and last.kind == "table":
            repeated = lines[0] in last.text.split("\n", 2)[:2]
            last.text = "\n".join([last.text, *lines[repeated:]])
        elif last.kind in ("text", None) and re.match(r"Table \w{1,3}\b", last.text):
            last.kind, last.text = "table", "\n".join([last.text, *lines])  # its caption
        else:
            self._blocks.append(_Block("table", "\n".join(lines), self.page))

    def first_heading(self) -> str:
        """The heading that opens the document, if one does."""
        return next((block.text for block in self._blocks[:3] if block.kind is None), "")

    def sections(self, title: str) -> tuple[Section, ...]:
        above: list[_Block] = []
        opening = [block for block in self._blocks[:3] if block.text in title]
        runs: list[tuple[tuple[str, int | None, Kind], list[str]]] = []
        for block, after in zip(self._blocks, [*self._blocks[1:], None], strict=False):
            if block.kind is None:
                above = [outer for outer in above if outer.level < block.level]
                lone = after is None or (after.kind is None and after.level <= block.level)
                if not (lone and self.keeps_lone_headings):
                    above.append(block)
                    continue
            names = [outer.text.rstrip(":") for outer in above if outer not in opening]
            place = (": ".join(names[-2:]), block.page, block.kind or "text")
            if runs and runs[-1][0] == place and place[2] in ("text", "scan"):
                runs[-1][1].append(block.text)
            else:
                runs.append((place, [block.text]))
        return tuple(Section("\n".join(lines), *place) for place, lines in runs)
