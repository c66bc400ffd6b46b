"""Start a stage's servers, wait for their health, watch them, and stop them."""

import http.client
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NoReturn

from agent.llm import processes
from agent.llm.placement import HOST, Placed, Stage
from agent.settings import Settings
from retrieval.errors import ClinicError, InputError
from retrieval.extras import install_line

POLL_SECONDS = 0.2
REMINDER_SECONDS = 60
LOG_TAIL_BYTES = 50_000
STDERR = 2
INSTALL = {
    "vllm": "put it on PATH or name it with --vllm. To install it apart, as vllm-env/bin/vllm: "
    f"python3 -m venv vllm-env && {install_line('vllm', 'vllm-env/bin/python')}",
    "ollama": "install it from ollama.com",
}


@dataclass
class _Running:
    placed: Placed
    process: processes.Process
    log: Path


class Servers:
    """Every wait here ends with an error as soon as a server dies."""

    def __init__(self, key: str | None) -> None:
        self._key = key
        self._running: list[_Running] = []

    def watch(self) -> NoReturn:
        while True:
            self._pause()

    def run(
        self, command: Sequence[str], environment: dict[str, str], output: int | None = None
    ) -> int:
        """Run a client to its end, and give its exit status."""
        key = {"PLANTCLINIC_API_KEY": self._key} if self._key else {}
        process = processes.start(command, environment | key, output)
        try:
            while process.poll() is None:
                self._pause()
        finally:
            if process.poll() is None:
                processes.stop([process])
        return process.returncode if process.returncode >= 0 else 128 - process.returncode

    def start(self, placed: Placed, logs: Path) -> None:
        environment = placed.environment
        if self._key and placed.model.server == "vllm":
            environment["VLLM_API_KEY"] = self._key
        if folder := os.path.dirname(placed.program):  # noqa: PTH120 (empty for a bare name)
            # As if its environment were active: vLLM runs tools that were installed beside it.
            environment["PATH"] = os.pathsep.join([folder, *os.get_exec_path()])
        name = re.sub(r"[^\w.-]+", "-", Path(placed.model.name).name)
        log = logs / f"{name}-{placed.port}.log"
        with _opened(log) as output:
            process = processes.start(placed.command, environment, output, detached=True)
        self._running.append(_Running(placed, process, log))
        _say(f"Starting {placed.model.name}; its log is {log}")
        if placed.fp8:
            _say(f"Note: {placed.model.name} fits only in FP8, which may change its answers")

    def wait_for_health(self, seconds: float) -> None:
        began = reminded = time.monotonic()
        waiting = self._running
        while waiting := [server for server in waiting if not _healthy(server.placed)]:
            now, first = time.monotonic(), waiting[0]
            if now - began > seconds:
                raise ClinicError(
                    f"{first.placed.model.name} was not ready within {seconds:g} seconds; "
                    f"see {first.log}, and raise --wait if it is still loading",
                    "server_fault",
                )
            if now - reminded > REMINDER_SECONDS:
                reminded = now
                _say(f"Waiting for {first.placed.model.name}: {_last_words(first.log)}")
            self._pause()

    def pull_if_absent(self, placed: Placed) -> None:
        name, environment = placed.model.name, placed.environment
        shown = subprocess.run(
            [placed.program, "show", name], env=os.environ | environment, capture_output=True
        )
        if shown.returncode and self.run([placed.program, "pull", name], environment, STDERR):
            raise ClinicError(
                f"Ollama could not download {name}; check the name and the connection, or set "
                "OLLAMA_MODELS to a folder that holds it",
                "model_unavailable",
            )

    def stop(self) -> None:
        processes.stop([server.process for server in self._running])

    def _pause(self) -> None:
        for server in self._running:
            if (status := server.process.poll()) is not None:
                raise ClinicError(
                    f"the server of {server.placed.model.name} ended with status {status} "
                    f"({_last_words(server.log)}); see {server.log}",
                    "server_fault",
                )
        time.sleep(POLL_SECONDS)


@contextmanager
def serving(stage: Stage, settings: Settings, logs: Path, wait: float) -> Iterator[Servers]:
    """Healthy servers, which are stopped however the block ends."""
    check_startable(stage)
    key = settings.api_key.get_secret_value() if settings.api_key else None
    servers = Servers(key or (os.environ.get("VLLM_API_KEY") if stage else None))
    with processes.signals_unwind():
        try:
            for placed in stage:
                servers.start(placed, logs)
            servers.wait_for_health(wait)
            for placed in stage:
                if placed.model.server == "ollama":
                    servers.pull_if_absent(placed)
            yield servers
        finally:
            servers.stop()


def check_startable(stage: Stage) -> None:
    for placed in stage:
        if not shutil.which(placed.program):
            cure = INSTALL[placed.model.server]
            raise InputError(f"{placed.program} was not found; {cure}", "missing_program")
        try:
            # Or another program's server would be taken for ours.
            socket.create_server((HOST, placed.port)).close()
        except OSError as error:
            raise InputError(
                f"port {placed.port} is not free; stop what uses it, or choose another --port"
            ) from error


def _healthy(placed: Placed) -> bool:
    # http.client, since it heeds no proxy setting.
    with closing(http.client.HTTPConnection(HOST, placed.port, timeout=2)) as connection:
        try:
            connection.request("GET", placed.health_path)
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


def _opened(log: Path) -> IO[Any]:
    """The run before is kept as .old, since it may say why this one was needed."""
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists():
            log.replace(log.with_suffix(".old"))
        return log.open("wb")
    except OSError as error:
        raise InputError(f"{log}: cannot be written ({error.strerror})", "unwritable") from error


def _last_words(log: Path) -> str:
    """The first error near the end of the log, which later ones only repeat; or its last line."""
    try:
        with log.open("rb") as file:
            file.seek(max(0, log.stat().st_size - LOG_TAIL_BYTES))
            text = file.read().decode(errors="replace")
    except OSError:
        text = ""
    lines = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text).strip().splitlines() or ["no output"]
    errors = (found[0] for line in lines if (found := re.search(r"\w*Error: .+", line)))
    return "".join(filter(str.isprintable, next(errors, lines[-1])))[:300]


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
