"""The files in deploy/, as far as they can be tried without a Docker engine."""

import json
import os
import shutil
import socket
import ssl
import subprocess

import httpx

from agent import Settings
from tests.conftest import ROOT, require
from tests.hosting.conftest import say
from tests.hosting.servers import free_port, wait_until


def test_the_tls_proxy_carries_a_login_and_a_stream_past_a_dead_replica(serve, tmp_path):
    require(shutil.which("caddy"), "needs caddy on the PATH")
    url = f"https://localhost:{free_port()}"
    service = serve("login", hosting={"url": url})
    service.accounts.set_password("ann", "compost heap")
    options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
    lines = ["{", *options, "auto_https disable_redirects", "}", f"import {ROOT}/deploy/Caddyfile"]
    (tmp_path / "Caddyfile").write_text("\n".join(lines))
    dead = socket.socket()
    dead.bind(("127.0.0.1", 0))  # it never listens
    environment = os.environ | {
        "DOMAIN": url.removeprefix("https://"),
        "REPLICAS": f"http://127.0.0.1:{dead.getsockname()[1]} {service.url}",
        "XDG_DATA_HOME": str(tmp_path),
        "XDG_CONFIG_HOME": str(tmp_path),
    }
    with dead, subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=environment) as proxy:
        try:
            wait_until(lambda: list(tmp_path.glob("caddy/certificates/local/*/*.json")))
            authority = tmp_path / "caddy/pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=authority)
            with httpx.Client(base_url=url, verify=trust, headers={"Origin": url}) as client:
                client.timeout = 60
                wait_until(lambda: is_up(client))
                login = client.post("/login", data={"name": "ann", "password": "compost heap"})
                assert "Secure" in login.headers["set-cookie"]
                assert "plantclinic_replica" in client.cookies
                assert "event: reply" in say(client, "My basil is wilting", stream=True).text
                assert client.get("/metrics").status_code == 404
        finally:
            proxy.terminate()


def is_up(client):
    try:
        return client.get("/healthz").is_success
    except httpx.ConnectError:  # the certificate is written a moment before it is served
        return False


def test_compose_gives_the_replicas_settings_that_load(tmp_path, monkeypatch):
    require(shutil.which("docker-compose"), "needs docker-compose on the PATH")
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy", ignore=shutil.ignore_patterns(".env"))
    example = (ROOT / "deploy/example.env").read_text().replace("PASSWORD=", "PASSWORD=abc")
    for setting in ("COMPOSE_", "PLANTCLINIC_"):
        example = example.replace(f"# {setting}", setting)
    (tmp_path / "deploy/.env").write_text(example)
    command = ["docker-compose", "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=tmp_path / "deploy"))["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for name, value in services["clinic-2"]["environment"].items():
        monkeypatch.setenv(name, value)
    settings = Settings.load()
    assert settings.database_url.get_secret_value() == "postgresql://clinic:abc@postgres/clinic"
    assert (settings.hosting.url, settings.hosting.public) == ("https://plants.example.org", True)
    assert settings.model == services["vllm"]["command"][0]
