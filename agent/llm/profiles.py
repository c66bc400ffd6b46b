"""The models that `models serve` knows, and what each needs from its server."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from agent.llm.adapters import Adapter, is_adapter, read_adapter
from retrieval.errors import InputError

SUBJECT_PORT = 8000
JUDGES: dict[str, int] = {
    "deepseek-ai/DeepSeek-R1-Distill-Llama-70B": 8001,
    "Qwen/Qwen3-32B": 8002,
    "microsoft/Phi-4-reasoning": 8003,
}
OLLAMA_PREFIX = "ollama:"


@dataclass(frozen=True)
class Model:
    name: str
    weights_gb: float  # as published, in 16 bits; 0 where unknown
    flags: tuple[str, ...] = ()
    server: Literal["vllm", "ollama"] = "vllm"
    adapters: tuple[Adapter, ...] = ()

    @property
    def is_judge(self) -> bool:
        return self.name in JUDGES

    @property
    def served_names(self) -> list[str]:
        """Adapters first, since they are what was asked for."""
        return [*(adapter.name for adapter in self.adapters), self.name]


@dataclass(frozen=True)
class Profile:
    about: str
    models: tuple[Model, ...]


def _qwen_vl(size: int, weights_gb: float) -> Profile:
    model = Model(f"Qwen/Qwen2.5-VL-{size}B-Instruct", weights_gb)
    return Profile("A subject of the MIRAGE paper", (model,))


def _parser(name: str) -> tuple[str, str]:
    return "--reasoning-parser", name


_R1, _QWEN3, _PHI = JUDGES
# Thinking would keep a gardener waiting, and could use up the output limit.
_NO_THINKING = ("--default-chat-template-kwargs", '{"enable_thinking":false}')

PROFILES = {
    "qwen3.6-27b": Profile(
        "Recommended on a GPU", (Model("Qwen/Qwen3.6-27B", 56, _parser("qwen3") + _NO_THINKING),)
    ),
    "qwen2.5-vl-3b": _qwen_vl(3, 8),
    "qwen2.5-vl-7b": _qwen_vl(7, 17),
    "qwen2.5-vl-32b": _qwen_vl(32, 68),
    "qwen2.5-vl-72b": _qwen_vl(72, 147),
    "judges": Profile(
        "MIRAGE's three judges",
        (
            Model(_R1, 141, _parser("deepseek_r1")),
            Model(_QWEN3, 66, _parser("qwen3")),
            Model(_PHI, 29, _parser("deepseek_r1")),
        ),
    ),
    "laptop": Profile(
        "On Ollama, for 16 GB of memory", (Model("qwen3-vl:8b-instruct", 0, server="ollama"),)
    ),
}
_KNOWN = {model.name.lower(): model for profile in PROFILES.values() for model in profile.models}


def resolve(profiles: Sequence[str]) -> list[Model]:
    """Each model once, in order. Adapters of one base model share its server."""
    models: dict[str, Model] = {}
    for model in (model for profile in profiles for model in _models_of(profile)):
        earlier = models.get(model.name, model).adapters
        adapters = tuple(dict.fromkeys(earlier + model.adapters))
        models[model.name] = replace(model, adapters=adapters)
    names = [name for model in models.values() for name in model.served_names]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two adapters' folders are both called {twice}; rename one")
    return list(models.values())


def _models_of(profile: str) -> tuple[Model, ...]:
    if profile.lower() in PROFILES:
        return PROFILES[profile.lower()].models
    if re.fullmatch(rf"{OLLAMA_PREFIX}\w[\w./:-]*", profile):
        return (Model(profile.removeprefix(OLLAMA_PREFIX), 0, server="ollama"),)
    if is_adapter(Path(profile)):
        adapter = read_adapter(Path(profile))
        if base := _model(adapter.base):
            return (replace(base, adapters=(adapter,)),)
        raise InputError(
            f"{profile}: its base model {adapter.base} is neither a Hub name nor a folder here; "
            "correct base_model_name_or_path in adapter_config.json"
        )
    if model := _model(profile):
        return (model,)
    raise InputError(
        f"{profile} is not a profile ({', '.join(PROFILES)}), a Hub name, "
        "or a folder with adapter_config.json or config.json"
    )


def _model(name: str) -> Model | None:
    if name.lower() in _KNOWN:
        return _KNOWN[name.lower()]
    folder = Path(name)
    try:
        if (folder / "config.json").is_file():
            size = sum(file.stat().st_size for file in folder.glob("*.safetensors"))
            return Model(str(folder.resolve()), size / 1e9)
        if folder.parent != Path() and folder.parent.exists():  # a mistyped path
            return None
    except OSError:
        return None
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
        return None
    billions = re.search(r"[-_/](\d+(?:\.\d+)?)B\b", name, re.I)
    return Model(name, 2.1 * float(billions[1]) if billions else 0)
