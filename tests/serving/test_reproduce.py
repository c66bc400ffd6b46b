import json
import os
import subprocess
from pathlib import Path

import pytest

from agent import ClinicError, InputError
from agent.llm.profiles import JUDGES
from tests.conftest import ROOT
from tests.serving.test_fetch import SINGLE

SUBJECT = "Qwen/Qwen2.5-VL-7B-Instruct"


@pytest.fixture
def questions(tmp_path):
    rows = [{"id": f"#{n}", "category": "Plant Disease Management", **SINGLE} for n in range(2)]
    rows[1]["question"] = "Why is my tomato brown?"
    (tmp_path / "questions.json").write_text(json.dumps(rows))
    return tmp_path / "questions.json"


@pytest.fixture
def planned(cli, node, tmp_path):
    def planned(*words):
        result = cli("eval", "reproduce", "--out", tmp_path / "out", *words, "--dry-run", "--json")
        assert not (tmp_path / "out").exists()
        return json.loads(result.stdout)["phases"]

    return planned


def test_the_whole_plan(planned, monkeypatch):
    monkeypatch.setenv("PLANTCLINIC_TOP_P", "0.5")
    fetch, answer, judge, report = planned("qwen2.5-vl-7b", "--gpus", 8)
    assert fetch["steps"][0]["command"][1:3] == ["data", "fetch"]
    assert [len(phase["steps"]) for phase in (answer, judge, report)] == [7, 7, 1]
    assert [len(phase["servers"]) for phase in (answer, judge, report)] == [1, 3, 0]
    sampled = [s for s in answer["steps"] if "PLANTCLINIC_TEMPERATURE" in s["environment"]]
    assert [(s["command"][2], "--bare" in s["command"]) for s in sampled] == [("mmst", True)] * 2
    assert sampled[0]["environment"]["PLANTCLINIC_TOP_P"] == "0.5"
    assert judge["steps"][0]["environment"]["PLANTCLINIC_TOP_P"] == ""


def test_running_servers_and_local_data_need_no_gpu(planned, questions, server):
    subject = ["--base-url", server.url, "--model", "m"]
    phases = planned(*subject, "--judge", f"j={server.url}", "--mmst", questions, "--only", "agent")
    assert [step["command"][2] for p in phases for step in p["steps"]] == [
        "mmst",
        "judge",
        "report",
    ]
    assert not any(phase["servers"] for phase in phases)


def test_a_retrained_adapter_is_another_subject(planned, adapter):
    def names():
        return planned(folder, "--gpus", 4)[1]["servers"][0]["models"]

    folder = adapter()
    before = names()
    adapter(module="model.language_model.layers.1.mlp")
    assert before[0].startswith("tuned-") and before[0] != names()[0]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "name a profile"),
        (["judges"], "is a judge"),
        (["qwen2.5-vl-7b", SUBJECT], "two runs would share"),
        (["qwen2.5-vl-7b", "--mmst", "absent.json"], "no such file"),
    ],
)
def test_what_cannot_be_planned(planned, words, message):
    with pytest.raises(InputError, match=message):
        planned(*words, "--gpus", 4)


def test_the_chain_resumes_after_a_judge_crashes(cli, node, port, questions, tmp_path, monkeypatch):
    node.has_gpus(2)
    out = tmp_path / "out"
    command = ["eval", "reproduce", "qwen2.5-vl-7b", "--out", out, "--mmst", questions]
    command += ["--only", "bare", "--port", port, "--api-key", "s3cret", "--json"]
    monkeypatch.setenv("FAKE_VLLM_FAULT", "Qwen/Qwen3-32B:crash")
    with pytest.raises(ClinicError, match="Qwen3-32B ended"):
        cli(*command)
    monkeypatch.delenv("FAKE_VLLM_FAULT")
    result = json.loads(cli(*command).stdout)

    first, *others = JUDGES
    started = [note["arguments"][1] for note in node.notes()]
    assert started[:2] == [SUBJECT, first] and set(started[2:]) == set(others)
    asked = [request["model"] for request in node.notes("requests")]
    assert {model: asked.count(model) for model in asked} == {SUBJECT: 2} | dict.fromkeys(JUDGES, 6)
    assert node.notes("requests")[0]["temperature"] == 0.8
    assert node.survivors() == []
    page = Path(result["report"])
    assert all(judge.split("/")[1] in page.read_text() for judge in JUDGES)


def test_the_slurm_scripts(node, port, questions, tmp_path):
    def sbatch(script, *words, **variables):
        job = {"SLURM_JOB_ID": str((port - 20000) // 4), "SLURM_ARRAY_TASK_ID": "1"}
        command = [ROOT / "deploy" / "slurm" / f"{script}.sbatch", *words]
        done = subprocess.run(command, env=os.environ | job | variables, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    node.has_gpus(4)
    folder = tmp_path / "a run"
    sbatch("shard", "1", SUBJECT, folder, "mmst", questions, "--bare")
    sbatch("judge", folder, "--repeats", "1", PLANTCLINIC_TEMPERATURE="0.1")
    assert {request["temperature"] for request in node.notes("requests")[2:]} == {0.6, 0.8}
    assert len(node.notes("requests")) == 2 + 2 * len(JUDGES)
    assert list((folder / "report").glob("*.html"))
    assert f"--port {port}" in sbatch("reproduce", SUBJECT, "--out", folder, "--dry-run")
