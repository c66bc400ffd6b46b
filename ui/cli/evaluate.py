"""`plantclinic eval`."""

import json as jsonlib
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ui.cli import options, single_turn
from ui.cli.runs import Limit, Out, Photos, exit_on_failures

app = typer.Typer()
app.command()(single_turn.mmst)
app.command()(single_turn.agmmu)
app.command()(single_turn.cddm)


@app.command()
@options.grouped
def mmmt(
    engine: options.Engine,
    data: Annotated[Path, Argument(help="An MMMT file: direct, decomposed or dev.")],
    out: Out = None,
    photos: Photos = None,
    limit: Limit = None,
    workers: options.Workers = 1,
    json: options.Json = False,
) -> None:
    """Score Clarify-or-Respond decisions on MIRAGE-MMMT."""
    from eval.benchmarks.mmmt import evaluate_mmmt
    from ui.cli.summaries import show_mmmt

    settings = engine.settings()
    out = out or Path("runs") / data.stem
    summary = evaluate_mmmt(data, out, settings, photos, limit, workers)
    print(jsonlib.dumps(summary)) if json else show_mmmt(summary, out)
    exit_on_failures(summary, out)


@app.command()
def baselines(
    train: Annotated[Path, Option(help="The decomposed dev file.")],
    test: Annotated[Path, Option(help="The decomposed test file.")],
    json: options.Json = False,
) -> None:
    """Score the paper's MMMT baselines, and two trivial ones."""
    from eval.benchmarks.baselines import run_baselines
    from ui.cli.summaries import show_baselines

    scores = run_baselines(train, test)
    print(jsonlib.dumps(scores)) if json else show_baselines(scores)
