"""Limits on a request's body, counted as it arrives, since a chunked one declares no size."""

import anyio
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retrieval.errors import ClinicError, InputError
from ui.service.limits import TryLater

WITH_PHOTOS = ("/v1/", "/gradio_api/queue/join")
MEGABYTES_WITHOUT_PHOTOS = 1
LARGEST_AT_ONCE = 10  # all the bodies in hand may add up to so many of the largest
SILENT_SECONDS = 60


class BodyLimit:
    """Raises a `ClinicError` for the gate to answer with."""

    def __init__(self, app: ASGIApp, megabytes: int) -> None:
        self._app, self._megabytes = app, megabytes
        self._in_hand = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        most = self._megabytes
        if not scope["path"].startswith(WITH_PHOTOS):
            most = min(most, MEGABYTES_WITHOUT_PHOTOS)
        too_large = InputError(f"a request may have at most {most} MB", "request_too_large")
        if int(Headers(scope=scope).get("content-length", 0)) > most * 10**6:
            raise too_large
        size, complete = 0, False
        fault: ClinicError | None = None

        async def counted() -> Message:
            nonlocal size, complete, fault
            with anyio.move_on_after(None if complete else SILENT_SECONDS) as waiting:
                message = await receive()
            if waiting.cancelled_caught:
                fault = InputError("the request stopped arriving", "request_timeout")
            else:
                complete = not message.get("more_body")
                size += (more := len(message.get("body", b"")))
                self._in_hand += more
                if size > most * 10**6:
                    fault = too_large
                elif size > 10**6 and self._in_hand > LARGEST_AT_ONCE * self._megabytes * 10**6:
                    fault = TryLater("the clinic is taking in too many photos", "busy", 5)
            return {"type": "http.disconnect"} if fault else message

        async def unless_refused(message: Message) -> None:
            if not fault:
                await send(message)

        try:
            await self._app(scope, counted, unless_refused)
        except Exception:
            if not fault:  # otherwise it is the app's complaint that the body broke off
                raise
        finally:
            self._in_hand -= size
        if fault:
            raise fault
        return None
