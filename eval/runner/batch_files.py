"""Ask a model live, or by way of the files that `vllm run-batch` reads and writes."""

import json
import re
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from agent import ClinicError, InputError, Settings
from agent.findings import Log
from agent.llm.errors import ServerFault
from agent.llm.output import without_reasoning
from agent.llm.request import Completion, Prompt, fields_of, messages_of
from agent.llm.usage import count_tokens
from eval.runner.journal import Journal, Result
from eval.runner.run import fingerprint

Ask = Callable[[Prompt, Log], Completion]

AWAITING = "awaiting_batch"
NO_ADDRESS = "http://batch.invalid/v1"  # settings need one, and it is never contacted


class BatchFiles:
    """A request's id is a hash of its body, so a reply can only ever meet its own request."""

    def __init__(self, export_to: Path | None, replies: Sequence[Path]) -> None:
        self._export_to = export_to
        self._replies = [_read_replies(path) for path in replies]
        self._exported: set[str] = set()
        self._lock = threading.Lock()
        self.written: Counter[Path] = Counter()

    def ask(self, settings: Settings, prompt: Prompt) -> Completion:
        body = {"model": settings.model, "messages": messages_of(prompt)}
        body |= fields_of(prompt, settings)
        id, fault = fingerprint(body), None
        for replies in self._replies:
            if line := replies.get(id):
                try:
                    return _completion(line)
                except ServerFault as error:
                    fault = error
        if self._export_to:
            self._export(self._export_to / f"{file_name(settings.model or '')}.jsonl", id, body)
        elif fault:
            raise fault
        raise ClinicError("no batch file has a reply to this request", AWAITING)

    def _export(self, path: Path, id: str, body: object) -> None:
        line = {"custom_id": id, "method": "POST", "url": "/v1/chat/completions", "body": body}
        with self._lock:
            if id not in self._exported:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("a" if self.written[path] else "w", encoding="utf-8") as file:
                    print(json.dumps(line), file=file)
                self._exported.add(id)
                self.written[path] += 1


def asker(settings: Settings, batch: BatchFiles | None) -> Ask:
    if batch:
        return lambda prompt, _: batch.ask(settings, prompt)
    from agent.llm.client import ModelClient  # langchain-openai is slow to import

    return ModelClient(settings).ask


def file_name(model: str) -> str:
    """A model's name without its publisher, safe in a path."""
    return re.sub(r"[^\w.-]+", "_", model.rstrip("/").rpartition("/")[2]).strip(".") or "model"


def _read_replies(path: Path) -> Journal:
    if not path.is_file():
        raise InputError(f"{path}: no such file", "unreadable_file")
    replies = Journal(path, key="custom_id")
    first = next(replies.read(replies), {})
    if not {"response", "error"} & set(first):
        raise InputError(f"{path}: not an output of vllm run-batch")
    return replies


def _completion(line: Result) -> Completion:
    try:
        body = line["response"]["body"]
        choice, usage = body["choices"][0], body.get("usage") or {}
        text = without_reasoning(choice["message"].get("content") or "")
    except (KeyError, IndexError, TypeError, AttributeError) as error:
        said = json.dumps(line.get("error") or line.get("response"))[:200]
        raise ServerFault(f"the batch gave no completion: {said}") from error
    if usage:
        count_tokens(usage.get("prompt_tokens", 0), usage.get("completion_tokens", 0))
    return Completion(text, choice.get("finish_reason") == "length")
