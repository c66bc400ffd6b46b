"""`plantclinic eval simulate`."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import MAX_FAILED, RUN_FOLDER, MaxFailed, exit_on_failures, patient
from ui.cli.terminal import show_table

if TYPE_CHECKING:
    from eval.benchmarks.gardeners import ModelGardener

app = typer.Typer()


@dataclass
class Player:
    gardener_url: Annotated[
        str | None, Option(help="The server of a model that plays the gardener. Default: a script.")
    ] = None
    gardener_model: Annotated[str | None, Option(help="That model's name.")] = None
    gardener_api_key: Annotated[
        str, Option(envvar="PLANTCLINIC_GARDENER_API_KEY", help="That server's key.")
    ] = ""

    def gardener(self, timeout: float) -> "ModelGardener | None":
        from agent import InputError
        from eval.benchmarks.gardeners import ModelGardener

        if not (self.gardener_url or self.gardener_model):
            return None
        if not (self.gardener_url and self.gardener_model):
            raise InputError("a model gardener needs both --gardener-url and --gardener-model")
        # The key is always given, or the agent's own would be sent to this other server.
        server = options.Server(
            self.gardener_url, self.gardener_model, self.gardener_api_key, timeout
        )
        return ModelGardener(patient(server.settings()))


@app.command()
@options.grouped
def simulate(
    engine: options.Engine,
    player: Player,
    data: Annotated[Path, Argument(help="Diagnosis cases, as JSON Lines.")],
    out: Annotated[Path | None, Option(help=f"{RUN_FOLDER} Default: none is kept.")] = None,
    ablations: Annotated[
        bool, Option("--ablations", help="Also random questions, none, and features left out.")
    ] = False,
    cross_validate: Annotated[
        bool, Option("--cross-validate", help="Refit the ranker without each case's fold.")
    ] = False,
    workers: options.Workers = 1,
    max_failed: MaxFailed = MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Hold whole consultations with a simulated gardener, and score the diagnoses."""
    from eval.benchmarks.simulate import simulate as run

    settings = patient(engine.settings())
    gardener = player.gardener(settings.timeout)
    with tempfile.TemporaryDirectory() as scratch:
        summary = run(
            data, out or Path(scratch), settings, ablations, cross_validate, workers, gardener
        )
    print(json.dumps(summary)) if as_json else _show(summary)
    counts = {"n": summary["consultations"], "failed": summary["failed"]}
    exit_on_failures(counts, out, "give --out to see why", max_failed)


def _show(summary: dict[str, Any]) -> None:
    columns = ["core_top1", "core_top3", "ci95", "share_sure", "right_when_sure", "questions"]
    fitted = "cross-validated" if summary["cross_validated"] else "with the installed weights"
    show_table(
        f"{summary['n']} cases, {summary['core']} core, {fitted}",
        ["", "Top 1", "Top 3", "95% interval", "Sure", "Right then", "Asked"],
        [(arm, *(scores[c] for c in columns)) for arm, scores in summary["arms"].items()],
    )
    rows = [
        (arm, gains["n"], measure, gain["gain"], gain["ci95"])
        for arm, gains in summary["gains"].items()
        for measure, gain in gains.items()
        if measure != "n"
    ]
    if rows:
        title = "Chosen questions, on core cases with hidden facts"
        show_table(title, ["Against", "Cases", "Measure", "Gain", "95% interval"], rows)
    if summary["gardener"]:
        print(
            "Gardener: {gardener}. It failed in {gardener_failed} consultations, and named the "
            "cause in {leaks_blocked} answers, which were replaced.".format(**summary)
        )
