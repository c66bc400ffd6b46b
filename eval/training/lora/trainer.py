"""One process's part in training, on transformers' Trainer."""

import math
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from accelerate import PartialState
from accelerate.utils import gather_object
from safetensors import SafetensorError
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainingArguments

from eval.training.lora.batches import Batcher, answer_loss
from eval.training.lora.examples import Example
from eval.training.lora.folder import AdapterRun
from eval.training.lora.model import has_bfloat16, load_base, with_new_adapter
from eval.training.lora.recipes import WARM_UP, Recipe
from eval.training.lora.scores import Probe, save_answers
from retrieval.errors import InputError

# With no gradients to keep, this many times more rows fit a device.
GENERATION_FACTOR = 4


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    folder: AdapterRun
    examples: list[Example]
    probes: list[Probe]
    checkpoint: Path | None


class _OneDeviceEach(TrainingArguments):
    @property
    def n_gpu(self) -> int:
        """Left alone, a single process would spread over every GPU, and multiply the batch."""
        return min(1, super().n_gpu)


def train(job: Job) -> None:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    recipe, arguments = job.recipe, _arguments(job)
    batcher = Batcher(recipe.model, recipe.photo_size)
    try:
        batcher(job.examples[:1])  # a wrong model fails here, before its weights are fetched
        base = load_base(recipe.model, arguments.device)
        transformers.set_seed(recipe.seed)
        model = with_new_adapter(base, recipe)
        trainer = Trainer(
            model,
            arguments,
            data_collator=batcher,
            train_dataset=job.examples,
            compute_loss_func=answer_loss,
            callbacks=[_Keeper(job, model, batcher)],
        )
        trainer.remove_callback(PrinterCallback)  # it writes to standard output
        trainer.train(resume_from_checkpoint=str(job.checkpoint) if job.checkpoint else None)
    except torch.OutOfMemoryError as error:
        advice = "run again with a smaller --device-batch, which resumes, or --photo-size"
        raise InputError(f"the GPU ran out of memory; {advice}", "out_of_memory") from error
    except (SafetensorError, RuntimeError, OSError) as error:
        if not _is_failed_write(error):
            raise
        message = f"{job.folder.path}: cannot save ({error}); make room, and run again to resume"
        raise InputError(message, "unwritable") from error


def _is_failed_write(error: Exception) -> bool:
    # torch.save reports a full disk as a RuntimeError from its zip writer.
    return not isinstance(error, RuntimeError) or "inline_container" in str(error)


def _arguments(job: Job) -> TrainingArguments:
    recipe, gpu = job.recipe, torch.cuda.is_available()
    return _OneDeviceEach(
        output_dir=str(job.folder.checkpoints),
        num_train_epochs=recipe.epochs,
        per_device_train_batch_size=recipe.at_once,
        gradient_accumulation_steps=recipe.accumulation,
        optim="adamw_torch",
        learning_rate=recipe.learning_rate,
        lr_scheduler_type="cosine",
        warmup_steps=WARM_UP,  # a fraction is a share of all steps
        bf16=has_bfloat16(),
        use_cpu=not gpu,
        seed=recipe.seed,
        save_steps=recipe.save_every,
        logging_steps=1,
        logging_nan_inf_filter=False,
        disable_tqdm=True,
        report_to="none",
        remove_unused_columns=False,
        label_names=["labels"],
        dataloader_num_workers=4 if gpu else 0,
        dataloader_pin_memory=gpu,
        ddp_find_unused_parameters=False,
        ddp_timeout=4 * 3600,  # one process may still be downloading, or answering
    )


class _Keeper(TrainerCallback):
    """Reports progress, and keeps each epoch's adapter and answers, and sealed checkpoints."""

    def __init__(self, job: Job, model: Any, batcher: Batcher) -> None:
        self._job, self._model, self._batcher = job, model, batcher
        self._steps_per_epoch = job.recipe.steps_per_epoch(len(job.examples))
        self._processes = PartialState()

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.global_step == 0:  # a new adapter changes nothing, so this scores the base
            self._score(0)
        state.save_steps = args.save_steps  # not the checkpoint's
        if not torch.cuda.is_available():
            self._say("No CUDA GPU was found: training on the CPU, which suits only a small model")
        self._began, self._first_step = time.monotonic(), state.global_step

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if not all(p.isfinite().all() for p in self._model.parameters() if p.requires_grad):
            advice = "start again in another --out with a lower --learning-rate"
            raise InputError(f"training diverged at step {state.global_step}; {advice}", "diverged")
        epoch, rest = divmod(state.global_step, self._steps_per_epoch)
        if not rest:
            # Before the checkpoint, so that a run never resumes past an epoch that wasn't kept.
            if self._processes.is_main_process:
                self._job.folder.save_adapter(self._model, epoch)
            self._score(epoch)
            control.should_save = True

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._processes.wait_for_everyone()  # each writes its own random state
        if self._processes.is_main_process:
            self._job.folder.seal_checkpoint(state.global_step)

    def on_log(self, args: Any, state: Any, control: Any, **more: Any) -> None:
        if "loss" in more["logs"]:
            step = state.global_step
            pace = (time.monotonic() - self._began) / (step - self._first_step)
            minutes = math.ceil(pace * (state.max_steps - step) / 60)
            self._say(
                f"Step {step}/{state.max_steps}, epoch {math.ceil(step / self._steps_per_epoch)}: "
                f"loss {more['logs']['loss']:.4f}" + f", about {minutes} min left" * bool(minutes)
            )

    def _score(self, epoch: int) -> None:
        if not (probes := self._job.probes):
            return
        self._say(f"Epoch {epoch}: answering {len(probes)} test questions")
        mine = range(self._processes.process_index, len(probes), self._processes.num_processes)
        examples = [probes[row].example for row in mine]
        answers = generate(self._model, self._batcher, examples, self._job.recipe)
        everyones = dict(gather_object(list(zip(mine, answers, strict=True))))
        if self._processes.is_main_process:
            ordered = [everyones[row] for row in range(len(probes))]
            save_answers(self._job.folder, epoch, probes, ordered)

    def _say(self, text: str) -> None:
        if self._processes.is_main_process:
            print(text, file=sys.stderr, flush=True)


def generate(model: Any, batcher: Batcher, examples: list[Example], recipe: Recipe) -> list[str]:
    """Greedy, so that epochs differ only by their weights."""
    answers: list[str] = []
    size = recipe.at_once * GENERATION_FACTOR
    model.eval()  # the Trainer turns training on again at each pass
    for start in range(0, len(examples), size):
        inputs = batcher.questions(examples[start : start + size]).to(model.device)
        tokens = model.generate(
            **inputs, max_new_tokens=recipe.score_tokens, do_sample=False, use_cache=True
        )
        new = tokens[:, inputs["input_ids"].shape[1] :]
        answers += batcher.processor.batch_decode(new, skip_special_tokens=True)
    return [answer.strip() for answer in answers]
