"""The page, the API and the health checks, put together behind the gate."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio.to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from agent import ClinicError, InputError
from ui.api.completions import completion_routes
from ui.api.conversations import conversation_routes
from ui.api.dialogues import Dialogues
from ui.api.reference import ABOUT, add_reference
from ui.service.access import Access
from ui.service.body_limit import BodyLimit
from ui.service.consultations import Consultations
from ui.service.doors import door_routes
from ui.service.gate import Gate
from ui.service.gradio_guard import GradioGuard
from ui.service.refusals import refusal

UPKEEP_SECONDS = 600
SPARE_THREADS = 64

log = logging.getLogger("plantclinic")


class Service:
    """An ASGI application. Without `page`, it is the API alone."""

    def __init__(self, consultations: Consultations, access: Access, page: bool = True) -> None:
        self.consultations = consultations
        self._dialogues = Dialogues(consultations.desk, not consultations.settings.base_url)
        hosting = consultations.settings.hosting
        app = FastAPI(**ABOUT, docs_url=None, redoc_url=None, lifespan=self._lifespan)
        app.add_exception_handler(RequestValidationError, _malformed)
        app.add_exception_handler(HTTPException, _unrouted)
        app.include_router(door_routes(access, consultations.settings))
        app.include_router(conversation_routes(consultations))
        app.include_router(completion_routes(consultations, self._dialogues))
        app.get("/healthz", tags=["Service"], summary="Check health")(self._health)
        app.get("/metrics", tags=["Service"], summary="Read the metrics")(self._metrics)
        add_reference(app)
        if page:
            from ui.chat.page import mount_page  # Gradio is slow to import

            mount_page(app, consultations)
        app.add_middleware(self._guard)
        app.add_middleware(BodyLimit, hosting.request_megabytes)
        app.add_middleware(Gate, access, consultations.metrics)
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def _guard(self, app: ASGIApp) -> GradioGuard:
        self.guard = GradioGuard(app)
        return self.guard

    def _health(self) -> dict[str, str]:
        """503 while the database is away or the server is stopping. It needs no key."""
        self.consultations.queue.check_open()
        with self.consultations.desk.database.reading() as execute:
            execute("SELECT version FROM store_version")
        return {"status": "ok"}

    def _metrics(self) -> Response:
        """This replica's, in Prometheus's format."""
        text = generate_latest(self.consultations.metrics.registry)
        return Response(text, media_type=CONTENT_TYPE_LATEST)

    @asynccontextmanager
    async def _lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        hosting = self.consultations.settings.hosting
        # Each admitted turn's request waits on a thread, and other requests must still find one.
        threads = hosting.turns_at_once + hosting.turns_waiting + SPARE_THREADS
        anyio.to_thread.current_default_thread_limiter().total_tokens = threads
        upkeep = asyncio.create_task(self._keep_up())
        yield
        upkeep.cancel()

    async def _keep_up(self) -> None:
        while True:
            self._dialogues.forget_old()
            try:
                await anyio.to_thread.run_sync(self.consultations.clean_up)
            except ClinicError as error:
                log.error("clean-up failed: %s", error)
            await asyncio.sleep(UPKEEP_SECONDS)


def _malformed(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
    if fault["type"] == "json_invalid" or fault["loc"] == ("body",):
        return refusal(InputError("send a JSON object, with `Content-Type: application/json`"))
    reason = "not a known field" if fault["type"] == "extra_forbidden" else fault["msg"]
    place = ".".join(str(part) for part in fault["loc"][1:])[:200]
    return refusal(InputError(f"{place}: {reason.removeprefix('Value error, ')[:200]}"))


def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = {404: "not_found", 405: "method_not_allowed"}.get(error.status_code, "bad_input")
    return refusal(InputError(error.detail.lower(), code))
