"""The report as one HTML page, which asks for nothing outside itself."""

import base64
import hashlib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from eval.reports import browser, plots, wording
from eval.reports.parts import Part
from eval.reports.runs import Run
from eval.reports.shapes import Entry, Table

_TEMPLATES = Environment(
    loader=PackageLoader("eval.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"wording": wording, "plots": plots}


@dataclass
class Section:
    part: Part
    entries: list[Entry]
    tables: list[Table]


def as_page(
    runs: list[Run],
    about: list[dict[str, Any]],
    sections: list[Section],
    agreement: Table,
    notes: list[str],
) -> str:
    style, script = (
        files("eval.reports").joinpath("templates", name).read_text(encoding="utf-8")
        for name in ("report.css", "browser.js")
    )
    return _TEMPLATES.get_template("report.html.jinja").render(
        runs=about,
        sections=sections,
        agreement=agreement,
        notes=notes,
        data=browser.browser_data(runs),
        photo_megabytes=browser.PHOTO_MEGABYTES,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
