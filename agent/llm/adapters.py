"""LoRA adapters as peft saves them, and the flags with which vLLM loads them."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, PositiveInt, ValidationError

from retrieval.errors import InputError, first_fault
from retrieval.records import read_text

CONFIG = "adapter_config.json"
WEIGHTS = ("adapter_model.safetensors", "adapter_model.bin")
RANKS = (8, 16, 32, 64, 128, 256, 320, 512)  # --max-lora-rank takes no value in between
MAX_HEADER_BYTES = 100_000_000  # safetensors' own limit


@dataclass(frozen=True)
class Adapter:
    name: str
    weights: Path
    base: str
    rank: int
    tunes_vision: bool


class _Config(BaseModel):
    base_model_name_or_path: str = Field(min_length=1)
    peft_type: str = "LORA"
    r: PositiveInt
    rank_pattern: dict[str, PositiveInt] | None = None
    use_dora: bool = False
    bias: str = "none"
    modules_to_save: list[str] | None = None


def is_adapter(folder: Path) -> bool:
    return os.path.isfile(folder / CONFIG)  # noqa: PTH113 (never raises, whatever the name)


def read_adapter(folder: Path) -> Adapter:
    """Refuses now what vLLM would refuse only after loading the base model."""
    try:
        config = _Config.model_validate_json(read_text(folder / CONFIG))
    except ValidationError as error:
        raise InputError(f"{folder / CONFIG}: {first_fault(error)}") from error
    rank = max([config.r, *(config.rank_pattern or {}).values()])
    unsupported = {
        f"peft_type {config.peft_type}": config.peft_type != "LORA",
        "DoRA": config.use_dora,
        "trained biases": config.bias != "none",
        "modules_to_save": bool(config.modules_to_save),
        f"a rank above {RANKS[-1]}": rank > RANKS[-1],
    }
    if feature := next((name for name, used in unsupported.items() if used), None):
        raise InputError(
            f"{folder}: vLLM cannot load an adapter with {feature}; "
            "merge it into its base model and serve that folder"
        )
    folder = folder.resolve()
    weights = next((folder / name for name in WEIGHTS if (folder / name).is_file()), None)
    if not weights:
        raise InputError(f"{folder}: has no {WEIGHTS[0]}")
    vision = weights.suffix == ".safetensors" and any("visual." in key for key in _keys(weights))
    return Adapter(folder.name, weights, config.base_model_name_or_path, rank, vision)


def lora_flags(adapters: Sequence[Adapter]) -> list[str]:
    if not adapters:
        return []
    rank = next(rank for rank in RANKS if rank >= max(adapter.rank for adapter in adapters))
    flags = ["--enable-lora", "--max-lora-rank", str(rank), "--max-loras", str(len(adapters))]
    if any(adapter.tunes_vision for adapter in adapters):
        flags.append("--enable-tower-connector-lora")
    return [*flags, "--lora-modules", *map(_module, adapters)]


def _module(adapter: Adapter) -> str:
    """vLLM reads NAME=PATH unless it holds a comma, and JSON only if it does."""
    path = str(adapter.weights.parent)
    if "," in path + adapter.name or "=" in adapter.name or not adapter.name[0].isalnum():
        return json.dumps({"name": adapter.name, "path": path})
    return f"{adapter.name}={path}"


def _keys(weights: Path) -> list[str]:
    """From the header: the config's module names may match the vision tower too, or not."""
    try:
        with weights.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            return list(json.loads(file.read(min(length, MAX_HEADER_BYTES))).keys())
    except (OSError, ValueError, AttributeError, RecursionError) as error:
        raise InputError(f"{weights}: not readable as safetensors", "unreadable_file") from error
