"""Fifty gardeners at once, five turns each, against `plantclinic chat` on loopback.

Half use the page's events and half the API. They do so once with the embedded engine, for latency,
and once with a model server that takes a second over each call, where their turns must overlap:
the time that it spent on calls, over the time that passed. Each transcript is then read back, and
counts as mixed unless it holds just that gardener's messages and plant.
"""

import ssl
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.measuring import is_quick, report
from benchmarks.slow_server import slow_server
from tests.hosting.servers import Launched, about_the_plant, page_event

GARDENERS = 4 if is_quick() else 50
MODEL_SECONDS = 1.0
PLANTS = ("basil", "rose", "hosta", "tomato", "kale", "lilac", "peony")
TLS = ssl.create_default_context()  # never used, but each client would spend CPU making its own


def messages(number: int) -> list[str]:
    first = f"My {PLANTS[number % len(PLANTS)]} is wilting"
    texts = [first, "The soil is soggy", "It began last week", "Just answer", "Will it recover?"]
    return [f"{text} ({number})" for text in texts]


def consult(url: str, number: int, start: threading.Barrier) -> tuple[list[float], int, bool]:
    """The seconds that each turn took, how many failed, and whether the conversation is mixed."""
    with httpx.Client(base_url=url, timeout=300, verify=TLS) as client:
        client.get("/")  # for a cookie
        start.wait()
        id, seconds = None, []
        for turn, text in enumerate(messages(number)):
            began = time.perf_counter()
            if number % 2:
                page_event(client, "page", {"key": str(turn), "text": text, "conversation": id})
                client.get("/gradio_api/queue/data?session_hash=page")
            else:
                path = f"/v1/conversations/{id}/turns" if id else "/v1/conversations"
                client.post(path, json={"text": text})
            seconds.append(time.perf_counter() - began)
            listed = client.get("/v1/conversations").json()["conversations"]
            id = listed[0]["id"] if listed else None
        exchanges = client.get(f"/v1/conversations/{id}").json().get("exchanges", [])
    replies = [exchange["reply"] for exchange in exchanges]
    known = [fact for reply in replies for fact in reply["goal_state"]["known"]]
    is_theirs = (
        len(listed) == 1
        and [exchange["text"] for exchange in exchanges] == messages(number)
        and {f["value"] for f in known if f["slot"] == "plant"} == {PLANTS[number % len(PLANTS)]}
    )
    sound = sum(not reply["warnings"] for reply in replies)  # a fallback is a failure here
    return seconds, len(seconds) - sound, not is_theirs


def crowd(*arguments: str) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as home,
        Launched(home, *arguments, PLANTCLINIC_HOME=home) as server,
        ThreadPoolExecutor(GARDENERS) as pool,
    ):
        url = server.ready().url
        alone, _, _ = consult(url, 0, threading.Barrier(1))
        start = threading.Barrier(GARDENERS + 1)
        visits = pool.map(lambda number: consult(url, number, start), range(GARDENERS))
        start.wait(300)
        began = time.perf_counter()
        times, errors, mixed = zip(*visits, strict=True)
        passed = time.perf_counter() - began
    seconds = [turn for gardener in times for turn in gardener]
    return {
        "errors": sum(errors),
        "mixed": sum(mixed),
        "alone_median_s": round(statistics.median(alone), 3),
        "median_s": round(statistics.median(seconds), 3),
        "p95_s": round(statistics.quantiles(seconds, n=20)[-1], 3),
        "turns_per_s": round(len(seconds) / passed, 1),
        "passed_s": round(passed, 2),
    }


def main() -> None:
    embedded = crowd()
    with slow_server(MODEL_SECONDS, about_the_plant) as (model, spans):
        slow = crowd("--base-url", model.url, "--model", "m")
    crowd_began = max(end for _, end in spans) - slow["passed_s"]
    busy = sum(end - began for began, end in spans if began >= crowd_began)
    report(
        {
            "errors": (embedded["errors"] + slow["errors"], "<=", 0),
            "mixed_conversations": (embedded["mixed"] + slow["mixed"], "<=", 0),
            "model_calls_overlapping": (busy / slow["passed_s"], ">=", 10),
        },
        gardeners=GARDENERS,
        embedded=embedded,
        slow_model=slow,
    )


if __name__ == "__main__":
    main()
