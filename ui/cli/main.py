"""The `plantclinic` command. Each subcommand imports what it needs, so that --help is quick."""

import gc
import os
import sys
from typing import Annotated

import typer

from ui.cli import (
    ask,
    chat,
    curate,
    doctor,
    evaluate,
    fetch,
    gallery,
    handbook,
    hosting,
    judge,
    kb,
    lora,
    make_qa,
    models,
    report,
    reproduce,
    retrieval_scores,
    simulate,
    single_turn,
    train,
)
from ui.cli.endings import exit_status, leave

app = typer.Typer(
    help="A consultation assistant for gardeners.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(ask.ask)
app.command()(chat.chat)
app.add_typer(doctor.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"plantclinic {version('plantclinic')}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def _group(name: str, help: str, *parts: typer.Typer) -> None:
    group = typer.Typer(help=help, no_args_is_help=True)
    for part in parts:
        group.add_typer(part)
    app.add_typer(group, name=name)


_group("kb", "Keep and search a library of your own documents.", kb.app)
app.add_typer(handbook.app, name="handbook")
app.add_typer(gallery.app, name="gallery")
_group("host", "Look after a hosted service.", hosting.app)
_group("models", "Run model servers.", models.app)
_group(
    "eval",
    "Measure the agent, or a model alone.",
    *(
        part.app
        for part in (evaluate, single_turn, simulate, retrieval_scores, judge, report, reproduce)
    ),
)
_group("data", "Fetch and make data sets.", fetch.app, curate.app, make_qa.app)
_group("train", "Fit weights and adapters.", train.app, lora.app)


def run() -> None:
    # The matrices here are small, and BLAS threads would contend with the encoder's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Start-up makes a million lasting objects, which Python would search again and again.
    gc.set_threshold(50_000)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whatever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    leave(exit_status(lambda: app(standalone_mode=False)))
