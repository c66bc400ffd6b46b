"""`plantclinic eval mmst`, `eval agmmu` and `eval cddm`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import Rows, exit_on_failures

if TYPE_CHECKING:
    from eval.runner.plan import Run

app = typer.Typer()


@dataclass
class Stages:
    bare: Annotated[
        bool, Option("--bare", help="Ask the model alone: just question and photos.")
    ] = False
    thorough: options.Thorough = False
    no_captions: Annotated[
        bool, Option("--no-captions", help="Do not describe the photos first.")
    ] = False
    refine_captions: Annotated[
        bool, Option("--refine-captions", help="Score each caption, and rewrite a weak one.")
    ] = False
    two_answers: Annotated[
        bool, Option("--two-answers", help="Write two answers, and judge them.")
    ] = False
    examples: Annotated[
        Path | None, Option(help="Worked examples, as JSON Lines: question, answer, maybe caption.")
    ] = None

    def run(self, data: Path, rows: Rows, engine: options.Engine) -> "Run":
        stages = {
            "thorough": self.thorough or None,
            "captions": False if self.no_captions else None,
            "refine_captions": self.refine_captions or None,
            "two_answers": self.two_answers or None,
            "examples": self.examples,
        }
        run = rows.run(data, engine, "bare" if self.bare else None, **stages)
        if run.subject != "vlm" and any(value is not None for value in stages.values()):
            typer.echo(f"The stage options have no effect on {run.subject} answers.", err=True)
        return run


@app.command()
@options.grouped
def mmst(
    data: Annotated[Path, Argument(help="An MMST file, JSON or Parquet, or a folder of shards.")],
    rows: Rows,
    stages: Stages,
    engine: options.Engine,
    no_metadata: Annotated[
        bool, Option("--no-metadata", help="Withhold time and place, in the questions too.")
    ] = False,
) -> None:
    """Answer MIRAGE-MMST's single-turn questions, and count name matches."""
    from eval.benchmarks.mmst import evaluate_mmst
    from ui.cli.single_turn_tables import show_mmst

    run = stages.run(data, rows, engine)
    rows.finish(evaluate_mmst(data, run, metadata=not no_metadata), show_mmst, run)


@app.command()
@options.grouped
def agmmu(
    data: Annotated[Path, Argument(help="AgMMU's questions, as JSON.")],
    rows: Rows,
    stages: Stages,
    engine: options.Engine,
    stored: Annotated[
        str | None, Option(help="Run nothing: score the file's llm_answers of this name.")
    ] = None,
) -> None:
    """Score multiple-choice answers on AgMMU, by category."""
    from eval.benchmarks.agmmu import evaluate_agmmu, score_stored
    from ui.cli.single_turn_tables import show_agmmu

    if stored:
        summary = score_stored(data, stored, rows.selection)
        print(json.dumps(summary)) if rows.as_json else show_agmmu(summary)
        exit_on_failures(summary, None, "they have no stored answer", rows.max_failed)
    else:
        run = stages.run(data, rows, engine)
        rows.finish(evaluate_agmmu(data, run), show_agmmu, run)


@app.command()
@options.grouped
def cddm(
    data: Annotated[Path, Argument(help="CDDMBench's diagnosis or knowledge questions.")],
    rows: Rows,
    stages: Stages,
    engine: options.Engine,
) -> None:
    """Score crop and disease keywords on CDDMBench, or answer its knowledge questions."""
    from eval.benchmarks.cddm import evaluate_cddm
    from ui.cli.single_turn_tables import show_cddm

    run = stages.run(data, rows, engine)
    rows.finish(evaluate_cddm(data, run), show_cddm, run)
