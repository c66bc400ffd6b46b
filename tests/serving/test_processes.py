import json
import os
import shlex
import signal
import socket
import subprocess
import sys

import pytest

from agent import ClinicError, InputError
from agent.llm import processes
from tests.conftest import COMMAND

QWEN = "Qwen/Qwen3-32B"


@pytest.fixture
def serve(cli, node, port):
    return lambda *words: cli("models", "serve", *words, "--gpus", 4, "--port", port)


@pytest.mark.parametrize(
    ("ending", "status"),
    [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9), ("crash", 1)],
)
def test_nothing_outlives_the_command(node, port, ending, status):
    with subprocess.Popen(
        [COMMAND, "models", "serve", "judges", "--gpus", "4", "--port", str(port), "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert len(json.loads(command.stdout.readline())["servers"]) == 3
        if ending == "crash":
            os.kill(node.notes()[0]["pids"][0], signal.SIGKILL)
        else:
            command.send_signal(ending)
        assert "Traceback" not in command.communicate(timeout=60)[1]
    assert command.returncode == status
    assert node.survivors() == []


def test_a_command_runs_once_healthy_and_the_key_is_on_no_command_line(serve, node, monkeypatch):
    monkeypatch.setenv("PLANTCLINIC_API_KEY", "s3cret")
    client = """
import os, urllib.request as web
url, key, model = (os.environ["PLANTCLINIC_" + name] for name in ("BASE_URL", "API_KEY", "MODEL"))
body = ('{"model": "%s"}' % model).encode()
request = web.Request(url + "/chat/completions", body, {"Authorization": "Bearer " + key})
web.build_opener(web.ProxyHandler({})).open(request)
raise SystemExit(7)"""
    result = serve("qwen2.5-vl-7b", "--run", shlex.join([sys.executable, "-c", client]))
    assert result.exit_code == 7
    assert node.notes("requests") == [{"model": "Qwen/Qwen2.5-VL-7B-Instruct"}]
    [started] = node.notes()
    assert (started["VLLM_API_KEY"], started["CUDA_VISIBLE_DEVICES"]) == ("s3cret", "0,1,2,3")
    shown = serve("qwen2.5-vl-7b", "--dry-run", "--json").output
    assert "s3cret" not in str(started["arguments"]) + result.output + shown
    assert node.survivors() == []


@pytest.mark.parametrize(
    ("fault", "wait", "message"),
    [
        ("crash", 60, r"Qwen3-32B ended with status 3 \(OutOfMemoryError: CUDA out of memory\)"),
        ("hang", 1.5, "was not ready within 1.5 seconds"),
    ],
)
def test_a_server_that_never_comes_up_stops_the_rest(
    serve, node, monkeypatch, fault, wait, message
):
    monkeypatch.setenv("FAKE_VLLM_FAULT", f"{QWEN}:{fault}")
    with pytest.raises(ClinicError, match=message):
        serve("judges", "--wait", wait)
    assert node.survivors() == []


def test_a_server_that_will_not_stop_is_killed(serve, node, monkeypatch):
    monkeypatch.setenv("FAKE_VLLM_FAULT", f"{QWEN}:stubborn")
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0.1)
    assert serve(QWEN, "--run", "true").exit_code == 0
    assert node.survivors() == []


def test_a_port_in_use_is_not_taken_for_ours(serve, node, port):
    with socket.create_server(("127.0.0.1", port + 3)), pytest.raises(InputError, match="not free"):
        serve("judges")
    assert not node.notes()


@pytest.mark.parametrize(("show", "pull"), [(0, 1), (1, 0), (1, 1)])
def test_ollama_pulls_only_a_model_that_it_lacks(serve, node, show, pull):
    (node.folder / "api").mkdir()
    (node.folder / "api" / "version").touch()
    node.install(
        "ollama",
        f"""cd "$FAKE_VLLM"; echo "$* $OLLAMA_CONTEXT_LENGTH" >>calls
case $1 in
serve) exec "{sys.executable}" -S -m http.server -b 127.0.0.1 "${{OLLAMA_HOST#*:}}";;
show) exit {show};;
pull) exit {pull};;
esac""",
    )
    if show and pull:
        with pytest.raises(ClinicError, match="could not download qwen3-vl"):
            serve("laptop", "--run", "true")
    else:
        assert "--model qwen3-vl:8b-instruct" in serve("laptop", "--run", "true").stdout
    calls = (node.folder / "calls").read_text().splitlines()
    assert calls[0] == "serve 16384"
    assert calls[-1].startswith("pull qwen3-vl" if show else "show")
