"""`plantclinic train`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ui.cli import options
from ui.cli.runs import patient

if TYPE_CHECKING:
    from agent.policy.weights import Weights

app = typer.Typer()

Out = Annotated[
    Path | None, Option(help="Default: weights/ in your data folder, where it is used.")
]
Terms = Annotated[str, Option(help="The data's credit and licence, kept with the weights.")]


@app.command()
@options.grouped
def policy(
    train: Annotated[Path, Option(help="MMMT dialogues to learn from.")],
    test: Annotated[Path, Option(help="The test file. Its conversations are left out.")],
    server: options.Server,
    calibration_rows: Annotated[
        int, Option(min=10, help="With a model: how many dialogues it is asked about.")
    ] = 300,
    workers: options.Workers = 8,
    out: Out = None,
    terms: Terms = "not stated",
    as_json: options.Json = False,
) -> None:
    """Fit the Clarify-or-Respond decision: the embedded engine's, or with --model that model's."""
    from agent.policy.precedents import policy_name
    from eval.benchmarks.mmmt_data import apart_from, read_mmmt, require_labels
    from eval.runner.subject import scratch_desk
    from eval.training.policy import check_enough, tabulate, train_policy

    settings = patient(server.settings())
    rows = apart_from(require_labels(read_mmmt(train, split="train"), train), read_mmmt(test))
    check_enough(rows)
    ids, folder = [row.id for row in rows], out or settings.home / "weights"
    if settings.model:
        from eval.training.vlm_policy import train_vlm_policy

        weights = train_vlm_policy(rows, settings, train.name, calibration_rows, workers)
        _save({policy_name(settings.model): weights}, ids, folder, terms, as_json)
        return
    with scratch_desk(settings) as desk:
        table = tabulate(rows, desk)
    tables = {"decision": table, "decision-no-retrieval": table.without_retrieval()}
    fitted = {
        name: train_policy(rows, t, settings.encoder, train.name) for name, t in tables.items()
    }
    _save(fitted, ids, folder, terms, as_json)


@app.command()
def ranker(
    cases: Annotated[Path, Argument(help="Diagnosis cases, as JSON Lines.")],
    out: Out = None,
    terms: Terms = "not stated",
    as_json: options.Json = False,
) -> None:
    """Fit the weights that rank causes."""
    from agent import Settings
    from agent.resources import load_knowledge
    from eval.benchmarks.cases import read_cases
    from eval.training.ranker import train_ranker

    settings, known = Settings.load(), read_cases(cases)
    weights = train_ranker(known, load_knowledge(settings), f"{len(known)} cases of {cases.name}")
    ids = [case.id for case in known]
    _save({"ranker": weights}, ids, out or settings.home / "weights", terms, as_json)


def _save(
    fitted: dict[str, "Weights"], ids: list[str], folder: Path, terms: str, as_json: bool
) -> None:
    from agent import InputError
    from eval.training.tuned_rows import save_tuned_rows
    from retrieval.records import write_json

    try:
        save_tuned_rows(folder, next(iter(fitted)), ids)
        for name, weights in fitted.items():
            write_json(folder / f"{name}.json", weights.model_dump() | {"terms": terms})
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}", "unwritable") from error
    if as_json:
        print(json.dumps({name: weights.cross_validated for name, weights in fitted.items()}))
        return
    for name, weights in fitted.items():
        scores = ", ".join(f"{key} {value}" for key, value in weights.cross_validated.items())
        print(f"{folder / name}.json: {weights.data}; cross-validated {scores}")
