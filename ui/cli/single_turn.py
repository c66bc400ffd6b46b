"""`plantclinic eval mmst`, `eval agmmu` and `eval cddm`."""

import json as jsonlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import Limit, Out, Photos, exit_on_failures

if TYPE_CHECKING:
    from eval.benchmarks.single_turn import Run

Bare = Annotated[bool, Option("--bare", help="Ask the model alone: just question and photos.")]
NoCaptions = Annotated[bool, Option("--no-captions", help="Do not describe the photos first.")]
RefineCaptions = Annotated[
    bool, Option("--refine-captions", help="Score each caption, and rewrite a weak one.")
]
TwoAnswers = Annotated[bool, Option("--two-answers", help="Write two answers, and judge them.")]
Examples = Annotated[
    Path | None, Option(help="Worked examples, as JSON Lines: question, answer, maybe caption.")
]


@options.grouped
def mmst(
    context: typer.Context,
    engine: options.Engine,
    data: Annotated[Path, Argument(help="An MMST file, JSON or Parquet, or a folder of shards.")],
    out: Out = None,
    photos: Photos = None,
    no_metadata: Annotated[
        bool, Option("--no-metadata", help="Withhold time and place, in the questions too.")
    ] = False,
    bare: Bare = False,
    thorough: options.Thorough = False,
    no_captions: NoCaptions = False,
    refine_captions: RefineCaptions = False,
    two_answers: TwoAnswers = False,
    examples: Examples = None,
    limit: Limit = None,
    workers: options.Workers = 1,
    json: options.Json = False,
) -> None:
    """Answer MIRAGE-MMST's single-turn questions, and count name matches."""
    from eval.benchmarks.mmst import evaluate_mmst
    from ui.cli.single_turn_tables import show_mmst

    run = _run(context.params)
    _finish(evaluate_mmst(data, run, metadata=not no_metadata), show_mmst, json, run.out)


@options.grouped
def agmmu(
    context: typer.Context,
    engine: options.Engine,
    data: Annotated[Path, Argument(help="AgMMU's questions, as JSON.")],
    out: Out = None,
    photos: Photos = None,
    stored: Annotated[
        str | None, Option(help="Run nothing: score the file's llm_answers of this name.")
    ] = None,
    bare: Bare = False,
    thorough: options.Thorough = False,
    no_captions: NoCaptions = False,
    refine_captions: RefineCaptions = False,
    two_answers: TwoAnswers = False,
    examples: Examples = None,
    limit: Limit = None,
    workers: options.Workers = 1,
    json: options.Json = False,
) -> None:
    """Score multiple-choice answers on AgMMU, by category."""
    from eval.benchmarks.agmmu import evaluate_agmmu, score_stored
    from ui.cli.single_turn_tables import show_agmmu

    if stored:
        _finish(score_stored(data, stored, limit), show_agmmu, json, None)
    else:
        run = _run(context.params)
        _finish(evaluate_agmmu(data, run), show_agmmu, json, run.out)


@options.grouped
def cddm(
    context: typer.Context,
    engine: options.Engine,
    data: Annotated[Path, Argument(help="CDDMBench's diagnosis or knowledge questions.")],
    out: Out = None,
    photos: Photos = None,
    bare: Bare = False,
    thorough: options.Thorough = False,
    no_captions: NoCaptions = False,
    refine_captions: RefineCaptions = False,
    two_answers: TwoAnswers = False,
    examples: Examples = None,
    limit: Limit = None,
    workers: options.Workers = 1,
    json: options.Json = False,
) -> None:
    """Score crop and disease keywords on CDDMBench, or answer its knowledge questions."""
    from eval.benchmarks.cddm import evaluate_cddm
    from ui.cli.single_turn_tables import show_cddm

    run = _run(context.params)
    _finish(evaluate_cddm(data, run), show_cddm, json, run.out)


def _run(given: dict[str, Any]) -> "Run":
    """From the options that the three commands share. A flag left out defers to the settings."""
    from eval.benchmarks.single_turn import Run

    stages = {name: given[name] or None for name in ("thorough", "refine_captions", "two_answers")}
    stages |= {"captions": False if given["no_captions"] else None, "examples": given["examples"]}
    server = {name: given[name] for name in ("base_url", "model", "api_key", "timeout")}
    run = Run(
        out=Path(given["out"] or Path("runs") / Path(given["data"]).stem),
        settings=options.Engine(no_retrieval=given["no_retrieval"], **server).settings(**stages),
        bare=given["bare"],
        photos=Path(given["photos"]) if given["photos"] else None,
        limit=given["limit"],
        workers=given["workers"],
    )
    if run.subject != "vlm" and any(value is not None for value in stages.values()):
        typer.echo(f"The stage options have no effect on {run.subject} answers.", err=True)
    return run


def _finish(
    summary: dict[str, Any], show: Callable[[dict[str, Any]], None], json: bool, out: Path | None
) -> None:
    if json:
        print(jsonlib.dumps(summary))
    else:
        show(summary)
        if out:
            print(f"Predictions: {out / 'predictions.jsonl'}")
    exit_on_failures(summary, out, "they have no stored answer")
