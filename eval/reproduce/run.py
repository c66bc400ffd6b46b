"""Carry out a plan. Each step resumes by itself; the ledger only spares starting its servers."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path

from agent.llm.serving import STDERR, check_startable, serving
from agent.settings import Settings
from eval.reproduce.plan import Phase, Step
from eval.runner.run import digest, fingerprint, locked
from eval.runner.subject import describe
from retrieval.errors import ClinicError, InputError, refuse_newer
from retrieval.records import read_records, write_json

FORMAT_VERSION = 1
LEDGER = "finished.json"
# -P, or a folder called `eval` or `agent` in the working directory would be imported.
PLANTCLINIC = [sys.executable, "-P", "-c", "from ui.cli.main import run; run()"]
PROMPTS = Path(__file__).parents[1] / "prompts"


class Ledger:
    """The steps that ended well, each known by all that its result depends on."""

    def __init__(self, out: Path, settings: Settings) -> None:
        self._path = out / LEDGER
        saved = read_records(self._path)[0] if self._path.is_file() else {}
        refuse_newer(self._path, saved.get("format_version"), FORMAT_VERSION)
        steps = saved.get("steps")
        self._finished = set(map(str, steps)) if isinstance(steps, list) else set()
        self._common = [describe(settings), digest(sorted(PROMPTS.rglob("*.jinja")))]

    def has(self, step: Step) -> bool:
        return bool(step.folder and step.folder.is_dir()) and self._key(step) in self._finished

    def add(self, step: Step) -> None:
        self._finished.add(self._key(step))
        write_json(self._path, {"format_version": FORMAT_VERSION, "steps": sorted(self._finished)})

    def _key(self, step: Step) -> str:
        files = [f for p in step.inputs for f in (sorted(p.iterdir()) if p.is_dir() else [p])]
        stamps = [(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file()]
        # Ports and workers may differ from job to job.
        command = re.sub(r"127\.0\.0\.1:\d+|--workers \d+", "", step.shell_line)
        return fingerprint([self._common, command, stamps])


def carry_out(phases: list[Phase], out: Path, settings: Settings, wait: float, retry: bool) -> None:
    with locked(out):
        ledger = Ledger(out, settings)
        for number, phase in enumerate(phases, 1):
            print(f"\n[{number}/{len(phases)}] {phase.title}", file=sys.stderr)
            # A step without servers always runs: it costs little, and checks its own folder.
            spared = phase.servers and not retry
            if steps := [step for step in phase.steps if not (spared and ledger.has(step))]:
                _run(phase, steps, ledger, out, settings, wait)
            else:
                print("Already done", file=sys.stderr)


def check_ahead(phases: list[Phase]) -> None:
    """Now, and not after hours of answering."""
    for phase in phases:
        check_startable(phase.servers)


def _run(
    phase: Phase, steps: list[Step], ledger: Ledger, out: Path, settings: Settings, wait: float
) -> None:
    with serving(phase.servers, settings, out / "logs", wait) as servers:
        for step in steps:
            print(f"$ {step.shell_line}", file=sys.stderr, flush=True)
            with step.output.open("wb") if step.output else nullcontext() as file:
                output = file.fileno() if file else STDERR
                status = servers.run([*PLANTCLINIC, *step.arguments], {}, output)
            failure = f"`{' '.join(step.arguments[:3])}` failed, as said above"
            if status == 2:
                raise InputError(failure)
            if status:
                raise ClinicError(f"{failure}; the same command resumes", "step_failed")
            if phase.servers and step.folder:
                ledger.add(step)
