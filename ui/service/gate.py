"""What every request passes through: it is checked, identified, counted and logged."""

import logging
import time

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retrieval.errors import ClinicError
from ui.service.access import VISITOR_COOKIE, VISITOR_SECONDS, Access, client_of
from ui.service.doors import notice_page
from ui.service.limits import Allowance
from ui.service.metrics import Metrics
from ui.service.refusals import as_shown, refusal, status_of
from ui.service.visitor import Visitor

# The same for everyone, so they need no login.
STATIC = ("/assets/", "/static/", "/svelte/", "/theme.css", "/favicon.ico", "/manifest.json")
DOORS = ("/healthz", "/login", "/logout", "/join")
HEADERS = {
    # Whatever slips into a page as markup, it can load nothing from another host.
    "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger("plantclinic")


class Gate:
    def __init__(self, app: ASGIApp, access: Access, metrics: Metrics) -> None:
        self._app, self._access, self._metrics = app, access, metrics
        self._rate = Allowance(access.hosting, "requests_per_minute", "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        request, arrived = Request(scope), time.monotonic()
        is_static = scope["path"].startswith(STATIC)
        added = Response()  # gathers any cookie
        status = 0

        async def dressed(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if not is_static:
                    headers.setdefault("Cache-Control", "no-store")
                for cookie in added.headers.getlist("set-cookie"):
                    headers.append("set-cookie", cookie)
            await send(message)

        try:
            self._access.check_host(request)
            self._access.check_origin(request)
            if not (is_static or scope["path"] in DOORS):
                await self._admit(request, added)
            await self._app(scope, receive, dressed)
        except ClientDisconnect:
            pass
        except Exception as error:
            if not isinstance(error, ClinicError):
                log.exception("request failed")
                error = ClinicError("something went wrong on our side", "internal")
            if not status:
                await self._refusal(request, error)(scope, receive, dressed)
        if not is_static:
            self._record(request, status, time.monotonic() - arrived)
        return None

    async def _admit(self, request: Request, added: Response) -> None:
        try:
            visitor, cookie = await run_in_threadpool(self._access.identify, request)
        except ClinicError:
            self._rate.spend(Visitor(client_of(request)))
            raise
        self._rate.spend(visitor)
        request.scope["plantclinic.visitor"] = visitor
        if cookie:
            self._access.set_cookie(added, request, VISITOR_COOKIE, cookie, VISITOR_SECONDS)

    def _refusal(self, request: Request, error: ClinicError) -> Response:
        error = as_shown(error, self._access.mode == "local")
        if request.method != "GET" or "text/html" not in request.headers.get("accept", ""):
            return refusal(error)
        if error.code == "unauthorized" and self._access.mode == "login":
            return RedirectResponse("/login", 303)
        return notice_page(str(error), status_of(error))

    def _record(self, request: Request, status: int, seconds: float) -> None:
        """By the route's pattern: the address itself may hold a code or a file's name."""
        route = getattr(request.scope.get("route"), "path", None) or "other"
        self._metrics.requests.labels(route, str(status)).inc()
        if route != "/healthz":
            log.info("%s %s %d %.0f ms", request.method, route, status, seconds * 1000)
