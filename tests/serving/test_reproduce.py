import json
import os
import subprocess
from itertools import cycle
from pathlib import Path

import pytest

from agent import ClinicError, InputError
from agent.llm.profiles import JUDGES
from agent.llm.serving import Servers
from agent.policy.precedents import policy_path
from eval.reproduce.run import PLANTCLINIC
from retrieval.records import read_records, write_json
from tests.conftest import ROOT
from tests.evaluation.test_mmmt import row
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


def test_the_whole_plan(planned, home):
    fetch, baselines, answer, judge, report = planned("qwen2.5-vl-7b", "--gpus", 8, "--timeout", 9)
    assert [len(phase["steps"]) for phase in (fetch, answer, judge, report)] == [5, 8, 7, 1]
    assert [len(phase["servers"]) for phase in (baselines, answer, judge, report)] == [0, 1, 3, 0]
    assert all("--timeout 9" in step for step in answer["steps"] + judge["steps"])
    kept = baselines["steps"][0].rpartition(" > ")[2]
    training = home / "data/MIRAGE/MMST_Standard/train"
    assert report["steps"][0].endswith(f"--train {training} --baselines {kept}")
    assert answer["steps"][0].startswith("plantclinic train policy")
    write_json(policy_path(home, SUBJECT), {})
    assert "train policy" not in str(planned("qwen2.5-vl-7b", "--gpus", 8))


def test_running_servers_and_local_data_need_no_gpu(planned, questions, server):
    subject = ["--base-url", server.url, "--model", "m"]
    phases = planned(*subject, "--judge", f"j={server.url}", "--mmst", questions, "--only", "agent")
    assert [step.split()[2] for p in phases for step in p["steps"]] == ["mmst", "judge", "report"]
    assert not any(phase["servers"] for phase in phases)


def test_a_retrained_adapter_is_another_subject(planned, adapter):
    def names():
        return planned(folder, "--gpus", 4)[2]["servers"][0]["models"]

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
        (["qwen2.5-vl-7b", "--mmmt-train", "dev.json"], "goes with one --mmmt"),
    ],
)
def test_what_cannot_be_planned(planned, words, message):
    with pytest.raises(InputError, match=message):
        planned(*words, "--gpus", 4)


@pytest.fixture
def steps_in_process(cli, monkeypatch):
    """A step costs seconds to start, so only the report gets a process of its own."""
    start = Servers.run

    def run(servers, command, environment, output):
        words = command[len(PLANTCLINIC) :]
        if words[1] == "report":
            return start(servers, command, environment, output)
        result = cli(*words)
        os.write(output, result.stdout_bytes)
        return result.exit_code

    monkeypatch.setattr(Servers, "run", run)


@pytest.mark.usefixtures("steps_in_process")
def test_fitted_baselines_and_the_fitted_agent_reach_the_report(cli, node, port, tmp_path, home):
    def dialogues(name, numbers):
        gaps = {"Clarify": ["age"], "Respond": []}
        rows = [
            row(n, f"user: Tree {n} is odd.", label, known_goal=[], missing_goal=gaps[label])
            for n, label in zip(numbers, cycle(gaps))
        ]
        write_json(tmp_path / name, rows)
        return tmp_path / name

    command = ["eval", "reproduce", SUBJECT, "--out", tmp_path / "out", "--port", port]
    command += ["--mmmt", dialogues("test.json", range(2)), "--only", "agent", "--repeats", 1]
    cli(*command, "--mmmt-train", dialogues("dev.json", range(10, 34)), "--gpus", 4)
    assert "Regression on the dialogue (baseline" in (tmp_path / "out/report/report.md").read_text()
    (predictions,) = (tmp_path / "out/runs").glob("*/predictions.jsonl")
    assert [line["calibrated"] for line in read_records(predictions)] == [True, True]


@pytest.mark.usefixtures("steps_in_process")
def test_the_chain_resumes_after_a_judge_crashes(cli, node, port, questions, tmp_path, monkeypatch):
    node.has_gpus(2)
    out = tmp_path / "out"
    command = ["eval", "reproduce", "qwen2.5-vl-7b", "--out", out, "--mmst", questions]
    command += ["--only", "bare", "--port", port, "--json"]
    monkeypatch.setenv("PLANTCLINIC_API_KEY", "s3cret")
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
