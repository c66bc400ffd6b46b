"""The commands that reproduce MIRAGE's tables, grouped by the servers that they need."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from agent.llm.placement import Stage, plan
from agent.llm.profiles import PROFILES, Model, resolve
from agent.policy.precedents import policy_path
from agent.settings import Settings
from eval.runner.run import digest
from retrieval.errors import InputError

Benchmark = Literal["mmmt", "mmst"]

WORKERS_PER_REPLICA = 64
WORKERS_ELSEWHERE = 16
BARE: dict[Benchmark, dict[str, list[str]]] = {
    "mmmt": {style: ["--bare", style] for style in ("zero-shot", "chain-of-thought")},
    "mmst": {"bare": ["--bare"]},
}


@dataclass(frozen=True)
class Data:
    benchmark: Benchmark
    name: str
    path: Path
    train: Path | None = None  # for MMMT's fits, or to tell MMST's seen entities


@dataclass(frozen=True)
class Request:
    settings: Settings
    out: Path
    data: Sequence[Data]
    profiles: Sequence[str]  # none: the server in the settings
    judges: Sequence[str]  # none: start the paper's three
    only: str | None
    workers: int | None
    server_flags: Sequence[str]  # for every step that asks a model
    generate_flags: Sequence[str]
    judge_flags: Sequence[str]
    gpus: int | None
    port: int
    vllm: str


@dataclass(frozen=True)
class Step:
    arguments: list[str]
    inputs: Sequence[Path] = ()  # a change in one of these calls for the step again
    folder: Path | None = None
    output: Path | None = None  # where what it prints is kept

    @property
    def shell_line(self) -> str:
        kept = f" > {shlex.quote(str(self.output))}" if self.output else ""
        return shlex.join(["plantclinic", *self.arguments]) + kept


@dataclass(frozen=True)
class Phase:
    title: str
    servers: Stage
    steps: list[Step]


def plan_phases(request: Request) -> list[Phase]:
    phases = list(_generating(request))
    runs = [step.folder for phase in phases for step in phase.steps if step.folder]
    if twice := next((run for run in runs if runs.count(run) > 1), None):
        raise InputError(f"two runs would share {twice}; name each model and data file once")
    report = ["eval", "report", *map(str, runs), "--out", str(request.out / "report")]
    if data := _trained(request, "mmst"):
        report += ["--train", str(data.train)]
    if data := _trained(request, "mmmt"):
        command = ["eval", "baselines", *_train_and_test(data), "--json"]
        step = Step(command, output=request.out / "baselines.json")
        phases.insert(0, Phase("Fit the baselines", [], [step]))  # first, as it needs no server
        report += ["--baselines", str(step.output)]
    return [*phases, *_judging(request, runs), Phase("Report", [], [Step(report)])]


def _trained(request: Request, benchmark: Benchmark) -> Data | None:
    return next((data for data in request.data if data.benchmark == benchmark and data.train), None)


def _train_and_test(data: Data) -> list[str]:
    return ["--train", str(data.train), "--test", str(data.path)]


def _generating(request: Request) -> Iterator[Phase]:
    """One model at a time, on all the GPUs."""
    settings = request.settings
    if not request.profiles:
        if not (settings.base_url and settings.model):
            raise InputError(
                "name a profile from `models list`, or a running server by --base-url and --model"
            )
        yield _answering(request, [], settings.base_url, settings.model, WORKERS_ELSEWHERE)
    for model in (model for profile in request.profiles for model in resolve([profile])):
        if model.is_judge:
            raise InputError(f"{model.name} is a judge and sees no photos; name a vision model")
        [[placed]] = plan([_named_by_content(model)], request.gpus, request.port, request.vllm)
        workers = 1 if model.server == "ollama" else WORKERS_PER_REPLICA * placed.replicas
        yield _answering(request, [placed], placed.base_url, placed.model.served_names[0], workers)


def _named_by_content(model: Model) -> Model:
    """Runs know a model by its name, so a retrained adapter must get a new one."""
    adapters = (replace(a, name=f"{a.name}-{digest([a.weights])[:8]}") for a in model.adapters)
    return replace(model, adapters=tuple(adapters))


def _answering(request: Request, servers: Stage, url: str, model: str, workers: int) -> Phase:
    flags = ["--base-url", url, "--model", model, "--workers", str(request.workers or workers)]
    flags += request.server_flags
    # In a run's name, since a model in FP8 is another subject.
    subject = _slug(model.rsplit("/")[-1]) + "-fp8" * any(placed.fp8 for placed in servers)
    steps, policy = [], policy_path(request.settings.home, model)
    if request.only != "bare" and (trained := _trained(request, "mmmt")) and not policy.exists():
        steps.append(Step(["train", "policy", *_train_and_test(trained), *flags]))
    for data in request.data:
        arms = {} if request.only == "agent" else BARE[data.benchmark]
        for arm, bare in (arms if request.only == "bare" else arms | {"agent": []}).items():
            folder = request.out / "runs" / f"{subject}-{_slug(data.name)}-{arm}"
            command = ["eval", data.benchmark, str(data.path), "--out", str(folder), *bare]
            inputs = [data.path] if bare else [data.path, policy]
            steps.append(Step([*command, *flags, *request.generate_flags], inputs, folder))
    return Phase(f"Answer with {model}", servers, steps)


def _judging(request: Request, runs: list[Path]) -> Iterator[Phase]:
    def phase(title: str, servers: Stage, judges: Sequence[str], *more: str) -> Phase:
        flags = [flag for judge in judges for flag in ("--judge", judge)]
        workers = WORKERS_PER_REPLICA * sum(p.replicas for p in servers) or WORKERS_ELSEWHERE
        flags += ["--workers", str(request.workers or workers), *request.server_flags]
        flags += [*request.judge_flags, *more]
        steps = [
            Step(["eval", "judge", str(run), *flags], [run / "predictions.jsonl"], run)
            for run in runs
        ]
        return Phase(title, servers, steps)

    if request.judges:
        yield phase("Judge", [], request.judges)
        return
    stages = plan(PROFILES["judges"].models, request.gpus, request.port, request.vllm)
    everyone = []
    for stage in stages:
        judges = [f"{placed.model.name}={placed.base_url}" for placed in stage]
        everyone += judges
        title = f"Judge with {' and '.join(placed.model.name for placed in stage)}"
        yield phase(title, stage, judges)
    if len(stages) > 1:
        yield phase("Combine the judges' saved scores", [], everyone, "--saved-only")


def _slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name).strip("-.").lower()[:80]
