"""Limits on a request's body, counted as it arrives, since a chunked one declares no size."""

import anyio
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retrieval.errors import ClinicError, InputError
from ui.service.limits import TryLater

WITH_PHOTOS = ("/v1/", "/gradio_api/queue/join")
RAW_PHOTO = "/v1/previews"
MEGABYTES_WITHOUT_PHOTOS = 1
LARGEST_AT_ONCE = 10  # all the bodies in hand may add up to so many of the largest
SILENT_SECONDS = 60
MAX_JSON_VALUES = 500_000  # each takes far more memory when it is parsed than when it is sent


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
        size, values, complete = 0, 0, False
        fault: ClinicError | None = None

        async def counted() -> Message:
            nonlocal size, values, complete, fault
            with anyio.move_on_after(None if complete else SILENT_SECONDS) as waiting:
                message = await receive()
            if waiting.cancelled_caught:
                fault = InputError("the request stopped arriving", "request_timeout")
            else:
                complete = not message.get("more_body")
                body = message.get("body", b"")
                size += len(body)
                self._in_hand += len(body)
                values += 0 if scope["path"] == RAW_PHOTO else sum(map(body.count, b",[{"))
                if size > most * 10**6:
                    fault = too_large
                elif values > MAX_JSON_VALUES:
                    cause = f"a request may have at most {MAX_JSON_VALUES:,} JSON values"
                    fault = InputError(cause, "request_too_large")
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
