"""`plantclinic data make-qa`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ui.cli import options, runs

app = typer.Typer()

MEASURES = {
    "faithfulness": "Faithfulness",
    "relevance": "Relevance",
    "difficulty": "Difficulty",
    "reasoning_hops": "Reasoning hops",
    "passages_needed": "Passages needed",
    "multi_hop": "Share that need several",
    "visual_grounding": "Visual grounding",
    "topic_divergence": "Topic divergence (bits)",
    "topic_divergence_by_chance": "  of a fair draw as small",
}


class Stage(StrEnum):
    persona = "persona"
    multihop = "multihop"
    rerank = "rerank"
    verify = "verify"
    merge = "merge"
    images = "images"
    descriptions = "descriptions"


@app.command("make-qa")
@options.grouped
def make_qa(
    out: Annotated[Path, Option(help=runs.RUN_FOLDER)],
    server: options.Server,
    seeds: Annotated[int, Option(min=1, max=50_000, help="Passages to start from.")] = 100,
    per_seed: Annotated[int, Option(min=1, max=10, help="Questions from each, at most.")] = 2,
    depth: Annotated[int, Option(min=1, max=5, help="Rounds of seeking what is missing.")] = 2,
    without: Annotated[
        list[Stage] | None, Option(help="A stage to switch off: an ablation. Repeatable.")
    ] = None,
    judge: Annotated[
        str | None,
        Option(metavar="MODEL=URL", help="Scores the questions. Default: the model that writes."),
    ] = None,
    seed: Annotated[int | None, Option(min=0, help="Seeds the draw, and the model.")] = None,
    workers: options.Workers = 1,
    max_failed: runs.MaxFailed = runs.MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Have a model write and verify multi-hop test questions from the library."""
    from dataclasses import replace

    from agent.resources import load_library
    from eval.datasets.qa.model import Recipe
    from eval.datasets.qa.pipeline import make_questions
    from retrieval.errors import InputError

    settings = judging = runs.patient(server.settings(seed=seed))
    if not settings.base_url:
        raise InputError("a model writes the questions; give --base-url and --model")
    if judge:
        model, _, url = judge.partition("=")
        if not (model and url):
            raise InputError(f"the judge {judge!r} should be MODEL=URL", "bad_setting")
        judging = runs.patient(replace(server, model=model, base_url=url).settings(seed=seed))
    recipe = Recipe(seeds, per_seed, depth, frozenset(stage.value for stage in without or []))
    summary = make_questions(load_library(settings), settings, judging, recipe, out, workers)
    if as_json:
        print(json.dumps(summary))
    else:
        _show(summary, out)
    failures = {"failed": summary["failed"], "n": summary["seeds"]}
    why = f"the same command tries them again. The first: {summary['first_error']}"
    runs.exit_on_failures(failures, None, why, max_failed)
    if not summary["n"]:
        typer.echo(f"No question passed; {out / 'questions' / 'rows.jsonl'} says why", err=True)
        raise typer.Exit(1)


def _show(summary: dict[str, Any], out: Path) -> None:
    from ui.cli.terminal import show_table

    rows = [(label, summary[name], summary["ci95"].get(name)) for name, label in MEASURES.items()]
    show_table(f"{summary['n']} model-generated questions", ["", "Mean", "95% interval"], rows)
    rejected = [f"{count} {why.replace('_', ' ')}" for why, count in summary["rejected"].items()]
    print(
        f"Drafted {summary['drafted']} from {summary['seeds']} seeds; rejected "
        f"{', '.join(rejected) or 'none'}; merged away {summary['merged_away']}."
    )
    if summary["judged_by"] == summary["generated_by"]:
        print("The model scored its own questions, which flatters them; --judge names another.")
    print(f"Questions: {out / 'questions.jsonl'}")
