"""`plantclinic eval judge`, `eval scores` and `eval export`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from ui.cli import options, runs

app = typer.Typer()

Subject = Annotated[str | None, Option(help="Whose answers, if the files hold several models'.")]


@app.command()
@options.grouped
def judge(
    run: Annotated[
        Path, Argument(help="A run's folder, or the reference's generation file or MMMT log.")
    ],
    server: options.Server,
    batch: runs.Batch,
    judge: Annotated[
        list[str] | None,
        Option(metavar="MODEL=URL", help="Repeat for an ensemble. Default: the paper's three."),
    ] = None,
    repeats: Annotated[int, Option(min=1, max=20, help="Replies from each judge.")] = 3,
    protocol: Annotated[
        Literal["ours", "paper"], Option(help="paper shows the judge only what the reference does.")
    ] = "ours",
    seed: Annotated[int | None, Option(min=0, help="The first repeat's seed.")] = None,
    temperature: Annotated[
        float | None, Option(min=0, max=2, help="Default: 0.6, and 0.8 for Phi-4.")
    ] = None,
    max_tokens: Annotated[
        int | None, Option(min=1, help="The longest reply, with its reasoning. Default: 10,000.")
    ] = None,
    gold: Annotated[Path | None, Option(help="For a log: the MMMT file that it answers.")] = None,
    subject: Subject = None,
    out: Annotated[
        Path | None, Option(help="For a file: the run's folder. Default: runs/ and its name.")
    ] = None,
    saved_only: Annotated[
        bool, Option("--saved-only", help="Ask nothing: total what these judges have said.")
    ] = False,
    workers: options.Workers = 8,
    max_failed: runs.MaxFailed = runs.MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Score a run's answers with an ensemble of judges."""
    from agent import InputError
    from eval.judges.panel import TIMEOUT, seat_judges
    from eval.judges.stage import judge_run
    from eval.runner.batch_files import NO_ADDRESS

    if judge and server.model:
        raise InputError("give --judge, or --base-url with --model, but not both")
    if (files := batch.files()) and server.model:
        server = replace(server, base_url=NO_ADDRESS)
    settings = server.settings(judges=[] if server.model else judge, seed=seed)
    settings = runs.patient(settings.or_else(timeout=TIMEOUT))
    judges = seat_judges(settings, files, temperature, max_tokens)
    folder = _as_run(run, gold, subject, out)
    summary = judge_run(folder, judges, repeats, protocol, 0 if saved_only else workers)
    if not runs.say_exported(files, as_json):
        _finish(summary, as_json, max_failed)


@app.command()
def scores(
    files: Annotated[list[Path], Argument(help="Judges' score files, or folders of them.")],
    subject: Subject = None,
    max_failed: runs.MaxFailed = runs.MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Total score files, the reference's or ours."""
    from eval.reference.score_files import score_files

    _finish(score_files(files, subject), as_json, max_failed)


@app.command()
def export(
    run: Annotated[Path, Argument(help="An MMST or MMMT run's folder.")],
    out: Annotated[Path, Option(help="The folder to write to.")],
    as_json: options.Json = False,
) -> None:
    """Write a run's answers and scores in the reference's layout."""
    from eval.reference.exporting import export_run

    written = [str(path) for path in export_run(run, out)]
    print(json.dumps(written) if as_json else "\n".join(written))


def _as_run(path: Path, gold: Path | None, subject: str | None, out: Path | None) -> Path:
    from agent import InputError
    from eval.reference.importing import import_answers, import_log

    if not path.is_file():
        if gold or subject or out:
            raise InputError(f"{path}: not a file, which --gold, --subject and --out are for")
        return path
    folder = out or Path("runs") / f"{path.resolve().parent.name}-{path.stem}"
    if gold:
        import_log(path, gold, folder, subject)
    elif path.suffix.lower() in (".log", ".txt"):
        raise InputError(f"{path}: a log needs --gold, the MMMT file that it answers")
    else:
        import_answers(path, folder, subject)
    typer.echo(f"The run's folder: {folder}", err=True)
    return folder


def _finish(summary: dict[str, Any], as_json: bool, max_failed: float) -> None:
    from ui.cli.judge_tables import show_faults, show_scores

    print(json.dumps(summary)) if as_json else show_scores(summary)
    show_faults(summary)
    if summary["judgements"]["failed"] > max_failed * summary["judgements"]["asked"]:
        raise typer.Exit(1)
