"""`plantclinic eval reproduce`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from ui.cli import models, options

if TYPE_CHECKING:
    from eval.reproduce.plan import Benchmark, Data, Phase

app = typer.Typer()


@app.command()
@options.grouped
def reproduce(
    node: models.Node,
    server: options.Server,
    out: Annotated[Path, Option(help="For runs, logs and report. The same command resumes.")],
    profiles: Annotated[
        list[str] | None,
        Argument(help="The models to score, as `models serve` takes them. Or give --base-url."),
    ] = None,
    data: Annotated[Path | None, Option(help="The folder of `data fetch`.")] = None,
    mmmt: Annotated[
        list[Path] | None, Option(help="An MMMT file or folder of your own; nothing is fetched.")
    ] = None,
    mmst: Annotated[
        list[Path] | None, Option(help="An MMST file or folder of your own; nothing is fetched.")
    ] = None,
    mmmt_train: Annotated[
        Path | None,
        Option(help="With one --mmmt: dialogues to fit the baselines and the agent on."),
    ] = None,
    mmst_train: Annotated[
        Path | None, Option(help="With --mmst: the training split, to tell seen entities.")
    ] = None,
    judge: Annotated[
        list[str] | None,
        Option(help="MODEL=URL of a running judge; repeatable. Default: start the paper's three."),
    ] = None,
    only: Annotated[
        Literal["bare", "agent"] | None, Option(help="Only the model alone, or only the agent.")
    ] = None,
    protocol: Annotated[
        Literal["paper", "ours"], Option(help="What the judges are shown.")
    ] = "paper",
    repeats: Annotated[int, Option(min=1, max=20, help="Scores from each judge.")] = 3,
    limit: Annotated[int | None, Option(min=1, help="Rows of each benchmark.")] = None,
    seed: Annotated[int | None, Option(min=0, help="Chooses the rows of --limit.")] = None,
    workers: Annotated[
        int | None, Option(min=1, max=1024, help="Rows in flight. Default: 64 for each replica.")
    ] = None,
    max_failed: Annotated[
        float | None, Option(min=0, max=1, help="The share of rows that a step may fail.")
    ] = None,
    retry_failed: Annotated[
        bool, Option("--retry-failed", help="Restart the servers of finished steps too.")
    ] = False,
    dry_run: models.DryRun = False,
    as_json: options.Json = False,
) -> None:
    """Reproduce MIRAGE's tables: fetch, serve, answer, judge and report."""
    from agent import InputError
    from eval.datasets import fetch as mirage
    from eval.reproduce.plan import Data, Phase, Request, Step, plan_phases
    from eval.reproduce.run import carry_out, check_ahead

    if profiles and server.base_url:
        raise InputError("give a profile to start, or the --base-url of a running server, not both")
    settings = server.settings(judges=judge or None)
    root = data or mirage.default_folder(settings.home)
    if (mmmt_train and len(mmmt or []) != 1) or (mmst_train and not mmst):
        raise InputError("--mmmt-train goes with one --mmmt, and --mmst-train with --mmst")
    own = _own_data("mmmt", mmmt, mmmt_train) + _own_data("mmst", mmst, mmst_train)
    parts = {"test": mirage.SCORED, "train": (mirage.DECOMP, mirage.STANDARD)}
    fetched = [
        Data(
            "mmmt" if name == mirage.DECOMP else "mmst",
            name,
            root / name / "test",
            root / name / "train" if name in parts["train"] else None,
        )
        for name in parts["test"]
    ]
    request = Request(
        settings=settings,
        out=out,
        data=own or fetched,
        profiles=profiles or [],
        judges=settings.judges,
        only=only,
        workers=workers,
        server_flags=_flags(timeout=server.timeout),
        generate_flags=_flags(limit=limit, seed=seed, max_failed=max_failed),
        judge_flags=_flags(protocol=protocol, repeats=repeats, max_failed=max_failed),
        gpus=node.gpus_to_plan(dry_run),
        port=node.port,
        vllm=node.vllm,
    )
    phases = plan_phases(request)
    wanted = [(name, split) for split, names in parts.items() for name in names]
    if dry_run:
        fetches = [
            Step(["data", "fetch", *_flags(out=root, config=name, split=split)])
            for name, split in wanted
        ]
        _show_plan(phases if own else [Phase("Fetch", [], fetches), *phases], as_json)
        return
    check_ahead(phases)
    if not own:
        record = mirage.fetch(root, wanted)
        typer.echo(record.terms, err=True)
    carry_out(phases, out, settings, node.wait, retry_failed)
    runs = dict.fromkeys(str(s.folder) for phase in phases for s in phase.steps if s.folder)
    result = {"runs": list(runs), "report": str(out / "report" / "report.html")}
    print(json.dumps(result) if as_json else f"Report: {result['report']}")


def _own_data(benchmark: "Benchmark", paths: list[Path] | None, train: Path | None) -> "list[Data]":
    from agent import InputError
    from eval.reproduce.plan import Data

    for path in filter(None, [*(paths or []), train]):
        if not os.path.exists(path):  # noqa: PTH110 (never raises, whatever the name)
            raise InputError(f"{path}: no such file", "unreadable_file")

    def name(path: Path) -> str:
        return f"{path.parent.name}-{path.name}" if path.is_dir() else path.stem

    return [Data(benchmark, name(path.absolute()), path, train) for path in paths or []]


def _flags(**values: object) -> list[str]:
    given = {name.replace("_", "-"): value for name, value in values.items() if value is not None}
    return [word for name, value in given.items() for word in (f"--{name}", str(value))]


def _show_plan(phases: "list[Phase]", as_json: bool) -> None:
    if as_json:
        described = [
            {
                "title": phase.title,
                "servers": [models.describe(placed) for placed in phase.servers],
                "steps": [step.shell_line for step in phase.steps],
            }
            for phase in phases
        ]
        print(json.dumps({"phases": described}))
        return
    for phase in phases:
        print(f"# {phase.title}")
        for placed in phase.servers:
            print(f"{placed.shell_line} &")
        print(*(step.shell_line for step in phase.steps), sep="\n", end="\n\n")
