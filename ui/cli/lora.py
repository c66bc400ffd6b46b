"""`plantclinic train lora`."""

import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ui.cli import options

app = typer.Typer()


def _change(help: str, **limits: Any) -> Any:
    return Option(help=help, rich_help_panel="Changes to the recipe", **limits)


@dataclass
class Changes:
    model: Annotated[str | None, _change("Another base: a Hugging Face name or a folder.")] = None
    epochs: Annotated[int | None, _change("Default: 8.", min=1, max=1000)] = None
    batch: Annotated[
        int | None, _change("Examples a step, over all GPUs. Default: 128.", min=1, max=65536)
    ] = None
    device_batch: Annotated[
        int | None, _change("The most examples on a GPU at once; lower it to save memory.", min=1)
    ] = None
    processes: Annotated[int | None, _change("One for each GPU to use.", min=1, max=16)] = None
    learning_rate: Annotated[float | None, _change("Default: 0.0001.")] = None
    rank: Annotated[int | None, _change("Default: 32.", min=1, max=512)] = None
    alpha: Annotated[int | None, _change("Default: 64.", min=1, max=4096)] = None
    dropout: Annotated[float | None, _change("Default: 0.05.")] = None
    photo_size: Annotated[
        int | None, _change("Longest side in pixels. Default: 1280.", min=56, max=1280)
    ] = None
    seed: Annotated[int | None, _change("Default: 0.", min=0, max=2**31)] = None
    save_every: Annotated[int | None, _change("Steps between checkpoints. Default: 20.", min=1)] = (
        None
    )
    score_rows: Annotated[
        int | None,
        _change("Test rows to answer each epoch, of seen and of unseen. Default: 200.", min=0),
    ] = None
    score_tokens: Annotated[
        int | None, _change("The longest answer to one. Default: 768.", min=1, max=8192)
    ] = None


@app.command()
@options.grouped
def lora(
    train: Annotated[
        list[Path], Option(help="MMST or MMMT rows: a file, or a folder of Parquet. Repeatable.")
    ],
    test: Annotated[
        list[Path], Option(help="Benchmark rows: never trained on, and scored. Repeatable.")
    ],
    out: Annotated[Path, Option(help="The run's folder. The same command resumes it.")],
    changes: Changes,
    recipe: Annotated[
        str, Option(help="qwen2.5-vl-3b or qwen2.5-vl-7b for one H200, qwen2.5-vl-32b for two.")
    ] = "qwen2.5-vl-3b",
    photos: Annotated[
        Path | None, Option(help="The photos' folder, if they are not beside the data.")
    ] = None,
    drop_overlap: Annotated[
        bool, Option("--drop-overlap", help="Leave out rows that are in --test, not refuse them.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check the data and show the plan; load no model.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Tune a vision-language model with LoRA, keeping an adapter for each epoch."""
    from eval.training.lora.recipes import choose_recipe
    from eval.training.lora.run import Sources, plan_only, train_lora

    sources = Sources(train, test, photos, drop_overlap)
    chosen = choose_recipe(recipe, **asdict(changes))
    if dry_run:
        plan = plan_only(sources, chosen)
        print(json.dumps(plan) if as_json else _plan(plan))
    else:
        summary = train_lora(sources, chosen, out, lambda plan: print(_plan(plan), file=sys.stderr))
        print(json.dumps(summary) if as_json else _results(summary))


def _plan(plan: dict[str, Any]) -> str:
    from eval.training.lora.data import in_words

    recipe = plan["recipe"]
    lines = {
        "Model": recipe["model"],
        "Examples": f"{plan['examples']:,} ({in_words(plan['tasks'])})",
        "Left out": in_words(plan["left_out"]) or "none",
        "Photos": f"{plan['photos']:,} of up to {recipe['photo_size']} pixels; "
        f"{plan['photos_unusable']:,} more missing or unusable",
        "Batch": f"{recipe['batch']} = processes {recipe['processes']} × examples at once "
        f"{plan['examples_at_once']} × passes {plan['accumulation']}",
        "Steps": f"{plan['steps']:,} = epochs {recipe['epochs']} × {plan['steps_per_epoch']:,}",
        "Adapter": "rank {rank}, alpha {alpha}, dropout {dropout}".format(**recipe),
        "AdamW": "rate {learning_rate:g}, cosine, warm-up {warm_up}".format(**recipe),
        "Scored": in_words(plan["scored_rows"])
        or "nothing, so no plot (it takes MMST identification rows with their photos in --test)",
    }
    if plan["examples"] < recipe["batch"] * 5:
        lines["Note"] = "few steps an epoch; with so few examples, lower --batch"
    return "\n".join(f"{name:<10}{text}" for name, text in lines.items())


def _results(summary: dict[str, Any]) -> str:
    def cell(score: dict[str, Any]) -> str:
        return f"{score['accuracy']:.1%} of {score['n']}" if score["n"] else "-"

    rows = [("Epoch", "Loss", "Seen", "Unseen")] + [
        (e["epoch"] or "base", e["loss"] if e["epoch"] else "-", cell(e["seen"]), cell(e["unseen"]))
        for e in summary["epochs"]
    ]
    lines = ["{:<7}{:<9}{:<16}{}".format(*row) for row in rows]
    lines += [f"Plot: {summary['plot']}"] * bool(summary["plot"])
    return "\n".join([*lines, f"Last adapter: {summary['adapter']}"])
