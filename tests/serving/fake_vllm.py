"""Stands in for `vllm`: it notes how it was started, forks a worker, and answers every chat.

FAKE_VLLM is the folder for its notes. FAKE_VLLM_FAULT is MODEL:crash, MODEL:hang or MODEL:stubborn.
"""

import json
import os
import signal
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ARGUMENTS = sys.argv[1:]
NOTES = Path(os.environ["FAKE_VLLM"])
LOADING_SECONDS = 0.3
DECISION = {
    "goal_state": {"known": {}, "missing": []},
    "decision": "Respond",
    "utterance": "Blight.",
}


def instance_of(schema):
    """The plainest value that fits."""
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: instance_of(each) for name, each in schema["properties"].items()}
    plainest = {"string": "Blight.", "integer": 1, "number": 0.2, "array": [], "boolean": False}
    return plainest.get(str(schema.get("type")))


def option(name):
    return ARGUMENTS[ARGUMENTS.index(name) + 1]


def note(name, value):
    with (NOTES / name).open("a") as file:
        file.write(json.dumps(value) + "\n")


def completion(request):
    note("requests.jsonl", {key: value for key, value in request.items() if key != "messages"})
    schema = request.get("response_format", {}).get("json_schema", {}).get("schema")
    content = json.dumps(instance_of(schema) if schema else DECISION)
    message = {"role": "assistant", "content": content}
    choice = {"index": 0, "message": message, "delta": message, "finish_reason": "stop"}
    return {"id": "1", "created": 1, "model": request["model"], "choices": [choice]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(200 if self.path == "/health" and time.monotonic() > self.server.ready else 503)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = os.environ.get("VLLM_API_KEY")
        if time.monotonic() < self.server.ready:
            self.reply(404)
        elif key and self.headers["Authorization"] != f"Bearer {key}":
            self.reply(401)
        elif request.get("stream"):
            events = f"data: {json.dumps(completion(request))}\n\ndata: [DONE]\n\n"
            self.reply(200, events, "text/event-stream")
        else:
            self.reply(200, json.dumps(completion(request)))

    def reply(self, status, body="{}", kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())


def serve():
    model, _, fault = os.environ.get("FAKE_VLLM_FAULT", "").rpartition(":")
    fault = fault if model == ARGUMENTS[1] else None
    worker = subprocess.Popen(["sleep", "120"])

    def shut_down(*_):
        worker.kill()
        os._exit(0)

    signal.signal(signal.SIGTERM, signal.SIG_IGN if fault == "stubborn" else shut_down)
    seen = {name: os.environ.get(name) for name in ("CUDA_VISIBLE_DEVICES", "VLLM_API_KEY")}
    note("started.jsonl", {"arguments": ARGUMENTS, "pids": [os.getpid(), worker.pid], **seen})
    if fault == "crash":
        time.sleep(LOADING_SECONDS)
        print("(Engine) torch.OutOfMemoryError: CUDA out of memory\nRuntimeError: see above")
        sys.exit(3)
    server = ThreadingHTTPServer((option("--host"), int(option("--port"))), Handler)
    server.ready = time.monotonic() + (1000 if fault == "hang" else LOADING_SECONDS)
    server.serve_forever()


def run_batch():
    note("started.jsonl", {"arguments": ARGUMENTS, "pids": []})
    with Path(option("-o")).open("w") as replies:
        for line in map(json.loads, Path(option("-i")).read_text().splitlines()):
            assert line["body"]["model"] == option("--model")
            response = {"status_code": 200, "body": completion(line["body"])}
            reply = {"id": "1", "custom_id": line["custom_id"], "response": response, "error": None}
            replies.write(json.dumps(reply) + "\n")


{"serve": serve, "run-batch": run_batch}[ARGUMENTS[0]]()
