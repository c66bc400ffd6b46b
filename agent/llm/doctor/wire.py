"""Requests shaped like the clinic's, with none of the retries and repairs that hide a fault."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import openai

from agent.settings import Settings

NO_ANSWER, TIMED_OUT, MALFORMED = -1, -2, -3  # in place of an HTTP status
REASONING_FIELDS = ("reasoning", "reasoning_content")


class Refusal(Exception):
    def __init__(self, status: int, said: str) -> None:
        super().__init__(f"HTTP {status}: {said}" if status > 0 else said)
        self.status, self.said = status, said


@dataclass(frozen=True)
class Answer:
    text: str
    reasoning_field: str | None
    cut_short: bool
    prompt_tokens: int | None


class Wire:
    def __init__(self, url: str, settings: Settings) -> None:
        self.url, self.model, self.settings = url, settings.model or "", settings
        self._key = settings.api_key.get_secret_value() if settings.api_key else None
        self._client = openai.OpenAI(
            base_url=url, api_key=self._key or "none", timeout=settings.timeout, max_retries=0
        )
        self._limit = "max_tokens"

    def listing(self, path: str, key: str) -> list[dict[str, Any]]:
        """The objects under `key` at a route that not every server has."""
        try:
            with self._refusals():
                found = self._client.get(path, cast_to=object)
        except Refusal:
            return []
        entries = found.get(key) if isinstance(found, dict) else None
        return [e for e in entries if isinstance(e, dict)] if isinstance(entries, list) else []

    def ask(self, content: object, limit: int | None = None, **fields: object) -> Answer:
        try:
            with self._refusals():
                reply = self._create(content, limit, fields, stream=False)
                choice = reply.choices[0]
                extra = choice.message.model_extra or {}
                return Answer(
                    (choice.message.content or "").strip(),
                    next((field for field in REASONING_FIELDS if extra.get(field)), None),
                    choice.finish_reason == "length",
                    int(reply.usage.prompt_tokens or 0) or None if reply.usage else None,
                )
        except Refusal as refusal:
            if self._limit != "max_tokens" or "max_completion_tokens" not in refusal.said:
                raise
        self._limit = "max_completion_tokens"
        return self.ask(content, limit, **fields)

    def stream_ends(self, content: str, limit: int) -> bool:
        with self._refusals(), self._create(content, limit, {}, stream=True) as chunks:
            return any(choice.finish_reason for chunk in chunks for choice in chunk.choices)

    def close(self) -> None:
        self._client.close()

    def _create(
        self, content: Any, limit: int | None, fields: dict[str, object], stream: bool
    ) -> Any:
        return self._client.chat.completions.create(
            model=self.model,
            messages=[
                {"role": "system", "content": "Answer in as few words as you can."},
                {"role": "user", "content": content},
            ],
            stream=stream,
            extra_body={self._limit: limit or self.settings.max_tokens, **fields},
        )

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except openai.APITimeoutError as error:
            waited = f"no reply within {self.settings.timeout:g} seconds"
            raise Refusal(TIMED_OUT, waited) from error
        except openai.APIConnectionError as error:
            raise Refusal(NO_ANSWER, self.quoted(error.__cause__ or "no connection")) from error
        except openai.APIStatusError as error:
            body = error.body if isinstance(error.body, dict) else {}
            said = body.get("message") or body.get("detail") or error.body or "no reason given"
            quota = "insufficient_quota: " * (body.get("code") == "insufficient_quota")
            raise Refusal(error.status_code, quota + self.quoted(said)) from error
        except Exception as error:  # whatever a broken body makes the SDK raise
            raise Refusal(MALFORMED, "the reply is not a chat completion") from error

    def quoted(self, said: object) -> str:
        """A server's words, fit to print: short, on one line, and without the key."""
        text = str(said).replace(self._key, "[key]") if self._key else str(said)
        return "".join(filter(str.isprintable, re.sub(r"\s+", " ", text)))[:240]
