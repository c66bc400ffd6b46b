"""Run a job in one process for each GPU. The Trainer's accelerate joins them into one run."""

import multiprocessing
import os
import socket
import threading
from multiprocessing.queues import SimpleQueue

import torch
from torch.multiprocessing.spawn import ProcessException, start_processes

from eval.training.lora.trainer import Job, train
from retrieval.errors import ClinicError, InputError


def launch(job: Job) -> None:
    wanted, gpus = job.recipe.processes, torch.cuda.device_count()
    if 0 < gpus < wanted:
        raise InputError(f"{wanted} processes need a GPU each, of {gpus}; set --processes {gpus}")
    if wanted == 1:
        train(job)
        return
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    refusals: SimpleQueue[tuple[str, str]] = multiprocessing.get_context("spawn").SimpleQueue()
    try:
        start_processes(_work, (job, port, refusals), wanted)  # type: ignore[no-untyped-call]
    except ProcessException as error:
        if not refusals.empty():
            raise InputError(*refusals.get()) from error
        cause = str(error).strip().splitlines()[-1]
        message = f"a training process failed ({cause}); run again to resume"
        raise ClinicError(message, "training_failed") from error


def _work(rank: int, job: Job, port: int, refusals: "SimpleQueue[tuple[str, str]]") -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.environ.update(
        dict.fromkeys(("RANK", "LOCAL_RANK"), str(rank)),
        **dict.fromkeys(("WORLD_SIZE", "LOCAL_WORLD_SIZE"), str(job.recipe.processes)),
        MASTER_ADDR="127.0.0.1",
        MASTER_PORT=str(port),
    )
    try:
        train(job)
    except InputError as error:
        refusals.put((str(error), error.code))
        raise
    torch.distributed.destroy_process_group()


def _end_with_parent() -> None:
    """The parent holds the folder's lock. Once it is killed, nothing may go on writing there."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
