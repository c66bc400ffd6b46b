"""The runner against servers that are slow, busy, gone or wrong, and across machines."""

import json
import re
import signal
import subprocess
import threading
import time
from email.utils import formatdate

import pytest

from agent import Clinic, ClinicError, InputError, Settings
from agent.llm.replicas import back_off
from eval.benchmarks.merge import merge_shards
from eval.benchmarks.mmmt import evaluate_mmmt
from eval.runner.batch_files import BatchFiles
from eval.runner.folder import RunFolder
from eval.runner.outage import IN_A_ROW
from eval.runner.plan import Run
from eval.runner.run import run_rows
from eval.runner.selection import Selection
from retrieval.records import write_json
from tests.conftest import COMMAND
from tests.evaluation import test_mmmt
from tests.evaluation.test_mmmt import predictions, row
from tests.scripted_server import Say, ScriptedServer, answer_batch, refuse, stock

save = test_mmmt.save
ROWS = [
    row(f"#{n}", f"user: Plant {n} wilts.", "Respond" if n % 3 else "Clarify") for n in range(12)
]
ASKS = '{"decision": "<Clarify>", "utterance": "Which?"}'


def echo(request):
    """Differs by row, so that a reply under the wrong row would show."""
    said = request["messages"][-1]["content"].split("<gardener>")[1].split("<")[0]
    return json.dumps({"decision": "Respond", "utterance": said})


@pytest.fixture
def bare(save, server, tmp_path):
    def bare(out="run", url=None, style="zero-shot", workers=3, batch=None, **selection):
        settings = Settings(base_url=url or server.url, model="m")
        run = Run(tmp_path / out, settings, style, None, Selection(**selection), workers, batch)
        return evaluate_mmmt(save(ROWS), run)

    return bare


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_ends_as_an_unbroken_one(cli, save, bare, server, tmp_path, stop):
    arguments = ["eval", "mmmt", save(ROWS), "--bare", "zero-shot", "--out", tmp_path / "broken"]
    arguments += ["--base-url", server.url, "--model", "m", "--workers", "3"]
    server.will(*[echo] * 5, Say(hang=True))
    with subprocess.Popen([COMMAND, *arguments], stderr=subprocess.PIPE) as process:
        while len(server.requests) < 8 and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    server.will(echo)
    assert cli(*arguments).exit_code == 0
    assert len(server.requests) == 8 + 7
    bare("whole")
    for name in ("predictions.jsonl", "gold.jsonl", "summary.json", "manifest.json"):
        assert (tmp_path / "broken" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_no_more_rows_than_workers_are_in_flight(tmp_path):
    together, flying, most = threading.Barrier(4, timeout=30), set(), []

    def work(row):
        flying.add(row)
        together.wait()
        most.append(len(flying))
        together.wait()
        flying.remove(row)
        return {}

    run_rows(tmp_path, {}, 12, work, 4)
    assert max(most) == 4


def test_shards_merge_into_the_whole_run(bare, server, tmp_path):
    server.will(echo)
    whole = bare("whole", limit=8, seed=1)
    for part in (1, 2, 3):
        bare(f"part{part}", limit=8, seed=1, shard=(part, 3))
    parts = [tmp_path / f"part{part}" for part in (3, 1, 2)]
    assert merge_shards(parts, tmp_path / "merged") == whole
    merged, one = (list(RunFolder(tmp_path / name).samples()) for name in ("merged", "whole"))
    assert merged == one and [sample["row"] for sample in one] != list(range(8))
    with pytest.raises(InputError, match="each of the 3 shards once"):
        merge_shards(parts[:2], tmp_path / "half")
    bare("other", limit=8, seed=1, shard=(2, 3), style="chain-of-thought")
    with pytest.raises(InputError, match="other subject, prompt"):
        merge_shards([*parts[:2], tmp_path / "other"], tmp_path / "mixed")


def test_batch_files_give_the_live_result(bare, server, tmp_path):
    server.will(ASKS)
    live = bare("live")
    bare(batch=BatchFiles(tmp_path / "requests", []))
    first = json.loads((tmp_path / "requests" / "m.jsonl").read_text().splitlines()[0])
    assert (first["method"], first["url"]) == ("POST", "/v1/chat/completions")
    assert first["body"]["messages"] in [request["messages"] for request in server.requests]
    replies = answer_batch(tmp_path / "requests" / "m.jsonl", ASKS)
    assert bare(batch=BatchFiles(None, [replies])) == live
    with pytest.raises(InputError, match="not an output"):
        BatchFiles(None, [tmp_path / "requests" / "m.jsonl"])


def test_a_reply_without_a_decision_is_a_failure_that_keeps_its_text(bare, server, tmp_path):
    thought = 'A draft: {"decision": "Respond"}. No.\n' + ASKS
    server.will("Hmm.", "<Decision>Respond</Decision> <Utterance>Water.</Utterance>", thought)
    summary = bare(workers=1, limit=3, style="chain-of-thought")
    saved = predictions(tmp_path / "run")
    assert [line.get("decision") for line in saved] == [None, "Respond", "Clarify"]
    assert (summary["failed"], summary["decision_accuracy"], saved[0]["answer"]) == (1, 0.5, "Hmm.")
    assert summary["tokens"] == {"input": 30, "output": 15}


def test_replicas_share_the_work_and_cover_for_one_that_is_gone(bare, server):
    server.will(ASKS)
    with ScriptedServer() as second:
        second.will(ASKS)
        bare(url=f"{server.url},{second.url}", workers=1)
    assert len(server.requests) == len(second.requests) == 6
    assert bare("again", url=f"{second.url},{server.url}")["failed"] == 0


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (refuse(429, "insufficient_quota"), "quota"),
        (refuse(401, "no"), "bad_key"),
        (refuse(404, "no such model"), "bad_server"),
    ],
)
def test_what_waiting_cannot_cure_stops_the_run_at_once(bare, server, reply, code):
    server.will(ASKS, reply)
    with pytest.raises(ClinicError) as raised:
        bare(workers=1)
    assert (raised.value.code, len(server.requests)) == (code, 2)
    server.will(ASKS)
    assert (bare()["failed"], len(server.requests)) == (0, 2 + 11)


def test_a_server_that_never_replies_stops_the_run_but_rows_that_break_it_do_not(
    bare, server, monkeypatch
):
    breaks = re.compile(rf"Plant [0-{IN_A_ROW - 1}] wilts")
    server.will(lambda request: refuse(500, "oops") if breaks.search(str(request)) else ASKS)
    assert bare("short", workers=1)["failed"] == IN_A_ROW
    server.requests.clear()
    monkeypatch.setattr("eval.runner.run.SHORT_RUN", 10)
    with pytest.raises(ClinicError, match=r"no reply 8 times running \(HTTP 500\)"):
        bare(workers=1)
    assert len(server.requests) == IN_A_ROW * (1 + Settings().retries)
    summary = bare(workers=1)
    assert (summary["n"], summary["failed"]) == (12, IN_A_ROW)


def test_answers_cut_short_make_a_run_not_comparable(bare, server):
    server.will(Say(ASKS, finish="length"), ASKS)
    assert "answers cut short by the token limit: 1" in bare()["not_comparable_because"]


def test_a_bare_run_resumes_whatever_was_fitted_since(bare, server, home):
    server.will(ASKS)
    first = bare()
    write_json(home / "weights" / "ranker.json", {})
    assert (bare(), len(server.requests)) == (first, 12)


def test_retry_after_is_honored_in_each_form(bare, server, monkeypatch):
    assert back_off(0, {"retry-after": formatdate(time.time() + 60)[:-5] + "GMT"}) > 50
    assert back_off(3, {"retry-after": "soon"}) == pytest.approx(3.5, abs=0.5)
    waits = []
    monkeypatch.setattr("agent.llm.replicas.time.sleep", waits.append)
    server.will(Say(status=429, body="{}", headers={"Retry-After": "40"}), ASKS)
    assert bare(limit=1)["failed"] == 0
    assert 30 < max(waits) <= 40


def test_a_folder_from_a_newer_version_is_refused(bare, server, tmp_path):
    server.will(ASKS)
    bare(limit=1)
    (tmp_path / "run" / "manifest.json").write_text('{"format_version": 99}')
    with pytest.raises(InputError, match="newer plantclinic"):
        bare(limit=1)


def test_a_fitted_model_sees_labelled_dialogues_and_is_calibrated(cli, save, server, home):
    """The model says 0.4 where advisers ask, and 0.1 where they do not."""
    dev = [
        row(
            n,
            f"user: Tree {n} {'is odd' if n % 2 else 'needs pruning'}.",
            "Clarify" if n % 2 else "Respond",
        )
        for n in range(80)
    ]
    gap = {"slot": "kind", "why": "It matters.", "question": "What kind?", "choices": []}

    def tracking(request):
        dialogue = request["messages"][-1]["content"].split("<dialogue>")[1]
        return stock(missing=[gap], p_clarify=0.4 if "is odd" in dialogue else 0.1)

    server.will(tracking)
    files = ["--train", save(dev), "--test", save([row(1, "user: Other.", "Clarify")], "test.json")]
    result = cli("train", "policy", *files, "--base-url", server.url, "--model", "a/m", "--json")
    (scores,) = json.loads(result.stdout).values()
    assert scores["accuracy"] > 0.9 > 0.7 > scores["accuracy_uncalibrated"]
    assert "Tree 1 is" not in (home / "weights" / "vlm-a_m.json").read_text()
    with Clinic(Settings(base_url=server.url, model="a/m")) as clinic:
        reply = clinic.reply("Tree 3 is odd.")
    examples = server.requests[-1]["messages"][-1]["content"].split("<dialogue>")[0]
    assert (examples.count("<past>"), examples.count("Label: Clarify")) == (24, 24)
    assert "Tree 3 is" not in examples
    assert (reply.decision, reply.calibrated) == ("Clarify", True)
