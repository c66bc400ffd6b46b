"""The base model and its processor, on the hardware at hand."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from safetensors import SafetensorError
from transformers import (
    MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING,
    PROCESSOR_MAPPING,
    AutoConfig,
    AutoModelForImageTextToText,
)

from eval.training.lora.recipes import Recipe
from retrieval.errors import InputError


def has_bfloat16() -> bool:
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)


@cache
def load_processor(model: str, photo_size: int) -> Any:
    with _loading(model):
        kind = type(AutoConfig.from_pretrained(model))
        if kind not in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING or kind not in PROCESSOR_MAPPING:
            raise InputError(f"--model {model}: not a vision-language model", "bad_model")
        processor = without_video(PROCESSOR_MAPPING[kind]).from_pretrained(model)
    if not processor.chat_template:
        raise InputError(f"--model {model}: has no chat template; use its Instruct version")
    # SmolVLM would enlarge a small photo only to cut it into seventeen tiles.
    tile = getattr(processor.image_processor, "max_image_size", None)
    if tile and photo_size <= tile["longest_edge"]:
        processor.image_processor.do_image_splitting = False
    return processor


def without_video(stock: Any) -> Any:
    """The processor class less its video part, which alone cannot load without torchvision."""
    parts = [part for part in stock.get_attributes() if part != "video_processor"]
    return type(stock.__name__, (stock,), {"get_attributes": classmethod(lambda _: parts)})


def load_base(model: str, device: torch.device) -> Any:
    dtype = torch.bfloat16 if has_bfloat16() else torch.float32
    # Straight to the GPU, or each process would first hold a whole copy in main memory.
    place = {"": device} if device.type == "cuda" else None
    with _loading(model):
        return AutoModelForImageTextToText.from_pretrained(model, dtype=dtype, device_map=place)


def with_new_adapter(base: Any, recipe: Recipe) -> Any:
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=recipe.rank,
        lora_alpha=recipe.alpha,
        lora_dropout=recipe.dropout,
        target_modules=_language_layers(base),
    )
    model = get_peft_model(base, config)
    # transformers 5 renamed it along the way.
    getattr(base, "activation_checkpointing_enable", base.gradient_checkpointing_enable)()
    # Only reentrant checkpoints need this, and it sends gradients through the frozen vision tower.
    base.disable_input_require_grads()
    return model


def _language_layers(base: Any) -> str:
    """A pattern, since the vision tower has layers of the same names, which vLLM would ignore."""
    decoder = base.get_decoder()
    prefix = next(name for name, module in base.named_modules() if module is decoder)
    linear = {
        name.rpartition(".")[2]
        for name, module in decoder.named_modules()
        if isinstance(module, torch.nn.Linear) and module is not base.get_output_embeddings()
    }
    return rf"{re.escape(prefix)}\..*\.({'|'.join(sorted(linear))})"


@contextmanager
def _loading(model: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"--model {model}: cannot be loaded ({cause})", "bad_model") from error
