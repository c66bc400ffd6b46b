import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agent.llm.doctor.abilities import FIELD, VALUE
from tests.conftest import require


class Handler(BaseHTTPRequestHandler):
    """A sound server, but for the one fault that it is given."""

    def do_GET(self):
        fault = self.server.fault
        if self.path == "/v1/models":
            stated = {"max_model_len": 8192} if fault == "states 8k" else {}
            self.reply(200, {"data": [{"id": "org/vision-7b", **stated}]})
        elif self.path == "/api/ps" and fault == "ollama 4k":
            self.reply(200, {"models": [{"name": "org/vision-7b:latest", "context_length": 4096}]})
        else:
            self.reply(404, "Not Found")

    def do_POST(self):
        fault = self.server.fault
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        content = request["messages"][-1]["content"]
        photo = isinstance(content, list) and len(content) == 2
        tokens = len((content if isinstance(content, str) else content[-1]["text"]).split())
        refusals = [
            (self.path != "/v1/chat/completions", 404, "Not Found"),
            (fault == "key", 401, f"Wrong key: {self.headers['Authorization']}"),
            (fault == "quota", 429, "insufficient_quota"),
            (request["model"] != "org/vision-7b", 404, "The model does not exist"),
            (fault == "new limit" and "max_tokens" in request, 400, "Use max_completion_tokens"),
            (fault == "refuses photos" and photo, 400, "At most 0 image(s)"),
            (fault == "refuses schema" and "response_format" in request, 422, "response_format"),
            (fault == "refuses long" and tokens > 4096, 400, "maximum context length is 4096"),
        ]
        for applies, status, message in refusals:
            if applies:
                return self.reply(status, {"error": {"message": message}})
        if fault == "web page":
            return self.reply(200, "<html>")
        text = "Green"
        if photo and fault != "drops photos":
            text, tokens = "Blue" if fault == "blind" else "Purple", tokens + 256
        if "response_format" in request and fault != "ignores schema":
            text = json.dumps({FIELD: VALUE})
        message = {
            "tags": {"content": f"<think>Hm.</think>{text}"},
            "wrong parser": {"content": None, "reasoning": text},
            "thinks on": {"content": None, "reasoning_content": "Hm."},
        }.get(fault, {"content": text, "reasoning": "Hm."})
        finish = "length" if fault == "thinks on" else "stop"
        if request.get("stream"):
            chunk = {"delta": message, "finish_reason": None if fault == "breaks off" else finish}
            return self.reply(200, f"data: {json.dumps({'choices': [chunk]})}\n\n")
        usage = {"prompt_tokens": min(tokens, 4096) if fault == "cuts" else tokens}
        choice = {"message": message, "finish_reason": finish}
        return self.reply(200, {"choices": [choice], "usage": usage})

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if type(body) is str else "application/json")
        self.end_headers()
        self.wfile.write((body if type(body) is str else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def doctor(cli):
    def doctor(*words):
        result = cli("doctor", "--json", *words)
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["ok"] else 1)
        return report["ok"], [c for c in report["checks"] if c["status"] in ("failed", "warning")]

    return doctor


@pytest.fixture
def endpoint():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault, server.url = None, f"http://127.0.0.1:{server.server_port}/v1"
        server.flags = ["--base-url", server.url, "--model", "org/vision-7b"]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("fault", [None, "new limit"])
def test_a_sound_server(doctor, endpoint, fault):
    endpoint.fault = fault
    assert doctor(*endpoint.flags) == (True, [])


@pytest.mark.parametrize(
    ("fault", "check", "status", "cure"),
    [
        ("key", "key", "failed", "Correct PLANTCLINIC_API_KEY"),
        ("quota", "key", "failed", "Add credit"),
        ("web page", "address", "failed", "check the port"),
        ("refuses photos", "image", "failed", "vision model"),
        ("drops photos", "image", "failed", "vision model"),
        ("blind", "image", "warning", "larger vision model"),
        ("refuses schema", "schema", "warning", "enforce"),
        ("ignores schema", "schema", "warning", "enforce"),
        ("breaks off", "streaming", "failed", "proxy"),
        ("refuses long", "context", "failed", "--max-model-len 16384"),
        ("states 8k", "context", "failed", "--max-model-len 16384"),
        ("cuts", "context", "failed", "OLLAMA_CONTEXT_LENGTH=16384"),
        ("ollama 4k", "context", "failed", "OLLAMA_CONTEXT_LENGTH=16384"),
        ("tags", "reasoning", "warning", "add --reasoning-parser"),
        ("wrong parser", "reasoning", "failed", "does not suit"),
        ("thinks on", "reasoning", "failed", "PLANTCLINIC_MAX_TOKENS"),
    ],
)
def test_each_fault_has_its_cure(doctor, endpoint, fault, check, status, cure):
    endpoint.fault = fault
    sound, [first, *others] = doctor(*endpoint.flags, "--api-key", "s3cret")
    assert (first["check"], first["status"], sound) == (check, status, status == "warning")
    assert cure in first["cure"]
    assert "s3cret" not in first["found"]
    assert not others or fault in ("wrong parser", "thinks on")  # those empty every answer


def test_a_mistyped_name_or_address(doctor, endpoint):
    _, [name] = doctor("--base-url", endpoint.url, "--model", "vision-7b")
    assert "one of: org/vision-7b" in name["cure"]
    _, [address] = doctor("--base-url", endpoint.url[:-3], "--model", "org/vision-7b")
    assert endpoint.url in address["cure"]


def test_each_replica_is_checked(doctor, endpoint, port):
    endpoint.fault, dead = "refuses photos", f"http://127.0.0.1:{port}/v1"
    flags = ["--base-url", f"{endpoint.url},{dead}", "--model", "org/vision-7b", "--text-only"]
    _, [fault] = doctor(*flags)
    assert (fault["target"], fault["check"]) == (dead, "address")


def test_the_embedded_engine(cli, doctor, tmp_path, monkeypatch):
    result = cli("doctor", "--text-only")
    assert result.exit_code == 0
    assert "candidate causes" in result.stdout
    (tmp_path / "file").touch()
    monkeypatch.setenv("PLANTCLINIC_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setenv("PLANTCLINIC_IMAGE_ENCODER_FOLDER", str(tmp_path))
    _, [cache, image] = doctor()
    assert "PLANTCLINIC_CACHE" in cache["cure"]
    assert "PLANTCLINIC_IMAGE_ENCODER_FOLDER" in image["cure"]


@pytest.mark.servers
def test_real_ollama_with_a_small_text_model(doctor, monkeypatch):
    require("TEST_OLLAMA" in os.environ, "no Ollama is running; see .ci/servers")
    url, model = os.environ["TEST_OLLAMA"].split()
    monkeypatch.setenv("PLANTCLINIC_MAX_TOKENS", "32")
    _, faults = doctor("--base-url", url, "--model", model)
    assert {fault["check"]: fault["status"] for fault in faults} == {
        "image": "failed",
        "context": "failed",
    }
