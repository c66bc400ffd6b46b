"""`plantclinic eval mmmt`, `eval baselines` and `eval merge`."""

import json
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import MAX_FAILED, MaxFailed, Rows, exit_on_failures

app = typer.Typer()


@app.command()
@options.grouped
def mmmt(
    data: Annotated[Path, Argument(help="An MMMT file in any published form, or Parquet shards.")],
    rows: Rows,
    engine: options.Engine,
    bare: Annotated[
        Literal["zero-shot", "chain-of-thought"] | None,
        Option(help="Ask the model alone, as the paper does."),
    ] = None,
) -> None:
    """Score Clarify-or-Respond decisions on MIRAGE-MMMT."""
    from eval.benchmarks.mmmt import evaluate_mmmt
    from ui.cli.summaries import show_mmmt

    run = rows.run(data, engine, bare)
    rows.finish(evaluate_mmmt(data, run), show_mmmt, run)


@app.command()
def baselines(
    train: Annotated[Path, Option(help="The decomposed dev file.")],
    test: Annotated[Path, Option(help="The decomposed test file.")],
    as_json: options.Json = False,
) -> None:
    """Score the paper's MMMT baselines, and two trivial ones."""
    from eval.benchmarks.baselines import run_baselines
    from ui.cli.summaries import show_baselines

    scores = run_baselines(train, test)
    print(json.dumps(scores)) if as_json else show_baselines(scores)


@app.command()
def merge(
    shards: Annotated[list[Path], Argument(help="The folders of runs made with --shard.")],
    out: Annotated[Path, Option(help="The whole run's folder.")],
    max_failed: MaxFailed = MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Join the shards of a run, with whatever the judges have said of them."""
    from eval.benchmarks.merge import merge_shards
    from eval.runner.folder import JUDGE_CACHE

    summary = merge_shards(shards, out)
    print(json.dumps(summary) if as_json else f"{out}: {summary['n']} rows")
    if (out / JUDGE_CACHE).stat().st_size:
        command = shlex.join(["plantclinic", "eval", "judge", str(out), "--saved-only"])
        typer.echo(f"To total the judgements, run `{command}` with the same judges.", err=True)
    exit_on_failures(summary, out, max_failed=max_failed)
