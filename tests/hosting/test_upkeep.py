"""`plantclinic host`, and retention."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from agent import ClinicError, InputError
from tests.hosting.conftest import refused, say, texts
from tests.hosting.servers import encoded, wait_until
from ui.cli.main import app


def host(*arguments, stdin=None, **environment):
    command = ["host", *map(str, arguments)]
    result = CliRunner().invoke(app, command, stdin, environment, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def test_accounts(serve, visit):
    host("add-user", "Ann", stdin="\ufeffcompost heap\r\n")
    key, service = host("add-key", "ann"), serve("login")
    assert service.accounts.log_in("ann", "compost heap")
    assert say(visit(service, key), "My basil is wilting").is_success
    [account] = json.loads(host("users", "--json"))
    assert account["has_password"] and account["keys"][0] in host("users")
    host("remove-key", account["keys"][0])
    assert visit(service, key).get("/v1/models").status_code == 401
    assert host("remove-user", "ann").endswith(": 1.")
    assert visit(service, host("add-key", "ann")).get("/v1/conversations").json() == {
        "conversations": []
    }
    for bad in (["add-user", "ann"], ["add-key", "a b"], ["remove-user", "x"], ["remove-key", "%"]):
        with pytest.raises(InputError):
            host(*bad, stdin="short")


def test_a_backup_goes_from_sqlite_to_postgres_and_back(serve, visit, postgres, photo, tmp_path):
    key = host("add-key", "ann")
    client = visit(serve("login"), key)
    reply = say(client, "My basil is wilting", photos=[encoded(photo)]).json()
    id, picture = reply["conversation"], f"/v1/photos/{reply['photos'][0]['id']}"
    client.put(f"/v1/conversations/{id}/turns/1/feedback", json={"helpful": True})
    counts = json.loads(host("backup", tmp_path / "a?.backup", "--json"))
    assert counts == {"conversations": 1, "turns": 1, "photos": 1, "accounts": 1, "files": 0}

    url = postgres.new_database()
    host("restore", tmp_path / "a?.backup", PLANTCLINIC_DATABASE_URL=url)
    moved = visit(serve("login", database_url=url), key)
    for path in (f"/v1/conversations/{id}", picture):
        assert moved.get(path).content == client.get(path).content
    assert say(moved, "Not sure", id).json()["turn"] == 2

    host("backup", tmp_path / "b.backup", PLANTCLINIC_DATABASE_URL=url)
    with pytest.raises(InputError, match="--replace"):
        host("restore", tmp_path / "b.backup")
    host("restore", tmp_path / "b.backup", "--replace")
    assert texts(client, id) == ["My basil is wilting", "Not sure"]


def test_a_bad_backup_changes_nothing_and_a_good_one_mends_a_database(home, tmp_path):
    good, bad = tmp_path / "good", tmp_path / "bad"
    host("add-key", "ann")
    host("backup", good)
    with pytest.raises(InputError, match="exists"):
        host("backup", good)
    with pytest.raises(ClinicError, match="cannot write the backup"):
        host("backup", good / "inside")
    for content in (b"", b"text", good.read_bytes()[:20_000]):
        bad.write_bytes(content)
        with pytest.raises(InputError, match="damaged, or not"):
            host("restore", bad, "--replace")
    bad.write_bytes(good.read_bytes())
    with closing(sqlite3.connect(bad)) as db, db:
        db.execute("UPDATE store_version SET version = 99")
    with pytest.raises(InputError, match="newer plantclinic"):
        host("restore", bad, "--replace")
    assert "ann" in host("users")

    (home / "conversations.sqlite").write_bytes(b"damaged" * 1000)
    host("restore", good, "--replace")
    assert "ann" in host("users") and list(home.glob("damaged-*"))


def test_the_offices_own_files_travel_with_a_backup(home, tmp_path):
    for folder in ("handbook/causes", "library"):
        (home / folder).mkdir(parents=True)
    (home / "handbook/causes/ours.yaml").write_text("- id: ours")
    with closing(sqlite3.connect(home / "library/library.sqlite", isolation_level=None)) as in_use:
        in_use.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 'fact sheet'")
        host("backup", backup := tmp_path / "backup")
    new = {"PLANTCLINIC_HOME": str(tmp_path / "new")}
    assert host("restore", backup, **new).endswith("files 2.")
    with closing(sqlite3.connect(tmp_path / "new/library/library.sqlite")) as db:
        assert db.execute("SELECT * FROM t").fetchall() == [("fact sheet",)]
    with pytest.raises(InputError, match="--replace"):
        host("restore", backup, **new)
    host("restore", backup, "--replace", **new)
    assert (tmp_path / "new/handbook/causes/ours.yaml").read_text() == "- id: ours"
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("INSERT INTO office_file VALUES ('gallery/../../astray', 0, x'00')")
    with pytest.raises(InputError, match="no place here"):
        host("restore", backup, "--replace", **new)


def test_old_conversations_go_and_leave_no_trace(serve, visit, home, photo):
    client = visit(serve())
    old = say(client, "My heirloom basil is wilting", photos=[encoded(photo)]).json()
    new = say(client, "My rose is wilting").json()["conversation"]
    jpeg = client.get(picture := f"/v1/photos/{old['photos'][0]['id']}").content

    def traces():
        stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
        return b"heirloom" in stored, jpeg[-40:] in stored

    assert traces() == (True, True)
    with closing(sqlite3.connect(home / "conversations.sqlite")) as db, db:
        db.execute("UPDATE conversation SET updated = updated - 31 * 86400 WHERE id != ?", (new,))
    assert host("clean", "--days", 32).endswith(": 0.")
    serve(hosting={"retention_days": 30})
    wait_until(lambda: traces() == (False, False))
    assert refused(client.get(picture)) == (404, "not_found")
    assert texts(client, new) == ["My rose is wilting"]
    assert host("clean", "--days", 0).endswith(": 1.")


def test_postgres_is_cleaned_in_batches_and_replaced_whole(
    serve, visit, postgres, tmp_path, monkeypatch
):
    monkeypatch.setattr("agent.store.conversations.DELETED_AT_ONCE", 2)
    shared = {"PLANTCLINIC_DATABASE_URL": (url := postgres.new_database())}
    client = visit(serve(database_url=url))
    ids = [say(client, "Hello").json()["conversation"] for _ in range(4)]
    assert client.delete(f"/v1/conversations/{ids[0]}").status_code == 204
    host("backup", tmp_path / "three", **shared)
    say(client, "Hello")
    host("restore", tmp_path / "three", "--replace", **shared)
    assert host("clean", "--days", 0, **shared).endswith(": 3.")


def test_feedback_is_exported_with_its_dialogue(serve, visit, tmp_path):
    client = visit(serve())
    id = say(client, "My basil is wilting").json()["conversation"]
    reply = say(client, "=1+1 días", id).json()
    rating = {"helpful": False, "comment": ' @SUM(A1),"x"\n'}
    client.put(f"/v1/conversations/{id}/turns/2/feedback", json=rating)
    host("feedback", tmp_path / "f.jsonl")
    row = json.loads((tmp_path / "f.jsonl").read_text())
    assert (row["helpful"], row["reply"], len(row["history"])) == (False, reply, 2)
    host("feedback", tmp_path / "f.csv")
    with (tmp_path / "f.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["text"], row["comment"]) == ("'=1+1 días", "'" + rating["comment"])
    assert row["first_message"] == "My basil is wilting"
