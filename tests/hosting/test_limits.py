"""Size, rate and queue; what is logged and counted; and faults of storage."""

import logging
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from agent import Clinic, ClinicError, Settings
from tests.hosting.conftest import refused, say, texts
from tests.hosting.servers import encoded, wait_until
from ui.service import body_limit
from ui.service.logs import Wordless


def test_size_length_and_rate(serve, visit, monkeypatch):
    limits = {"request_megabytes": 1, "turns_per_minute": 2, "turns_per_conversation": 2}
    service = serve("public", hosting=limits)
    client = visit(service)
    for body in (b" " * 1_000_001, iter([b" " * 100_000] * 11), b"[]," * 300_000):
        assert refused(client.post("/v1/conversations", content=body)) == (413, "request_too_large")
    monkeypatch.setattr(body_limit, "SILENT_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as slow:
        slow.sendall(
            b"POST /v1/previews HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nab"
        )
        assert b" 408 " in slow.recv(100)
    monkeypatch.undo()

    id = say(client, "My basil is wilting").json()["conversation"]
    assert say(client, "Not sure", id).is_success
    assert refused(say(client, "Not sure", id)) == (400, "conversation_full")
    too_soon = say(client, "Hello")
    assert refused(too_soon) == (429, "rate_limited")
    assert 1 <= int(too_soon.headers["retry-after"]) <= 30
    newcomers = [say(visit(service), "").status_code for _ in range(20)]
    assert (newcomers[0], 429 in newcomers) == (400, True)  # new cookies soon buy nothing
    forwarded = {"X-Forwarded-For": "192.0.2.7"}
    assert (
        visit(service).post("/v1/conversations", json={"text": "Hi"}, headers=forwarded).is_success
    )


def test_the_local_user_has_no_rate_unless_one_is_set(local, serve, visit):
    client = visit(local)
    assert {say(client, "").status_code for _ in range(70)} == {400}
    client = visit(serve(hosting={"requests_per_minute": 1}))
    assert [client.get("/v1/models").status_code for _ in range(2)] == [200, 429]


def test_a_full_queue_refuses_and_a_caller_who_leaves_loses_nothing(serve, visit, model):
    service = serve(base_url=model.url, model="m", hosting={"turns_at_once": 1, "turns_waiting": 1})
    client, queue = visit(service), service.consultations.queue
    model.open.clear()
    with pytest.raises(httpx.ReadTimeout):
        client.post("/v1/conversations", json={"text": "My basil is wilting"}, timeout=0.2)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(say, client, "My rose is wilting")
        wait_until(lambda: queue.admitted == 2 and model.calls)
        assert refused(say(client, "My kale is wilting")) == (503, "busy")
        assert "plantclinic_turns_under_way 2.0" in client.get("/metrics").text
        model.open.set()
    assert waiting.result().is_success and model.most_calls == 1
    assert len(client.get("/v1/conversations").json()["conversations"]) == 2
    metrics = client.get("/metrics").text
    assert 'plantclinic_turn_failures_total{code="busy"} 1.0' in metrics
    assert "plantclinic_turn_seconds_count 2.0" in metrics


def test_a_bug_shows_and_logs_nothing_that_was_said(local, visit, monkeypatch, caplog):
    def broken(conversation, *_):
        raise ValueError(conversation.messages[-1].text)

    monkeypatch.setattr(local.consultations.desk.tracker, "catch_up", broken)
    with caplog.at_level(logging.INFO, "plantclinic"):
        response = say(visit(local), "My secret basil")
    assert refused(response) == (500, "internal")
    logged = "\n".join(map(Wordless().format, caplog.records))
    assert "ValueError" in logged and "secret" not in logged + response.text


def test_a_full_or_read_only_disk_loses_no_finished_turn(serve, visit, photo):
    service = serve()
    client, connection = visit(service), service.consultations.desk.database._db
    id = say(client, "My basil is wilting").json()["conversation"]
    for fault, cure, cause in [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ]:
        connection.execute(f"PRAGMA {fault}")
        response = say(client, "Here it is. " * 500, id, photos=[encoded(photo)])
        assert refused(response) == (503, "storage") and cause in response.text
        assert texts(client, id) == ["My basil is wilting"]
        connection.execute(f"PRAGMA {cure}")
    assert say(client, "Not sure", id).json()["turn"] == 2


def test_a_damaged_conversation_is_named_and_can_be_deleted(local, visit):
    client = visit(local)
    for state in ("{", "[1]", '{"turn": "x"}'):
        id = say(client, "My basil is wilting").json()["conversation"]
        with closing(sqlite3.connect(local.consultations.desk.database.name)) as db, db:
            db.execute("UPDATE conversation SET state = ? WHERE id = ?", (state, id))
        response = say(client, "Not sure", id)
        assert refused(response) == (503, "storage") and "damaged" in response.text
        assert client.delete(f"/v1/conversations/{id}").status_code == 204


def test_a_home_that_cannot_be_made_is_named(photo):
    with pytest.raises(ClinicError, match=r"leaf\.jpg.*cannot keep conversations"):
        Clinic(Settings(home=photo / "home"))
