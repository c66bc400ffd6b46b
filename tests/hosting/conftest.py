from contextlib import ExitStack
from functools import cache

import httpx
import pytest

from agent import Settings
from agent.reading.tracker import Tracker
from tests.conftest import require
from tests.hosting.servers import HeldModel, PostgresServer, in_process


@pytest.fixture(scope="package", autouse=True)
def quick_start(knowledge):
    """Every server here shares one handbook, and leaves the slow gallery alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agent.resources.load_knowledge", lambda _: knowledge)
        patch.setattr("agent.desk.Tracker", cache(Tracker))
        patch.setattr("agent.resources.Gallery", lambda *_: None)
        yield


@pytest.fixture(scope="package")
def local(tmp_path_factory, quick_start):
    """As plain `plantclinic chat` serves it."""
    with in_process(Settings(home=tmp_path_factory.mktemp("local")), page=True) as service:
        yield service


@pytest.fixture(scope="package")
def postgres():
    require(PostgresServer.programs(), "needs PostgreSQL's initdb")
    with PostgresServer() as server:
        yield server


@pytest.fixture
def serve(home):
    with ExitStack() as stack:

        def serve(mode="local", **settings):
            return stack.enter_context(in_process(Settings(**{"home": home} | settings), mode))

        yield serve


@pytest.fixture
def visit():
    """A client with cookies of its own."""
    with ExitStack() as stack:

        def visit(service, key=None):
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            client = httpx.Client(base_url=service.url, headers=headers, timeout=120, verify=False)
            return stack.enter_context(client)

        yield visit


@pytest.fixture
def model():
    with HeldModel() as model:
        yield model


def say(client, text, conversation=None, key=None, **more):
    path = f"/v1/conversations/{conversation}/turns" if conversation else "/v1/conversations"
    headers = {"Idempotency-Key": key} if key else {}
    return client.post(path, json={"text": text, **more}, headers=headers)


def refused(response):
    return response.status_code, response.json()["error"]["code"]


def texts(client, conversation):
    exchanges = client.get(f"/v1/conversations/{conversation}").json()["exchanges"]
    return [exchange["text"] for exchange in exchanges]
