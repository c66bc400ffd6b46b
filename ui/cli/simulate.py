"""`plantclinic eval simulate`."""

import json as jsonlib
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import RUN_FOLDER, exit_on_failures

app = typer.Typer()


@app.command()
@options.grouped
def simulate(
    engine: options.Engine,
    data: Annotated[Path, Argument(help="Diagnosis cases, as JSON Lines.")],
    out: Annotated[Path | None, Option(help=f"{RUN_FOLDER} Default: none is kept.")] = None,
    ablations: Annotated[
        bool, Option("--ablations", help="Also random questions, none, and features left out.")
    ] = False,
    cross_validate: Annotated[
        bool, Option("--cross-validate", help="Refit the ranker without each case's fold.")
    ] = False,
    workers: options.Workers = 1,
    json: options.Json = False,
) -> None:
    """Hold whole consultations with a scripted gardener, and score the diagnoses."""
    from eval.benchmarks.simulate import simulate as run
    from ui.cli.summaries import show_simulation

    settings = engine.settings()
    with tempfile.TemporaryDirectory() as scratch:
        summary = run(data, out or Path(scratch), settings, ablations, cross_validate, workers)
    print(jsonlib.dumps(summary)) if json else show_simulation(summary)
    exit_on_failures(summary, out, "give --out to see why")
