"""Gradio trusts whoever knows a session's name or a file's path, and fetches any URL it is given.

So only the routes that the page needs are open, and those for files are not among them. An event
may name no file, and a session's name is made the visitor's own before Gradio sees it.
"""

import json
from typing import Any

import anyio
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agent.store.accounts import fingerprint
from retrieval.errors import InputError
from ui.service.visitor import visitor_of

API = "/gradio_api/"
OPEN = (f"{API}info", f"{API}app_id")  # the page asks for the second until it is connected again
CLOSED = ("/monitoring", "/login/", "/pwa_icon")


class GradioGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._streams: set[anyio.CancelScope] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, path = Request(scope, receive), scope["path"]
        if path in (f"{API}queue/join", f"{API}run/predict"):
            return await self._event(request, send)
        if path == f"{API}queue/data":
            session = _own(request, request.query_params.get("session_hash"))
            scope["query_string"] = f"session_hash={session}".encode()
            return await self._stream(scope, receive, send)
        if path.startswith(beat := f"{API}heartbeat/"):
            scope["path"] = beat + _own(request, path.removeprefix(beat))
            return await self._stream(scope, receive, send)
        is_closed = path.startswith((API, *CLOSED)) and path not in OPEN
        if is_closed or "deep_link" in request.query_params:
            raise InputError("no such page or file", "not_found")
        return await self._app(scope, receive, send)

    def end_streams(self) -> None:
        """An open page holds one for ever, which would hold up a shutdown."""
        for stream in self._streams:
            stream.cancel()

    async def _event(self, request: Request, send: Send) -> None:
        try:
            event = dict(json.loads(await request.body()))
            names_a_file = _names_a_file(event)
        except (ValueError, TypeError, RecursionError) as error:
            raise InputError("the request is not a JSON object") from error
        if names_a_file:
            raise InputError("this server takes no path or URL for a file", "forbidden")
        event["session_hash"] = _own(request, event.get("session_hash"))
        body = json.dumps(event).encode()
        kept = [(n, v) for n, v in request.scope["headers"] if not n.startswith(b"content-")]
        content = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        request.scope["headers"] = kept + content
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        await self._app(request.scope, receive, send)

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = False

        async def watched(message: Message) -> None:
            nonlocal is_open
            await send(message)
            is_open = message["type"] == "http.response.start" or message.get("more_body", False)

        with anyio.CancelScope() as stream:
            self._streams.add(stream)
            try:
                await self._app(scope, receive, watched)
            except RuntimeError as error:
                # Gradio tells the page that its session is unknown, and then raises that too.
                if not isinstance(error.__cause__, HTTPException):
                    raise
            finally:
                self._streams.remove(stream)
        if is_open:
            await send({"type": "http.response.body"})


def _own(request: Request, session: object) -> str:
    return fingerprint(f"{visitor_of(request).owner} {session}")[:32]


def _names_a_file(value: Any) -> bool:
    if isinstance(value, dict):
        return "path" in value or any(map(_names_a_file, value.values()))
    return isinstance(value, list) and any(map(_names_a_file, value))
