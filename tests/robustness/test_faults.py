"""When the machine or a file fails, a command says so in one line, and finished work is kept."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest

from retrieval.index.cache import cached_arrays
from tests.conftest import COMMAND
from tests.scripted_server import Handler, Say

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
REQUEST = '{"text": "How do I treat aphids?"}'
DAMAGE = {
    "cut": lambda data: data[: len(data) // 2],
    "noise": lambda data: bytes(range(256)) * 9,
    "another file": lambda data: b'{"row": 0}\n{"row": 1}\n',
}
JUDGE = "eval judge run --judge j={server} --saved-only"
ON_A_RUN = ["eval report run", "eval export run --out exported", JUDGE]

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")


def stored_turns(home):
    with closing(sqlite3.connect(home / "conversations.sqlite")) as db:
        return db.execute("SELECT count(*) FROM turn").fetchone()[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ask --fotos x", "No such option: --fotos"),
        ("eval mmmt", "see `plantclinic eval mmmt --help`"),
        ("kb search fig -k many", "'-k'"),
        ("aks", "Did you mean 'ask'"),
    ],
)
def test_a_misuse_is_one_line_and_status_2(run, arguments, cause):
    ending = run(*arguments.split())
    assert (ending.status, ending.out, ending.err) == (2, "", f"{ending.line}\n")
    assert cause in ending.line


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    ("file", "named", "commands"),
    [
        ("home/conversations.sqlite", "conversations.sqlite", ["ask aphids", "host backup new"]),
        ("home/library/library.sqlite", "library", ["kb search figs", "kb list"]),
        ("home/gallery/sample.npz", "sample.npz", ["gallery list"]),
        ("backup.sqlite", "backup.sqlite", ["host restore backup.sqlite --replace"]),
        ("run/manifest.json", "run", ON_A_RUN),
        ("run/predictions.jsonl", "run", [*ON_A_RUN, "eval merge run --out merged"]),
        ("run/gold.jsonl", "run", [*ON_A_RUN, "eval merge run --out merged"]),
        ("run/judgements.jsonl", "run", ON_A_RUN[:2]),
        ("run/scores.json", "run", ON_A_RUN[:2]),
    ],
)
def test_a_damaged_file_is_named(run, stored, server, file, named, commands, damage):
    Path(file).write_bytes(DAMAGE[damage](Path(file).read_bytes()))
    for command in commands:
        place = run(*command.format(server=server.url).split()).line.split(": ")[1]
        assert named in place


def test_a_turn_does_without_a_damaged_library(run, stored):
    Path("home/library/library.sqlite").write_text("not a database" * 100)
    reply = json.loads(run("ask", "How do I treat aphids?", "--json").out)
    assert "library could not be read" in reply["warnings"][0]


def reshape(path, name, change):
    with np.load(path) as file:
        arrays = dict(file)
    changed = change(arrays.pop(name))
    np.savez(path, **arrays, **({} if changed is None else {name: changed}))


@pytest.mark.parametrize("name", ["vectors", "signature", "weights", "bias"])
@pytest.mark.parametrize("change", [lambda a: a[1:], lambda a: a[None]], ids=["short", "deep"])
def test_a_gallery_whose_arrays_do_not_fit_is_refused(run, stored, name, change):
    reshape("home/gallery/sample.npz", name, change)
    assert "sample.npz: damaged" in run("gallery", "list").line


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-30]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\xf0\x3f", b"\xf0\x40")),
        lambda path: reshape(path, "rows", lambda rows: None),
        lambda path: reshape(path, "rows", lambda rows: rows[:, 1:]),
        lambda path: reshape(path, "rows", lambda rows: rows.astype(str)),
    ],
    ids=["cut", "other values", "missing", "other shape", "other type"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, spoil):
    path = tmp_path / "index.npz"
    cached_arrays(path, "stamp", lambda: {"rows": np.eye(2)})
    spoil(path)
    assert cached_arrays(path, "stamp", lambda: {"rows": np.eye(1)})["rows"].tolist() == [[1]]
    assert cached_arrays(path, "stamp", pytest.fail)["rows"].tolist() == [[1]]


@linux
@pytest.mark.parametrize(("sink", "said"), [("full", "plantclinic: No space left"), ("closed", "")])
def test_output_that_cannot_be_written(sink, said):
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("w") as full, os.fdopen(writer, "w") as closed:
        stdout = full if sink == "full" else closed
        result = subprocess.run([COMMAND, "--version"], stdout=stdout, stderr=subprocess.PIPE)
    assert result.returncode == 1
    assert result.stderr.decode().partition(" on device")[0] == said


@linux
def test_streams_that_were_closed_from_the_start():
    assert subprocess.run(["sh", "-c", '"$0" --version <&- >&- 2>&-', COMMAND]).returncode == 0


@pytest.mark.parametrize(
    ("piece", "pause", "cause"),
    [(b" ", 0.02, "did not end in time"), (b" " * 2**20, 0, "larger than")],
    ids=["drips", "floods"],
)
def test_a_server_whose_reply_never_ends(run, server, monkeypatch, piece, pause, cause):
    class Endless(Handler):
        def do_POST(self):
            self.send_response(200)
            self.end_headers()
            with suppress(ConnectionError):
                while not self.server.closing.wait(pause):
                    self.wfile.write(piece)

    server.RequestHandlerClass = Endless
    monkeypatch.setattr("agent.llm.bounds.MAX_BODY", 2**22)
    monkeypatch.setattr("agent.llm.bounds.TIMEOUTS_FOR_A_REPLY", 0.002 if pause else 3)
    model = ("--base-url", server.url, "--model", "m")
    reply = json.loads(run("ask", "How do I treat aphids?", *model, "--json").out)
    assert (reply["engine"], cause in reply["warnings"][0]) == ("embedded", True)


@linux
def test_a_batch_outlasts_a_full_disk_and_ctrl_c_ends_it_while_a_server_hangs(home, server):
    import resource

    hanging = threading.Event()
    server.will("", "", "", lambda _: hanging.set() or Say(hang=True))

    def ask():
        print(REQUEST, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline()).get("error_code")

    def heed_ctrl_c():  # a shell's background jobs ignore it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = [COMMAND, "ask", "--batch", "-", "--base-url", server.url, "--model", "m"]
    with subprocess.Popen(arguments, text=True, preexec_fn=heed_ctrl_c, **PIPES) as process:
        assert ask() is None
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1000, usual[1]))
        assert ask() == "storage"
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
        assert ask() is None
        print(REQUEST, file=process.stdin, flush=True)
        assert hanging.wait(60)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().endswith("interrupted; what was finished is kept\n")
    assert stored_turns(home) == 2
