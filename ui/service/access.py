"""Who may come in, and as whom."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from agent.settings import Hosting
from agent.store.accounts import KEY_PREFIX, AccountStore, fingerprint, owner_of
from agent.store.records import LOCAL
from retrieval.errors import InputError
from ui.service.lan import LanPasses
from ui.service.visitor import Visitor

Mode = Literal["local", "lan", "login", "public"]

VISITOR_COOKIE = "plantclinic_visitor"
SESSION_COOKIE = "plantclinic_session"
LAN_COOKIE = "plantclinic_lan"
VISITOR_SECONDS = 400 * 86400  # the most that browsers allow


def choose_mode(host: str, hosting: Hosting, lan: bool, has_accounts: bool) -> Mode:
    if lan and hosting.public:
        raise InputError("--lan admits only those with its code, and --public anyone; choose one")
    if lan or hosting.public:
        return "lan" if lan else "public"
    if has_accounts:
        return "login"
    if hosting.url or not is_loopback(host):
        raise InputError(
            f"others can reach {hosting.url or host}, so it needs a login or a key: run "
            "`plantclinic host add-user NAME` or `plantclinic host add-key NAME` first. "
            "Or give --lan for your own phone, or --public to admit anyone",
            "needs_login",
        )
    return "local"


@dataclass
class Access:
    mode: Mode
    host: str
    hosting: Hosting
    accounts: AccountStore
    passes: LanPasses

    def check_host(self, request: Request) -> None:
        """Another site can point a name of its own at this machine, and so seem to be our page."""
        name = _hostname(request.headers.get("host", ""))
        if self.mode == "local":
            proxied = {"x-forwarded-for", "forwarded"} & set(request.headers)
            known = is_loopback(name) and not proxied
        elif self.mode == "public" and request.scope["path"] not in ("/healthz", "/metrics"):
            ours = {self.host, socket.gethostname(), urlsplit(self.hosting.url or "").hostname}
            known = name in ours or is_loopback(name) or _address(name) is not None
        else:
            known = True  # no cookie of ours is sent to such a name
        if not known:
            raise InputError(
                "this server does not answer to that name; behind a proxy, set hosting.url",
                "forbidden",
            )

    def check_origin(self, request: Request) -> None:
        """Another site may link to us, and no more. A key is never sent unasked, so it may."""
        if (_bearer(request) or "").startswith(KEY_PREFIX):
            return
        headers = request.headers
        ours = [f"{scheme}://{headers.get('host', '').lower()}" for scheme in ("http", "https")]
        is_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link
        if foreign or headers.get("origin") not in (None, self.hosting.url, *ours):
            raise InputError("a page on another site may not use this server", "forbidden")

    def identify(self, request: Request) -> tuple[Visitor, str | None]:
        """The visitor, and any value to give their browser as its cookie. This blocks."""
        visitor, cookie = self._identify(request)
        return replace(visitor, is_local=self.mode == "local"), cookie

    def set_cookie(
        self, response: Response, request: Request, name: str, value: str, seconds: int
    ) -> None:
        secure = request.scope["scheme"] == "https" or (self.hosting.url or "").startswith("https:")
        response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")

    def _identify(self, request: Request) -> tuple[Visitor, str | None]:
        key = _bearer(request)
        # Clients insist on sending some key, so where none is needed only our own are looked at.
        if key and (key.startswith(KEY_PREFIX) or self.mode in ("login", "lan")):
            if name := self.accounts.holder(key, "key"):
                return Visitor(owner_of(name), name), None
            if self.mode != "local":
                raise InputError("this API key is wrong, or has been removed", "invalid_api_key")
        session = request.cookies.get(SESSION_COOKIE)
        if session and (name := self.accounts.holder(session, "session")):
            return Visitor(owner_of(name), name), None
        if self.mode == "login" or (self.mode == "public" and request.scope["path"] == "/metrics"):
            message = "log in, or send an API key as `Authorization: Bearer KEY`"
            raise InputError(message, "unauthorized")
        if self.mode == "lan" and not self.passes.admits(request.cookies.get(LAN_COOKIE, "")):
            message = "scan the newest code on the computer that runs plantclinic"
            raise InputError(message, "unauthorized")
        return self._anonymous(request)

    def _anonymous(self, request: Request) -> tuple[Visitor, str | None]:
        known = request.cookies.get(VISITOR_COOKIE, "")
        known = known if len(known) == 43 else ""
        opens_page = request.scope["path"] == "/"
        if self.mode == "local" and not (known or opens_page):
            return Visitor(LOCAL), None
        cookie = known or secrets.token_urlsafe(32)
        address = client_of(request) if self.mode == "public" else None
        visitor = Visitor(f"visitor:{fingerprint(cookie)[:32]}", address=address)
        return visitor, cookie if opens_page or not known else None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def client_of(request: Request) -> str:
    """An IPv6 customer has a whole /64 of addresses to choose from."""
    address = _address(request.client.host if request.client else "")
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _hostname(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def _bearer(request: Request) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None
