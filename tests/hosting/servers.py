"""What the hosting tests and benchmark start on loopback: the service, a model and PostgreSQL."""

import base64
import os
import re
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from tests.conftest import COMMAND
from tests.scripted_server import ScriptedServer, stock


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def encoded(path):
    return base64.b64encode(path.read_bytes()).decode()


@cache
def _submit_event(client):
    dependencies = client.get("/config").json()["dependencies"]
    return next(d["id"] for d in dependencies if d["targets"][0][1] == "submit")


def page_event(client, session, event):
    """Send a message as the page does. The reply comes at /gradio_api/queue/data."""
    index = _submit_event(client)
    body = {"data": [], "fn_index": index, "session_hash": session, "event_data": event}
    return client.post("/gradio_api/queue/join", json=body)


@contextmanager
def in_process(settings, mode="local", page=False, port=0):
    """The service on a thread, which is far quicker to start than the command."""
    from agent.store.accounts import AccountStore
    from ui.service.access import Access
    from ui.service.app import Service
    from ui.service.consultations import Consultations
    from ui.service.lan import LanPasses
    from ui.service.server import OrderlyServer

    with (
        socket.create_server(("127.0.0.1", port)) as listener,
        closing(Consultations(settings)) as consultations,
    ):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        accounts = AccountStore(consultations.desk.database)
        access = Access(mode, "127.0.0.1", settings.hosting, accounts, LanPasses(url))
        server = OrderlyServer(Service(consultations, access, page))
        server.url, server.accounts, server.consultations = url, accounts, consultations
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield server
        finally:
            server.should_exit = True
            thread.join()


class Launched(subprocess.Popen):
    """`plantclinic chat`, with all that it prints kept in a file."""

    def __init__(self, folder, *arguments, **environment):
        port = free_port()
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._log = Path(folder) / f"{port}.log"
        command = [COMMAND, "chat", "--host", "127.0.0.1", "--port", str(port), *arguments]
        with self._log.open("w") as log:
            super().__init__(command, stdout=log, stderr=log, env=os.environ | environment)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def ready(self):
        wait_until(lambda: "plantclinic is at" in self.output or self.poll() is not None, 600)
        assert self.poll() is None, self.output
        return self

    def __exit__(self, *_):
        self.kill()
        self.wait()


def about_the_plant(request):
    """A model's reply that takes stock of whichever plant is said to be wilting."""
    if "response_format" not in request:
        return "Water it in the morning. Then wait a week."
    plant = (re.findall(r"My (\w+) is wilting", str(request["messages"])) or ["plant"])[-1]
    fact = {"slot": "plant", "value": plant, "status": "present", "quote": f"My {plant}"}
    return stock(known=[fact])


class HeldModel(ScriptedServer):
    """Its calls wait for as long as `open` is cleared."""

    def __init__(self):
        super().__init__()
        self.open, self.calls, self.most_calls = threading.Event(), [], 0
        self.open.set()
        self.will(self._when_open)

    def _when_open(self, request):
        self.calls.append(request)
        self.most_calls = max(self.most_calls, len(self.calls))
        self.open.wait()
        self.calls.remove(request)
        return about_the_plant(request)

    def __exit__(self, *_):
        self.open.set()
        super().__exit__()


class PostgresServer:
    PASSWORD = "p@ss/word"

    def __init__(self):
        self.port = free_port()
        self._user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
        self._databases = 0

    @staticmethod
    def programs():
        found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
        return next((Path(path).resolve().parent for path in found if path), None)

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        (self._folder / "password").write_text(self.PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        login = ["-U", "clinic", "-A", "scram-sha-256", "--pwfile", "password"]
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *login)
        self.start()
        return self

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -F"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self):
        self._databases += 1
        name = f"clinic{self._databases}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "clinic", name)
        return f"postgresql://clinic:p%40ss%2Fword@127.0.0.1:{self.port}/{name}"

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.programs() / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env=os.environ | {"PGPASSWORD": self.PASSWORD},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
