"""What the commands that run a benchmark into a folder share."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from ui.cli import options

if TYPE_CHECKING:
    from agent import Settings
    from eval.runner.batch_files import BatchFiles
    from eval.runner.plan import Bare, Run
    from eval.runner.selection import Selection

RUN_FOLDER = "The run's folder. The same command resumes it."
MAX_FAILED = 0.02
PATIENT_RETRIES = 4  # nobody is waiting on a single reply, as a gardener is
PATIENT_TIMEOUT = 600

MaxFailed = Annotated[
    float, Option(min=0, max=1, help="The share that may fail before the command does.")
]


@dataclass
class Batch:
    export_batch: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Ask no server: write the requests for vllm run-batch."),
    ] = None
    import_batch: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Ask no server: read vllm run-batch's output. Repeatable."),
    ] = None

    def files(self) -> "BatchFiles | None":
        from eval.runner.batch_files import BatchFiles

        wanted = self.export_batch or self.import_batch
        return BatchFiles(self.export_batch, self.import_batch or []) if wanted else None


@dataclass
class Rows(Batch):
    out: Annotated[
        Path | None, Option(help=f"{RUN_FOLDER} Default: runs/ and the file's name.")
    ] = None
    photos: Annotated[Path | None, Option(help="The photos' folder. Default: beside the data.")] = (
        None
    )
    limit: Annotated[
        int | None, Option(min=1, help="Only this many rows: the first, or with --seed a draw.")
    ] = None
    seed: Annotated[int | None, Option(min=0, help="Seeds that draw, and the model.")] = None
    shard: Annotated[
        str, Option(metavar="I/N", help="This machine's part of the rows; see eval merge.")
    ] = "1/1"
    workers: options.Workers = 1
    max_failed: MaxFailed = MAX_FAILED
    as_json: options.Json = False

    @property
    def selection(self) -> "Selection":
        from eval.runner.selection import Selection, read_shard

        return Selection(self.limit, self.seed, read_shard(self.shard))

    def run(self, data: Path, engine: options.Engine, bare: "Bare | None", **more: Any) -> "Run":
        from eval.runner.batch_files import NO_ADDRESS
        from eval.runner.plan import Run

        if (batch := self.files()) and engine.model:
            engine = replace(engine, base_url=NO_ADDRESS)
        settings = patient(engine.settings(seed=self.seed, **more))
        out = self.out or Path("runs") / data.resolve().stem
        return Run(out, settings, bare, self.photos, self.selection, self.workers, batch)

    def finish(
        self, summary: dict[str, Any], show: Callable[[dict[str, Any]], None], run: "Run"
    ) -> None:
        if say_exported(run.batch, self.as_json):
            return
        if self.as_json:
            print(json.dumps(summary))
        else:
            show(summary)
            print(f"Predictions: {run.out / 'predictions.jsonl'}")
        exit_on_failures(summary, run.out, max_failed=self.max_failed)


def patient(settings: "Settings") -> "Settings":
    return settings.or_else(retries=PATIENT_RETRIES, timeout=PATIENT_TIMEOUT)


def say_exported(batch: "BatchFiles | None", as_json: bool) -> bool:
    """Whether requests were written, so that there are no results to show yet."""
    written = {str(path): count for path, count in batch.written.items()} if batch else {}
    if written and as_json:
        print(json.dumps({"exported": written}))
    for path, count in written.items():
        then = "give its output to this command as --import-batch"
        typer.echo(f"{path}: {count} requests for vllm run-batch; {then}", err=True)
    return bool(written)


def exit_on_failures(
    summary: dict[str, Any], out: Path | None, otherwise: str = "", max_failed: float = MAX_FAILED
) -> None:
    if failed := summary["failed"]:
        why = f"{out / 'predictions.jsonl'} says why" if out else otherwise
        typer.echo(f"{failed} rows failed and are in no score; {why}", err=True)
        if failed > max_failed * summary["n"]:
            raise typer.Exit(1)
