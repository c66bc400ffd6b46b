"""Examples as tensors, with the loss on the answer alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from PIL import Image

from eval.training.lora.examples import Example
from eval.training.lora.model import load_processor
from retrieval.errors import InputError

IGNORED = -100


@dataclass(frozen=True)
class Batcher:
    """Holds names, not the processor, so that it can be sent to a loader's processes."""

    model: str
    photo_size: int

    @property
    def processor(self) -> Any:
        return load_processor(self.model, self.photo_size)

    def __call__(self, examples: Sequence[Example]) -> dict[str, Any]:
        texts = [self._text(example, answered=True) for example in examples]
        batch = self._encode(examples, texts, padding_side="right")
        labels = torch.full_like(batch["input_ids"], IGNORED)
        ends = batch["attention_mask"].sum(dim=1).tolist()
        starts = [
            end - self._answer_length(example, text)
            for example, text, end in zip(examples, texts, ends, strict=True)
        ]
        for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
            labels[row, start:end] = batch["input_ids"][row, start:end]
        # Logits for thousands of photo tokens would take more memory than the model.
        kept = labels.shape[1] - min(starts) + 1
        return {**batch, "labels": labels, "logits_to_keep": kept, "use_cache": False}

    def questions(self, examples: Sequence[Example]) -> Any:
        """The examples without their answers, ready to generate from."""
        texts = [self._text(example, answered=False) for example in examples]
        return self._encode(examples, texts, padding_side="left")

    def _text(self, example: Example, answered: bool) -> str:
        def said(text: str) -> dict[str, str]:
            controls = _control_tokens(self.processor.tokenizer)
            return {"type": "text", "text": controls.sub(lambda m: f"{m[0][0]} {m[0][1:]}", text)}

        # Photos first, as the client sends them.
        photos = [{"type": "image"} for _ in example.photos]
        messages = [{"role": "user", "content": [*photos, said(example.question)]}]
        if answered:
            messages.append({"role": "assistant", "content": [said(example.answer)]})
        text: str = self.processor.apply_chat_template(messages, add_generation_prompt=not answered)
        return text.rstrip() if answered else text  # so that the last label is the stop token

    def _answer_length(self, example: Example, text: str) -> int:
        """Counted from the end, since the processor expands each photo into many tokens."""
        pair = [self._text(example, answered=False), text]
        question, whole = self.processor.tokenizer(pair, add_special_tokens=False)["input_ids"]
        # The question's last token may merge with the answer's first.
        shared: int = len(question) - (whole[: len(question)] != question)
        if whole[:shared] != question[:shared]:
            raise InputError(f"--model {self.model}: its chat template rewrites the question")
        return len(whole) - shared

    def _encode(self, examples: Sequence[Example], texts: list[str], padding_side: str) -> Any:
        images = [[Image.open(path).convert("RGB") for path in e.photos] for e in examples]
        return self.processor(
            text=texts,
            images=images if any(images) else None,
            add_special_tokens=False,
            padding=True,
            padding_side=padding_side,
            return_tensors="pt",
        )


def answer_loss(outputs: Any, labels: torch.Tensor, num_items_in_batch: Any) -> torch.Tensor:
    """The mean over the whole batch's answer tokens, however it is split into passes."""
    logits = outputs["logits"][:, :-1]
    wanted = labels[:, -logits.shape[1] :]
    counted = wanted != IGNORED
    total = torch.nn.functional.cross_entropy(
        logits[counted].float(), wanted[counted], reduction="sum"
    )
    return total / torch.as_tensor(num_items_in_batch, device=total.device)


@cache
def _control_tokens(tokenizer: Any) -> re.Pattern[str]:
    """In a gardener's text, "<image>" or "<|im_end|>" must stay text."""
    tokens = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
    return re.compile("|".join(map(re.escape, tokens)))
