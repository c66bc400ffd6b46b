"""Several servers on one real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from pydantic import SecretStr

from agent import ClinicError, Settings
from agent.desk import Desk
from agent.store.accounts import AccountStore
from agent.store.database import open_database
from tests.hosting.conftest import refused, say, texts
from tests.hosting.servers import Launched, encoded, wait_until


def test_one_replica_is_killed_in_mid_turn_and_the_other_stops_in_order(
    postgres, model, visit, photo, tmp_path
):
    url = postgres.new_database()
    with closing(open_database(tmp_path, SecretStr(url))) as database:
        key = AccountStore(database).add_key("office")
    shared = {
        "PLANTCLINIC_DATABASE_URL": url,
        "PLANTCLINIC_BASE_URL": model.url,
        "PLANTCLINIC_MODEL": "m",
    }

    def replica(name):  # the gallery is left out, as it is slow to load
        return Launched(tmp_path, "--no-retrieval", PLANTCLINIC_HOME=str(tmp_path / name), **shared)

    with replica("a") as a, replica("b") as b, ThreadPoolExecutor() as pool:
        at_a, at_b = visit(a.ready(), key), visit(b.ready(), key)
        first = say(at_a, "My basil is wilting", photos=[encoded(photo)]).json()
        id = first["conversation"]
        assert say(at_b, "It is in a pot", id).json()["turn"] == 2
        assert "data:image/jpeg" in str(model.requests[-1])
        third = say(at_a, "Since Monday", id, key="3").json()

        model.open.clear()
        doomed = pool.submit(say, at_a, "The soil is wet", id, "4")
        wait_until(lambda: model.calls)
        a.kill()
        with pytest.raises(httpx.TransportError):
            doomed.result()
        model.open.set()
        assert texts(at_b, id) == ["My basil is wilting", "It is in a pot", "Since Monday"]
        assert say(at_b, "Since Monday", id, key="3").json() == third
        assert say(at_b, "The soil is wet", id, key="4").json()["turn"] == 4
        assert at_b.get(f"/v1/photos/{first['photos'][0]['id']}").content[:2] == b"\xff\xd8"

        model.open.clear()
        last = pool.submit(say, at_b, "It has no drain hole", id)
        wait_until(lambda: model.calls)
        b.terminate()
        wait_until(lambda: at_b.get("/healthz").status_code == 503)
        assert refused(say(at_b, "My rose is wilting")) == (503, "shutting_down")
        model.open.set()
        assert (last.result().json()["turn"], b.wait(60)) == (5, 0)
    logs = a.output + b.output
    assert "POST /v1/conversations/{id}/turns 200" in logs and "Traceback" not in logs
    assert not any(secret in logs for secret in ("basil", "Monday", key, id, "p%40ss"))


def test_a_crash_of_postgres_is_refused_clearly_and_outlived(postgres, serve, visit, caplog):
    client = visit(serve("public", database_url=postgres.new_database()))
    id = say(client, "My basil is wilting").json()["conversation"]
    postgres.stop()
    try:
        failures = [say(client, "Not sure", id), client.get("/healthz")]
    finally:
        postgres.start()
    assert set(map(refused, failures)) == {(503, "storage")}
    assert "PostgreSQL" in caplog.text and not any("PostgreSQL" in f.text for f in failures)
    assert say(client, "Not sure", id).json()["turn"] == 2
    postgres.stop()
    postgres.start()
    assert say(client, "Not sure", id).json()["turn"] == 3  # past the connections that have died


def test_replicas_may_start_together_on_an_empty_database(postgres, home):
    url = SecretStr(postgres.new_database())
    with ThreadPoolExecutor() as pool:
        databases = list(pool.map(lambda _: open_database(home, url), range(4)))
    with databases[0].writing() as execute:
        assert execute("UPDATE store_version SET version = 99 RETURNING 1") == [(1,)]
    for database in databases:
        database.close()
    with pytest.raises(ClinicError, match="newer plantclinic"):
        open_database(home, url)


def test_a_wrong_address_is_named_without_its_password(postgres, home, tmp_path):
    there = f"127.0.0.1:{postgres.port}"
    for url, cause in [
        (f"postgresql://clinic:hunter2@{there}/postgres", "password authentication failed"),
        (f"postgresql://clinic:hunter2@{there}/postgres?sslmode=require", "SSL"),
        (f"postgresql://clinic:hunter2@{there}/postgres?colour=red", "colour"),
        (f"postgresql://clinic:hunter2/@{there}/postgres", "percent-encode"),
        (f"mysql://clinic:hunter2@{there}/postgres", "write it as postgresql://"),
    ]:
        with pytest.raises(ClinicError, match=cause) as raised:
            open_database(home, SecretStr(url))
        assert "hunter2" not in str(raised.value)
    Desk(Settings(database_url=url), fallback=False, scratch=tmp_path / "scratch").close()
    assert not home.exists()
