"""`plantclinic models`."""

import json
import shlex
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from ui.cli import options

if TYPE_CHECKING:
    from agent.llm.placement import Placed, Stage

app = typer.Typer()

DryRun = Annotated[bool, Option("--dry-run", help="Print the commands, and start nothing.")]


@dataclass
class Node:
    gpus: Annotated[
        int | None, Option(min=1, max=64, help="How many GPUs to use. Default: all visible.")
    ] = None
    port: Annotated[
        int, Option(min=1, max=65535, help="The model's port. The judges take the next three.")
    ] = 8000
    vllm: Annotated[
        str, Option(envvar="PLANTCLINIC_VLLM", help="The vllm program, if it is not on PATH.")
    ] = "vllm"
    wait: Annotated[
        float, Option(min=0, help="Seconds that a server may take to download and load its model.")
    ] = 3600

    def gpus_to_plan(self, dry_run: bool) -> int | None:
        """A dry run is often made on a laptop or a login node."""
        from agent.llm.placement import sees_no_gpu

        if self.gpus or not dry_run or not sees_no_gpu():
            return self.gpus
        typer.echo("No GPU here: vLLM is planned for one H200. --gpus N plans for more.", err=True)
        return 1


@app.command("list")
def list_profiles(as_json: options.Json = False) -> None:
    """List the profiles that `models serve` knows."""
    from agent.llm.profiles import PROFILES
    from ui.cli.terminal import show_table

    listed = [
        {"profile": name, "about": profile.about, "models": [m.name for m in profile.models]}
        for name, profile in PROFILES.items()
    ]
    if as_json:
        print(json.dumps(listed))
        return
    rows = [(row["profile"], "\n".join(row["models"]), row["about"]) for row in listed]
    show_table("Profiles", ["Profile", "Models", ""], rows)
    print("Also: an adapter's folder, a model's folder or Hub name, or ollama:NAME.")


@app.command()
@options.grouped
def serve(
    node: Node,
    profiles: Annotated[
        list[str] | None,
        Argument(help="From `models list`, or an adapter's folder, a Hub name or ollama:NAME."),
    ] = None,
    stage: Annotated[
        int | None, Option(min=1, help="Which stage to serve, where not all fit together.")
    ] = None,
    run: Annotated[
        str | None, Option(help="A command to run against the servers, which stop when it ends.")
    ] = None,
    dry_run: DryRun = False,
    as_json: options.Json = False,
) -> None:
    """Start vLLM or Ollama on loopback, and keep it running until Ctrl-C."""
    from agent import InputError, Settings
    from agent.llm.placement import plan
    from agent.llm.profiles import resolve
    from agent.llm.serving import STDERR, serving

    if not profiles:
        list_profiles(as_json)
        return
    try:
        command = shlex.split(run or "")
    except ValueError as error:
        raise InputError(f"--run: {error}") from error
    models = resolve(profiles)
    gpus = node.gpus_to_plan(dry_run and any(model.server != "ollama" for model in models))
    stages = dict(enumerate(plan(models, gpus, node.port, node.vllm), 1))
    if (stage and stage not in stages) or (not stage and not dry_run and len(stages) > 1):
        choices = "; ".join(f"--stage {n} for {_names(each)}" for n, each in stages.items())
        problem = f"there is no stage {stage}" if stage else "these models do not fit together"
        raise InputError(f"{problem}: use {choices}")
    chosen = {stage: stages[stage]} if stage else stages
    described = {
        "servers": [describe(placed) | {"stage": n} for n in chosen for placed in chosen[n]],
        "stages": len(stages),
    }
    if dry_run:
        print(json.dumps(described) if as_json else _script(chosen, len(stages)))
        return
    [started] = chosen.values()
    settings = Settings.load()
    with serving(started, settings, settings.home / "logs", node.wait) as servers:
        print(json.dumps(described) if as_json else _ready(started), flush=True)
        if command:
            status = servers.run(command, _client_settings(started), STDERR if as_json else None)
            raise typer.Exit(status)
        typer.echo("Ctrl-C stops the servers.", err=True)
        servers.watch()


def describe(placed: "Placed") -> dict[str, Any]:
    return {
        "models": placed.model.served_names,
        "base_url": placed.base_url,
        "gpus": placed.gpus,
        "replicas": placed.replicas,
        "fp8": placed.fp8,
        "command": placed.command,
        "environment": placed.environment,
    }


def _names(stage: "Stage") -> str:
    return " and ".join(placed.model.name for placed in stage)


def _script(stages: "dict[int, Stage]", total: int) -> str:
    lines = []
    for number, stage in stages.items():
        lines += [f"# Stage {number} of {total}"] * (total > 1)
        for placed in stage:
            lines += ["# It fits only in FP8, which may change its answers."] * placed.fp8
            lines.append(placed.shell_line)
    return "\n".join(lines)


def _ready(stage: "Stage") -> str:
    lines = []
    for placed in stage:
        for name in placed.model.served_names:
            flags = ["--base-url", placed.base_url, "--model", name]
            flags = ["--judge", f"{name}={placed.base_url}"] if placed.model.is_judge else flags
            lines.append(f"Ready: {shlex.join(flags)}")
    return "\n".join(lines)


def _client_settings(stage: "Stage") -> dict[str, str]:
    settings = {}
    if judges := [f"{each.model.name}={each.base_url}" for each in stage if each.model.is_judge]:
        settings["PLANTCLINIC_JUDGES"] = " ".join(judges)
    if subject := next((placed for placed in stage if not placed.model.is_judge), None):
        settings["PLANTCLINIC_BASE_URL"] = subject.base_url
        settings["PLANTCLINIC_MODEL"] = subject.model.served_names[0]
    return settings
