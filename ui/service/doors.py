"""Logging in and out, and joining by the code of `chat --lan`."""

import threading
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from agent import InputError, Settings
from agent.store.accounts import SESSION_SECONDS, plain_name
from ui.chat.markup import render
from ui.service.access import LAN_COOKIE, SESSION_COOKIE, Access, client_of
from ui.service.limits import RateLimit, TryLater

LOGINS_PER_MINUTE = 10  # for one name; an address, which a whole office may share, has thrice that


def notice_page(
    notice: str, status: int, heading: str = "plantclinic", form: str = "", **more: object
) -> Response:
    page = render("door", heading=heading, notice=notice, form=form, **more)
    return HTMLResponse(page.encode(errors="replace"), status)


def door_routes(access: Access, settings: Settings) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    heading = settings.office_name or "plantclinic"
    by_name = RateLimit(LOGINS_PER_MINUTE, "tries")
    by_address = RateLimit(3 * LOGINS_PER_MINUTE, "tries")
    hashing = threading.Semaphore(2)

    def login_page(notice: str = "", status: int = 200, name: str = "") -> Response:
        contact = settings.office_contact
        return notice_page(notice, status, heading, form="login", name=name, contact=contact)

    @router.get("/login")
    def ask_for_login() -> Response:
        return login_page() if access.mode in ("login", "public") else RedirectResponse("/", 303)

    @router.post("/login")
    def log_in(
        request: Request,
        name: Annotated[str, Form(max_length=200)] = "",
        password: Annotated[str, Form(max_length=1000)] = "",
    ) -> Response:
        try:
            by_address.spend(client_of(request))
            by_name.spend(plain_name(name))
        except TryLater as error:
            return login_page(str(error), 429, name)
        with hashing:
            token = access.accounts.log_in(name, password)
        if token is None:
            return login_page("that name and password do not match", 401, name)
        response = RedirectResponse("/", 303)
        access.set_cookie(response, request, SESSION_COOKIE, token, SESSION_SECONDS)
        return response

    @router.get("/logout")
    def offer_logout() -> Response:
        """A link alone does nothing, since any site can make one."""
        return notice_page("", 200, heading, form="logout")

    @router.post("/logout")
    def log_out(request: Request) -> Response:
        access.accounts.log_out(request.cookies.get(SESSION_COOKIE, ""))
        response = RedirectResponse("/", 303)
        response.delete_cookie(SESSION_COOKIE)
        response.headers["Clear-Site-Data"] = '"storage"'  # a draft, on a shared computer
        return response

    @router.get("/join")
    def join(request: Request, code: str = "") -> Response:
        response = RedirectResponse("/", 303)
        if access.mode != "lan" or access.passes.admits(request.cookies.get(LAN_COOKIE, "")):
            return response
        if not (granted := access.passes.redeem(code)):
            message = "this code has been used; scan the newest one on the computer"
            raise InputError(message, "unauthorized")
        access.set_cookie(response, request, LAN_COOKIE, granted, SESSION_SECONDS)
        return response

    return router
