"""Which model goes on which GPUs, in which stage, and the command that starts it."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from agent.llm.adapters import lora_flags
from agent.llm.profiles import JUDGES, SUBJECT_PORT, Model
from retrieval.errors import InputError

HOST = "127.0.0.1"  # vLLM's key leaves /invocations open, so no other interface is offered
H200_GB = 141.0
USABLE_SHARE = 0.92
CACHE_SHARE, LEAST_CACHE_GB = 0.1, 6  # room beside the weights, for the KV cache and activations
FP8_SHARE = 0.55  # embeddings and the vision tower stay in 16 bits
VLLM_CONTEXT, OLLAMA_CONTEXT = 32768, 16384
MAX_PORT = 65535


@dataclass(frozen=True)
class Gpus:
    ids: tuple[str, ...]
    memory_gb: float = H200_GB


@dataclass(frozen=True)
class Placed:
    model: Model
    port: int
    gpus: tuple[str, ...] = ()
    replicas: int = 1
    fp8: bool = False
    program: str = "vllm"

    @property
    def base_url(self) -> str:
        return f"http://{HOST}:{self.port}/v1"

    @property
    def health_path(self) -> str:
        return "/api/version" if self.model.server == "ollama" else "/health"

    @property
    def environment(self) -> dict[str, str]:
        """Never the key, since this is printed."""
        if self.model.server == "ollama":
            return {
                "OLLAMA_HOST": f"{HOST}:{self.port}",
                "OLLAMA_CONTEXT_LENGTH": str(OLLAMA_CONTEXT),
                "OLLAMA_NO_CLOUD": "1",
            }
        return {"CUDA_VISIBLE_DEVICES": ",".join(self.gpus), "VLLM_NO_USAGE_STATS": "1"}

    @property
    def command(self) -> list[str]:
        if self.model.server == "ollama":
            return [self.program, "serve"]
        command = [self.program, "serve", self.model.name, "--host", HOST, "--port", str(self.port)]
        command += ["--max-model-len", str(VLLM_CONTEXT)]
        if (split := len(self.gpus) // self.replicas) > 1:
            command += ["--tensor-parallel-size", str(split)]
        if self.replicas > 1:  # behind one port, so that clients need not know of them
            command += ["--data-parallel-size", str(self.replicas)]
        if self.fp8:
            command += ["--quantization", "fp8_per_tensor"]
        if not self.model.is_judge:
            command += ["--limit-mm-per-prompt", '{"image":8,"video":0}']
            # Or the model's own top_k and penalties would silently join the sampling asked for.
            command += ["--generation-config", "vllm"]
        return [*command, *self.model.flags, *lora_flags(self.model.adapters)]

    @property
    def shell_line(self) -> str:
        return shell_line(self.command, self.environment)


Stage = list[Placed]


def shell_line(command: Sequence[str], environment: dict[str, str]) -> str:
    settings = [f"{name}={shlex.quote(value)}" for name, value in environment.items()]
    return " ".join([*settings, shlex.join(command)])


def sees_no_gpu() -> bool:
    return "CUDA_VISIBLE_DEVICES" not in os.environ and not _installed_gpus()


def find_gpus(wanted: int | None) -> Gpus:
    """The visible GPUs. Where there are none to see, `wanted` H200s are supposed."""
    memory = _installed_gpus()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    ids = list(memory) if listed is None else listed.replace(" ", "").split(",")
    # CUDA ignores all from the first invalid entry on, so "" and "-1" hide every GPU.
    ids = ids[: next((at for at, id in enumerate(ids) if not id[:1].isalnum()), None)]
    if wanted and listed is None and not ids:
        ids = [str(number) for number in range(wanted)]
    source = "nvidia-smi" if listed is None else "CUDA_VISIBLE_DEVICES"
    if not ids:
        raise InputError(
            f"{source} shows no GPU; without one, use the profile laptop, "
            "or see the plan for N H200s with --gpus N --dry-run"
        )
    if wanted and wanted > len(ids):
        raise InputError(f"--gpus {wanted}: {source} shows only {len(ids)}")
    ids = ids[:wanted]
    sizes = [memory[id] for id in ids if id in memory] or list(memory.values())
    return Gpus(tuple(ids), min(sizes, default=H200_GB))


def plan(
    models: Sequence[Model], gpus: int | None, port: int = SUBJECT_PORT, vllm: str = "vllm"
) -> list[Stage]:
    """Stages run one after another. No two servers share a GPU."""
    ports = _ports(models, port)
    if any(model.server == "ollama" for model in models):
        if len(models) > 1:
            raise InputError("an Ollama model is served alone; start the others separately")
        return [[Placed(models[0], port, program="ollama")]]
    found = find_gpus(gpus)
    fits = {model: _fit(model, found) for model in models}
    groups: list[dict[Model, int]] = []
    for model, (need, _) in fits.items():
        room = (group for group in groups if sum(group.values()) + need <= len(found.ids))
        if (group := next(room, None)) is None:
            groups.append(group := {})
        group[model] = need
    stages = []
    for needs in groups:
        free, stage = iter(found.ids), []
        for model, replicas in _replicas(needs, len(found.ids)).items():
            taken = tuple(next(free) for _ in range(needs[model] * replicas))
            stage.append(Placed(model, ports[model], taken, replicas, fits[model][1], vllm))
        stages.append(stage)
    return stages


def _ports(models: Sequence[Model], first: int) -> dict[Model, int]:
    """A judge keeps its distance from the first port, whatever else is served."""
    offsets = {name: port - SUBJECT_PORT for name, port in JUDGES.items()}
    others = (offset for offset in count() if offset not in offsets.values())
    ports = {model: first + (offsets.get(model.name) or next(others)) for model in models}
    if max(ports.values()) > MAX_PORT:
        raise InputError(f"--port {first} leaves no room below {MAX_PORT} for the other servers")
    return ports


def _fit(model: Model, gpus: Gpus) -> tuple[int, bool]:
    """GPUs for one copy, and whether it must be quantized: only if it cannot fit otherwise."""
    cache = max(LEAST_CACHE_GB, CACHE_SHARE * model.weights_gb)
    for fp8 in (False, True):
        need = model.weights_gb * (FP8_SHARE if fp8 else 1) + cache
        for split in (1, 2, 4, 8):  # it must divide the number of attention heads
            if split <= len(gpus.ids) and need <= split * gpus.memory_gb * USABLE_SHARE:
                return split, fp8
    raise InputError(
        f"{model.name} needs about {need:.0f} GB even in FP8, and does not fit on "
        f"{len(gpus.ids)} × {gpus.memory_gb:.0f} GB; choose a smaller model or more GPUs"
    )


def _replicas(needs: dict[Model, int], gpus: int) -> dict[Model, int]:
    """Spare GPUs go to the models with the fewest copies, the largest and slowest first."""
    copies = dict.fromkeys(needs, 1)
    spare = gpus - sum(needs.values())
    while fitting := [model for model in needs if needs[model] <= spare]:
        model = min(fitting, key=lambda model: (copies[model], -model.weights_gb))
        copies[model] += 1
        spare -= needs[model]
    return copies


def _installed_gpus() -> dict[str, float]:
    """Gigabytes by index."""
    query = ["nvidia-smi", "--query-gpu=index,memory.total", "--format=csv,noheader,nounits"]
    try:
        lines = subprocess.run(query, capture_output=True, text=True, timeout=60, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return {}
    rows = [line.replace(" ", "").partition(",") for line in lines.splitlines() if "," in line]
    return {id: int(mib) * 2**20 / 1e9 if mib.isdigit() else H200_GB for id, _, mib in rows}
