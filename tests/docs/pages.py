"""The manual's pages, and the examples on them."""

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt

from tests.conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]


@dataclass(frozen=True)
class Example:
    language: str
    text: str  # one command, or a whole Python block


def tokens(page):
    for block in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield block
        yield from block.children or []


def examples(page):
    for block in (token for token in tokens(page) if token.type == "fence"):
        assert block.info not in ("bash", "shell", "console", "py"), "mark it sh or python"
        if block.info == "python":
            yield Example("python", block.content)
        elif block.info == "sh":
            lines = re.sub(r"(^|\s)#.*", "", block.content.replace("\\\n", "")).splitlines()
            yield from (Example("sh", line.strip()) for line in lines if line.strip())
