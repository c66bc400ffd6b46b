"""`plantclinic eval report`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ui.cli import options

app = typer.Typer()


@app.command()
def report(
    runs: Annotated[
        list[Path],
        Argument(help="Run folders. Each is paired with the first that had the same questions."),
    ],
    out: Annotated[
        Path | None, Option(help="The folder to write into. Default: the first run's.")
    ] = None,
    train: Annotated[
        Path | None, Option(help="MMST's training split, to tell seen entities from unseen.")
    ] = None,
    baselines: Annotated[
        Path | None, Option(help="A file with the output of eval baselines --json.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Compare runs on one HTML page, with Markdown, CSV and LaTeX tables."""
    from eval.reports.report import write_report

    written = write_report(runs, out or runs[0], train, baselines)
    print(json.dumps(written) if as_json else "\n".join(written["files"].values()))
