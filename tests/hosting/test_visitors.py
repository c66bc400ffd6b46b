"""Who gets in, and what one visitor can see of another."""

import json
import re
import socket
from types import SimpleNamespace

import pytest

from agent import InputError, Settings
from agent.settings import Hosting
from tests.hosting.conftest import refused, say, texts
from tests.hosting.servers import Launched, encoded, page_event, wait_until
from ui.service import lan
from ui.service.access import choose_mode

PASSWORD = "compost heap"


def log_in(client, name, password=PASSWORD):
    return client.post("/login", data={"name": name, "password": password})


@pytest.mark.parametrize("known_by", ["local cookie", "public cookie", "login", "key"])
def test_two_visitors_cannot_reach_each_other(local, serve, visit, photo, known_by):
    if known_by == "local cookie":
        ann, bob = visit(local), visit(local)
        assert ann.get("/").is_success and bob.get("/").is_success
    elif known_by == "public cookie":
        service = serve("public")
        ann, bob = visit(service, "dummy"), visit(service, "dummy")
    elif known_by == "login":
        service = serve("login")
        ann, bob = visit(service), visit(service)
        for name, client in {"ann": ann, "bob": bob}.items():
            service.accounts.set_password(name, PASSWORD)
            log_in(client, name)
    else:
        service = serve("login")
        ann, bob = (visit(service, service.accounts.add_key(name)) for name in ("ann", "bob"))
    reply = say(ann, "My basil is wilting", key="k", photos=[encoded(photo)]).json()
    hers = f"/v1/conversations/{reply['conversation']}"
    her_photo = f"/v1/photos/{ann.get(hers).json()['exchanges'][0]['photos'][0]}"

    assert bob.get("/v1/conversations").json() == {"conversations": []}
    tries = [
        *map(bob.get, (hers, f"{hers}/case", her_photo)),
        bob.post(f"{hers}/turns", json={"text": "It is a rose"}),
        bob.put(f"{hers}/turns/1/feedback", json={"helpful": False}),
        bob.delete(hers),
    ]
    assert set(map(refused, tries)) == {(404, "not_found")}
    assert say(bob, "My rose is wilting", key="k").json()["conversation"] != reply["conversation"]
    assert texts(ann, reply["conversation"]) == ["My basil is wilting"]
    assert ann.get(her_photo).is_success and ann.get(f"{hers}/case").is_success


def test_gradio_gives_no_way_round(local, visit, server, photo):
    ann, bob = visit(local), visit(local)
    ann.get("/"), bob.get("/")
    assert page_event(ann, "hers", {"key": "1", "text": "My basil is wilting"}).is_success
    assert "basil" not in bob.get("/gradio_api/queue/data?session_hash=hers").text
    assert "basil" in ann.get("/gradio_api/queue/data?session_hash=hers").text

    fetches = []
    server.verify_request = lambda *_: fetches.append(1)
    file = {"path": f"{server.url}/leaf.jpg", "meta": {"_type": "gradio.FileData"}}
    assert refused(page_event(bob, "his", {"key": "2", "photos": [file]})) == (403, "forbidden")
    database = local.consultations.desk.database.name
    tries = [
        *(bob.get(f"/gradio_api/file={place}") for place in (database, photo, server.url)),
        bob.get(f"/gradio_api/proxy={server.url}"),
        bob.post("/gradio_api/upload", files={"files": photo.read_bytes()}),
        bob.get("/config?deep_link=hers"),
        bob.get("/monitoring/summary"),
    ]
    assert (set(map(refused, tries)), fetches) == ({(404, "not_found")}, [])


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
    ids=json.dumps,
)
def test_another_site_cannot_drive_the_local_server(local, visit, headers):
    client = visit(local)
    tries = [client.get(path, headers=headers) for path in ("/v1/conversations", "/config")]
    for path in ("/v1/conversations", "/gradio_api/queue/join", "/login"):
        tries.append(client.post(path, json={"text": "My rose has spots"}, headers=headers))
    assert set(map(refused, tries)) == {(403, "forbidden")}


def test_another_site_may_link_to_the_page_but_not_frame_it(local, visit):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    page = visit(local).get("/", headers=link)
    assert page.is_success and "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert "HttpOnly" in page.headers["set-cookie"]


def test_logins_and_keys(serve, visit, home):
    service = serve("login")
    service.accounts.set_password("Ann", PASSWORD)
    key, browser = service.accounts.add_key("ann"), visit(service)
    for path in ("/v1/models", "/metrics", "/config", "/gradio_api/queue/data"):
        assert refused(browser.get(path)) == (401, "unauthorized")
    assert browser.get("/healthz").json() == {"status": "ok"}
    assert browser.get("/", headers={"Accept": "text/html"}).headers["location"] == "/login"
    wrong = log_in(browser, '"><b>', "a wrong one")
    assert (wrong.status_code, "<b>" in wrong.text) == (401, False)
    assert log_in(browser, "ann", "a wrong one").status_code == 401
    assert log_in(browser, " ANN ").status_code == 303

    id = say(browser, "My basil is wilting").json()["conversation"]
    assert texts(visit(service, key), id) == ["My basil is wilting"]
    session = browser.cookies["plantclinic_session"]
    stored = b"".join(path.read_bytes() for path in home.glob("*.sqlite*"))
    assert b"basil" in stored and not any(s.encode() in stored for s in (PASSWORD, key, session))
    assert refused(visit(service, session).get("/v1/models")) == (401, "invalid_api_key")

    browser.post("/logout")
    kept = {"Cookie": f"plantclinic_session={session}"}
    assert browser.get("/v1/models", headers=kept).status_code == 401
    service.accounts.remove_key(service.accounts.everyone()[0].keys[0])
    assert refused(visit(service, key).get("/v1/models")) == (401, "invalid_api_key")
    service.accounts.log_in = lambda *_: None  # hashing is slow on purpose
    assert 429 in [log_in(browser, "ann", "a guess").status_code for _ in range(12)]


def test_an_open_address_needs_accounts_or_a_flag(command):
    result = command("chat", "--host", "0.0.0.0", PLANTCLINIC_ENCODER_FOLDER="never-loaded")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "host add-user" in result.stderr
    with pytest.raises(InputError, match="needs a login"):
        choose_mode("127.0.0.1", Hosting(url="https://plants.example.org/"), False, False)
    assert choose_mode("::1", Hosting(), False, False) == "local"
    assert choose_mode("0.0.0.0", Hosting(), False, True) == "login"
    assert choose_mode("0.0.0.0", Hosting(public=True), False, False) == "public"


def test_hosting_settings_merge_from_file_variables_and_flags(home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text("[hosting]\nretention-days = 30\nturns_at_once = 2")
    monkeypatch.setenv("PLANTCLINIC_HOSTING__TURNS_AT_ONCE", "3")
    settings = Settings.load(hosting={"public": True})
    assert settings.hosting == Hosting(retention_days=30, turns_at_once=3, public=True)
    assert "hosting" not in settings.model_dump()


def test_a_lan_code_admits_one_phone(tmp_path, visit):
    with Launched(tmp_path, "--lan") as server:
        server.ready()
        phone, stranger = visit(server), visit(server)
        assert refused(phone.get("/v1/conversations")) == (401, "unauthorized")
        link = re.search(r"http://\S+/join\S+", server.output)[0]
        assert "█" in server.output and phone.get(link, follow_redirects=True).is_success
        assert say(phone, "My basil is wilting").is_success
        assert [stranger.get(url).status_code for url in (link, "/join", "/")] == [401] * 3
        fresh = wait_until(lambda: re.findall(r"http://\S+/join\S+", server.output)[1:])[0]
        assert stranger.get(fresh, follow_redirects=True).is_success
        assert stranger.get("/v1/conversations").json() == {"conversations": []}
        assert server.output.count(link.partition("=")[2]) == 1
        with phone.stream("GET", "/gradio_api/heartbeat/open-page"):
            server.terminate()
            assert server.wait(30) == 0
        assert "ERROR" not in server.output and "Traceback" not in server.output


def test_the_home_network_is_preferred_for_the_code(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "10.0.0.7", "wlan0": "192.168.1.9"}
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr(lan.psutil, "net_if_addrs", lambda: addresses)
    states = dict.fromkeys(cards, SimpleNamespace(isup=True))
    monkeypatch.setattr(lan.psutil, "net_if_stats", lambda: states)
    assert lan.own_addresses() == ["192.168.1.9", "10.0.0.7", "172.17.0.1"]
