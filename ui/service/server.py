"""Start the service, and stop it in good order."""

import asyncio
import logging
import os
import signal
import socket
import sys
import tempfile
import time
from contextlib import closing

import uvicorn

from agent import InputError, Settings
from agent.store.accounts import AccountStore
from agent.store.database import open_database
from ui.service.access import Access, Mode, choose_mode
from ui.service.app import Service
from ui.service.consultations import Consultations
from ui.service.lan import LanPasses, own_addresses
from ui.service.logs import start_logging

EVERYWHERE = ("0.0.0.0", "::")
LAST_WORDS_SECONDS = 5  # for replies that are finished to reach their callers
NOTICES: dict[Mode, str] = {
    "login": "Visitors need a login, and programs a key.",
    "public": "There is no login: anyone who can reach this address can use it.",
}

log = logging.getLogger("plantclinic")


def serve(settings: Settings, host: str, port: int, lan: bool = False) -> None:
    with closing(open_database(settings.home, settings.database_url)) as database:
        has_accounts = bool(AccountStore(database).everyone())
    mode = choose_mode(host, settings.hosting, lan, has_accounts)
    address = _address(host, port, lan)
    start_logging(each_request=mode in ("login", "public"))
    # Uvicorn raises the signal again when it has stopped, which would skip the cleaning up below.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    with (
        _listen(host, port) as listener,
        closing(Consultations(settings)) as consultations,
        tempfile.TemporaryDirectory(prefix="plantclinic-") as scratch,
    ):
        os.environ.update(GRADIO_TEMP_DIR=scratch, GRADIO_ANALYTICS_ENABLED="False")
        consultations.desk.warm_up()
        accounts = AccountStore(consultations.desk.database)
        access = Access(mode, host, settings.hosting, accounts, LanPasses(address))
        server = OrderlyServer(Service(consultations, access))
        if mode in NOTICES:
            print(NOTICES[mode], file=sys.stderr)
        print(f"plantclinic is at {settings.hosting.url or address} (Ctrl-C stops it)", flush=True)
        if lan:
            access.passes.show_new_code()
        server.run(sockets=[listener])


class OrderlyServer(uvicorn.Server):
    """When told to stop, it takes no new turn and lets those under way finish."""

    def __init__(self, service: Service) -> None:
        self._service, self._hosting = service, service.consultations.settings.hosting
        config = uvicorn.Config(
            service,
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=self._hosting.proxies,
            timeout_keep_alive=75,  # longer than a proxy keeps its idle connections
            timeout_graceful_shutdown=LAST_WORDS_SECONDS,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        queue = self._service.consultations.queue
        queue.refuse_more()
        if queue.admitted:
            log.warning("finishing %d turns; Ctrl-C stops at once", queue.admitted)
            deadline = time.monotonic() + self._hosting.shutdown_seconds
            while queue.admitted and not self.force_exit and time.monotonic() < deadline:
                await asyncio.sleep(0.1)
            await asyncio.sleep(0.5)  # the page gets its reply on a stream that is about to end
        queue.abandon()
        self._service.guard.end_streams()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise InputError(f"cannot listen on {host}:{port}: {cause}; try another --port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _address(host: str, port: int, lan: bool) -> str:
    shown = next(iter(own_addresses()), None) if lan and host in EVERYWHERE else host
    if shown is None:
        raise InputError("this computer is on no network; join one, or give its address as --host")
    return f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
