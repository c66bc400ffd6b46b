"""What a warm turn costs: against a bare encode, late in a conversation, and on a slow server.

A turn is `Clinic.reply`, stored in SQLite. The bare encode is sentence-transformers' of the same
message, warm, on the CPU. The messages are in messages.yaml. Each round has a new `Clinic`, so none
has met a message before. A message's time is its median over the rounds.

On a busy machine, `--cpu-time` counts CPU time instead, and gives both encoders one thread.
"""

import json
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import yaml

from agent import Clinic, Settings, Turn
from benchmarks.measuring import Figure, is_quick, report
from benchmarks.slow_server import slow_server
from tests.scripted_server import stock

MESSAGES = yaml.safe_load(Path(__file__).with_name("messages.yaml").read_text(encoding="utf-8"))
BY_CPU = "--cpu-time" in sys.argv
CLOCK = time.process_time if BY_CPU else time.perf_counter
ROUNDS = 1 if is_quick() else 5
SECONDS = 0.1 if is_quick() else 2.0
ANSWER = "It is probably early blight. [early-blight] " + "Pick off the spotted leaves. " * 20


class Stopwatch:
    def __init__(self) -> None:
        self._seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def time(self, name: str, work: Callable[[str], object], messages: list[str]) -> None:
        for message in messages:
            began = CLOCK()
            work(message)
            self._seconds[name][message].append(CLOCK() - began)

    def milliseconds(self) -> dict[str, float]:
        return {
            name: round(1000 * statistics.mean(map(statistics.median, its.values())), 1)
            for name, its in self._seconds.items()
        }


@contextmanager
def warm_clinic(**settings: Any) -> Iterator[tuple[Clinic, Path]]:
    with (
        tempfile.TemporaryDirectory() as home,
        Clinic(Settings(home=Path(home), **settings)) as clinic,
    ):
        clinic.warm_up()
        for message in MESSAGES["warm_up"]:
            clinic.reply(message)
        yield clinic, Path(home)


def against_a_bare_encode(watch: Stopwatch) -> dict[str, Figure]:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(Settings().encoder, device="cpu")
    for _ in range(ROUNDS):
        # In blocks: taking turns, each would meet the other's threads and an emptied CPU cache.
        for message in MESSAGES["warm_up"]:
            model.encode(message)
        for length in ("short", "long"):
            watch.time(f"bare_{length}", model.encode, MESSAGES[length])
        with warm_clinic() as (clinic, _):
            for length in ("short", "long"):
                watch.time(f"turn_{length}", clinic.reply, MESSAGES[length])
    ms = watch.milliseconds()
    return {
        f"{length}_turn_against_bare_encode": (ms[f"turn_{length}"] / ms[f"bare_{length}"], "<=", 2)
        for length in ("short", "long")
    }


def late_in_a_conversation(watch: Stopwatch) -> dict[str, Figure]:
    for _ in range(ROUNDS):
        for number in (2, 30):
            with warm_clinic() as (clinic, _):
                for last in MESSAGES["later"]:
                    say = _speaker(clinic)
                    for message in MESSAGES["conversation"][: number - 1]:
                        say(message)
                    watch.time(f"turn_{number}", say, [last])
    with warm_clinic() as (clinic, home):
        say, sizes = _speaker(clinic), [_stored_bytes(home)]
        for _ in range(2):
            for message in [*MESSAGES["conversation"], MESSAGES["later"][0]]:
                say(message)
            sizes.append(_stored_bytes(home))
    ms, (empty, at_30, at_60) = watch.milliseconds(), sizes
    return {
        "turn_30_against_turn_2": (ms["turn_30"] / ms["turn_2"], "<=", 1.5),
        # Linear growth gives about 1, and a copy of the state for each turn about 3.
        "bytes_of_turns_31_to_60_against_1_to_30": ((at_60 - at_30) / (at_30 - empty), "<=", 1.5),
    }


def on_a_slow_server() -> dict[str, Figure]:
    messages = [*MESSAGES["short"][:2], *MESSAGES["long"][:2]]
    with (
        slow_server(SECONDS, _model_reply) as (server, spans),
        warm_clinic(base_url=server.url, model="m") as (clinic, _),
    ):
        spans.clear()
        began = time.perf_counter()
        engines = {clinic.reply(message).engine for message in messages}
        seconds = time.perf_counter() - began
    assert engines == {"vlm"}, "a turn fell back to the embedded engine"
    in_calls = sum(end - start for start, end in spans)
    return {
        "vlm_turn_against_its_calls": (seconds / in_calls, "<=", 1.1),
        "openings_of_one_kind_of_prompt": (_openings(server.requests), "<=", 1),
    }


def _model_reply(request: dict[str, Any]) -> str:
    return stock() if "response_format" in request else ANSWER


def _openings(requests: list[dict[str, Any]]) -> int:
    """The most first messages that one kind of call has. A server can cache one that is fixed."""
    kinds = defaultdict(set)
    for request in requests:
        kinds["response_format" in request].add(json.dumps(request["messages"][0]))
    assert len(kinds) == 2, "the turns did not both take stock and answer"
    return max(map(len, kinds.values()))


def _speaker(clinic: Clinic) -> Callable[[str], object]:
    conversation = os.urandom(6).hex()
    return lambda text: clinic.reply(Turn(text=text, conversation=conversation))


def _stored_bytes(home: Path) -> int:
    (path,) = (path.with_name(path.name.removesuffix("-wal")) for path in home.glob("*-wal"))
    with closing(sqlite3.connect(path)) as db:
        (pages,), (size,) = (db.execute(f"PRAGMA page_{n}").fetchone() for n in ("count", "size"))
    return int(pages * size)


if __name__ == "__main__":
    if BY_CPU:
        os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
    stopwatch = Stopwatch()
    figures = late_in_a_conversation(stopwatch) | on_a_slow_server()
    report(against_a_bare_encode(stopwatch) | figures, milliseconds=stopwatch.milliseconds())
