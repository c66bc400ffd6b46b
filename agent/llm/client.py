"""One client for OpenAI-compatible servers, which differ in what they accept and how they fail."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import openai
from langchain_core.messages import AIMessage

from agent.findings import Log
from agent.llm.errors import (
    CUT_SHORT,
    NO_REPLY,
    NO_VISION,
    ContextOverflow,
    NeverReached,
    ServerFault,
)
from agent.llm.output import opens_in_reasoning, stream_without_reasoning, without_reasoning
from agent.llm.replicas import Replica, Replicas, back_off
from agent.llm.request import Completion, Prompt, fields_of, messages_of
from agent.llm.usage import count_tokens
from agent.settings import Settings
from retrieval.errors import InputError

__all__ = ["CUT_SHORT", "NO_VISION", "ModelClient", "Prompt"]

LOST_REST = 5.0  # seconds for which a lost replica is passed over, where there are others

_OVERFLOW = re.compile(
    r"context[ _](?:length|size|window)|maximum model length|exceed_context|prompt is too long",
    re.I,
)
_IMAGES = re.compile(r"image|multimodal|mmproj|\bvision", re.I)
# A request field, and the words with which a server refuses it.
_REFUSALS = {
    "max_tokens": re.compile(r"max_completion_tokens"),
    "temperature": re.compile(r"temperature"),
    "top_p": re.compile(r"top_p"),
    "seed": re.compile(r"\bseed\b"),
    "stream_options": re.compile(r"stream_options"),
    "response_format": re.compile(r"response_format|json_schema|grammar|structured", re.I),
}


@dataclass
class _Call:
    prompt: Prompt
    log: Log
    streams: bool = False
    failures: int = 0
    sent: tuple[str, ...] = ()  # the fields of the latest try


class ModelClient:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._replicas = Replicas(settings)
        self._refused: set[str] = set()
        self._reached = False
        self._reasons_untagged = False

    def complete(self, prompt: Prompt, log: Log) -> str:
        return self.ask(prompt, log).text

    def ask(self, prompt: Prompt, log: Log) -> Completion:
        call = _Call(prompt, log)
        while True:
            with self._replicas.least_busy() as replica:
                try:
                    message = replica.chat.invoke(messages_of(prompt), extra_body=self._body(call))
                except Exception as error:
                    self._recover(error, replica, call)
                    continue
            self._reached = True
            _count(message)
            self._reasons_untagged |= opens_in_reasoning(message.text)
            finish = message.response_metadata.get("finish_reason")
            return Completion(without_reasoning(message.text), finish == "length")

    def stream(self, prompt: Prompt, log: Log) -> Iterator[str]:
        pieces = self._pieces(_Call(prompt, log, streams=True))
        if self._reasons_untagged:  # nothing marks this model's reasoning until it ends
            text = "".join(pieces)
            if CUT_SHORT in log.warnings and not opens_in_reasoning(text):
                raise ServerFault("its reasoning never ended")
            pieces = iter([without_reasoning(text)])
        said = False
        for piece in stream_without_reasoning(pieces):
            said |= bool(piece.strip())
            yield piece
        if not said:
            raise ServerFault("its reply was empty, or only reasoning")

    def _pieces(self, call: _Call) -> Iterator[str]:
        started, finish = False, None
        while not finish:
            with self._replicas.least_busy() as replica:
                try:
                    messages = messages_of(call.prompt)
                    for chunk in replica.chat.stream(messages, extra_body=self._body(call)):
                        started = True
                        finish = finish or chunk.response_metadata.get("finish_reason")
                        _count(chunk)
                        yield chunk.text
                except ServerFault:
                    raise
                except Exception as error:
                    if not started:
                        self._recover(error, replica, call)
                        continue
            if not finish:
                raise ServerFault("its answer broke off")
        if finish == "length":
            call.log.warn(CUT_SHORT)

    def _body(self, call: _Call) -> dict[str, Any]:
        """Sent raw: langchain would rename `max_tokens` to what Ollama ignores, and would raise on
        JSON that can still be repaired."""
        body = fields_of(call.prompt, self._settings)
        if "max_tokens" in self._refused:
            body["max_completion_tokens"] = body["max_tokens"]
        if call.streams:
            body["stream_options"] = {"include_usage": True}
        call.sent = tuple(field for field in body if field not in self._refused)
        return {field: body[field] for field in call.sent}

    def _recover(self, error: Exception, replica: Replica, call: _Call) -> None:
        """Return only after dropping part of the request or using up a retry, so that it ends."""
        if isinstance(past_bounds := error.__cause__ or error, ServerFault):
            raise past_bounds
        if isinstance(error, openai.APITimeoutError):
            waited = f"no reply within {self._settings.timeout:g} seconds"
            raise ServerFault(waited, NO_REPLY) from error
        if isinstance(error, openai.APIConnectionError):
            return self._reconnect(error, replica, call)
        if not isinstance(error, openai.APIStatusError):
            # Whatever a broken body makes the SDK or langchain raise.
            raise ServerFault("its reply was not a chat completion") from error
        self._reached = True
        status, said = error.status_code, error.response.text
        self._raise_if_hopeless(status, said, replica.url)
        if call.prompt.photos and (status == 413 or (status != 429 and _IMAGES.search(said))):
            call.prompt.photos = ()
            return call.log.warn(NO_VISION)
        for field, refusal in _REFUSALS.items():
            if status in (400, 422) and field in call.sent and refusal.search(said):
                return self._refused.add(field)
        wait = back_off(call.failures, error.response.headers)
        if status < 500 and status not in (408, 409, 429):
            raise ServerFault(f"HTTP {status}") from error
        if wait > self._settings.timeout or not self._may_retry(call):
            raise ServerFault(f"HTTP {status}", NO_REPLY) from error
        return replica.rest(wait)

    def _reconnect(self, error: Exception, replica: Replica, call: _Call) -> None:
        wait = back_off(call.failures, {})
        refused = "Connect" in type(error.__cause__).__name__
        patient = self._reached or not refused or call.failures < max(2, len(self._replicas))
        if patient and self._may_retry(call):
            return replica.rest(max(wait, LOST_REST) if len(self._replicas) > 1 else wait)
        if refused and not self._reached:
            raise NeverReached(replica.url)
        if refused:
            raise ServerFault(f"{replica.url} has stopped listening", "server_gone") from error
        raise ServerFault("the connection was lost", NO_REPLY) from error

    def _may_retry(self, call: _Call) -> bool:
        call.failures += 1
        return call.failures < self._settings.retries + len(self._replicas)

    def _raise_if_hopeless(self, status: int, said: str, url: str) -> None:
        if status in (401, 403):
            raise InputError(f"{url} refused the key; set PLANTCLINIC_API_KEY", "bad_key")
        if status in (404, 405):
            wrong = f"no model {self._settings.model}" if "model" in said.lower() else "no chat API"
            raise InputError(f"{url} has {wrong}; check --base-url and --model", "bad_server")
        if "insufficient_quota" in said:
            raise ServerFault(f"the account at {url} is out of quota", "quota")
        if _OVERFLOW.search(said):
            raise ContextOverflow("the conversation is longer than its context")


def _count(message: AIMessage) -> None:
    if usage := message.usage_metadata:
        count_tokens(usage["input_tokens"], usage["output_tokens"])
