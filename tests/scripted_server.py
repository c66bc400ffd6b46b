"""An OpenAI-compatible server on loopback that gives queued replies, and repeats the last."""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Say:
    content: str | None = None
    finish: str | None = "stop"  # None breaks a stream off
    extra: dict = field(default_factory=dict)
    status: int = 200
    body: str | None = None  # sent as it is
    hang: bool = False
    headers: dict = field(default_factory=lambda: {"Retry-After-Ms": "1"})


def refuse(status, message):
    return Say(status=status, body=json.dumps({"error": {"message": message}}))


def stock(**changes):
    """A well-formed reply to the tracking call."""
    return json.dumps(
        {
            "act": "ask",
            "new_subject": False,
            "danger": "none",
            "goal": "Find what spots the tomato",
            "intent": "diagnose",
            "known": [
                {"slot": "plant", "value": "tomato", "status": "present", "quote": "my tomato"}
            ],
            "causes": [
                {
                    "name": "Early blight",
                    "scientific_name": None,
                    "probability": 0.6,
                    "why": "rings",
                }
            ],
            "also_present": [],
            "search_terms": [],
            "missing": [],
            "p_clarify": 0.2,
        }
        | changes
    )


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            self.server.requests.append(request | {"key": self.headers["Authorization"]})
            script = self.server.script
            say = script.pop(0) if len(script) > 1 else script[0]
        say = say(request) if callable(say) else say
        say = say if isinstance(say, Say) else Say(say)
        if say.hang:
            self.server.closing.wait()
            return
        streams = request.get("stream") and say.body is None
        with contextlib.suppress(ConnectionError):
            self.send_response(say.status)
            self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
            for header in say.headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write((say.body or (_events(say) if streams else _whole(say))).encode())

    def log_message(self, *_):
        pass


def _completion(**choice):
    return json.dumps({"id": "1", "created": 1, "model": "m", "choices": [{"index": 0, **choice}]})


def _whole(say):
    message = {"role": "assistant", "content": say.content, **say.extra}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    whole = json.loads(_completion(message=message, finish_reason=say.finish))
    return json.dumps(whole | {"usage": usage})


def answer_batch(requests, text):
    """Do as `vllm run-batch` would with a file of requests, and give the output's path."""
    response = {"status_code": 200, "body": json.loads(_whole(Say(text)))}
    ids = [json.loads(line)["custom_id"] for line in requests.read_text().splitlines()]
    lines = [json.dumps({"custom_id": id, "response": response, "error": None}) for id in ids]
    requests.with_suffix(".out").write_text("\n".join(lines))
    return requests.with_suffix(".out")


def _events(say):
    text = say.content or ""
    deltas = [{"role": "assistant", **say.extra}]
    deltas += [{"content": text[at : at + 3]} for at in range(0, len(text), 3)]
    events = [_completion(delta=delta, finish_reason=None) for delta in deltas]
    if say.finish:
        events += [_completion(delta={}, finish_reason=say.finish), "[DONE]"]
    return "".join(f"data: {event}\n\n" for event in events)


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.lock = threading.Lock()
        self.script, self.requests, self.closing = [], [], threading.Event()

    def will(self, *replies):
        """Each is a text, a Say, or a function from the request to either."""
        self.script = list(replies)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
