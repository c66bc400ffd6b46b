import json
import shlex

import pytest

from agent import InputError
from agent.llm.profiles import JUDGES


@pytest.fixture
def planned(cli, node):
    def planned(*words):
        return json.loads(cli("models", "serve", *words, "--dry-run", "--json").stdout)["servers"]

    return planned


def value(server, flag):
    command = server["command"]
    return command[command.index(flag) + 1] if flag in command else None


@pytest.mark.parametrize(
    ("gpus", "expected"),  # each judge's stage, GPUs and replicas
    [
        (1, [(1, "0", 1), (2, "0", 1), (3, "0", 1)]),
        (2, [(1, "01", 1), (2, "0", 1), (2, "1", 1)]),
        (4, [(1, "01", 1), (1, "2", 1), (1, "3", 1)]),
        (8, [(1, "0123", 2), (1, "45", 2), (1, "67", 2)]),
    ],
)
def test_the_judges_on_h200s(planned, gpus, expected):
    servers = planned("judges", "--gpus", gpus)
    assert [(s["stage"], "".join(s["gpus"]), s["replicas"]) for s in servers] == expected
    assert {s["models"][0]: int(value(s, "--port")) for s in servers} == JUDGES
    assert [value(s, "--quantization") for s in servers] == [
        "fp8_per_tensor" if gpus == 1 else None,
        None,
        None,
    ]
    for server in servers:
        sizes = [int(value(server, f"--{kind}-parallel-size") or 1) for kind in ("tensor", "data")]
        assert sizes[0] * sizes[1] == len(server["gpus"])
        assert value(server, "--host") == "127.0.0.1"
        assert value(server, "--reasoning-parser")


def test_smaller_gpus_are_measured(planned, node):
    node.has_gpus(8, mebibytes=81559)
    [server] = planned("qwen2.5-vl-72b")
    assert (value(server, "--tensor-parallel-size"), server["replicas"]) == ("4", 2)
    with pytest.raises(InputError, match=r"does not fit on 1 × 86 GB"):
        planned("qwen2.5-vl-72b", "--gpus", 1)


def test_only_visible_gpus_are_used(planned, node, monkeypatch):
    node.has_gpus(8)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "5, GPU-8f6e,-1,7")
    [server] = planned("qwen2.5-vl-72b")
    assert server["environment"]["CUDA_VISIBLE_DEVICES"] == "5,GPU-8f6e"
    with pytest.raises(InputError, match="CUDA_VISIBLE_DEVICES shows only 2"):
        planned("judges", "--gpus", 4)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    with pytest.raises(InputError, match="shows no GPU"):
        planned("judges")


def test_several_subjects_keep_off_the_judges_ports(planned):
    servers = planned("qwen2.5-vl-3b", "judges", "Other/Vision-9B", "--gpus", 8, "--port", 9000)
    assert [value(s, "--port") for s in servers] == ["9000", "9001", "9002", "9003", "9004"]
    assert sorted(gpu for server in servers for gpu in server["gpus"]) == list("01234567")


def test_every_listed_profile_has_a_plan(cli, planned):
    for listed in json.loads(cli("models", "list", "--json").stdout):
        servers = planned(listed["profile"], "--gpus", 4)
        assert [server["models"][0] for server in servers] == listed["models"]
    assert planned("laptop")[0]["environment"]["OLLAMA_CONTEXT_LENGTH"] == "16384"


def test_adapters_of_one_base_share_a_server(cli, planned, adapter):
    plain, seeing = adapter(), adapter("a, b", "model.visual.qkv", rank_pattern={"qkv": 40})
    [alone] = planned(plain, "--gpus", 1)
    assert value(alone, "--max-lora-rank") == "32"
    assert "--enable-tower-connector-lora" not in alone["command"]
    [server] = planned(plain, seeing, "qwen2.5-vl-7b", "--gpus", 1)
    assert server["models"] == ["tuned", "a, b", "Qwen/Qwen2.5-VL-7B-Instruct"]
    assert (value(server, "--max-lora-rank"), value(server, "--max-loras")) == ("64", "2")
    assert "--enable-tower-connector-lora" in server["command"]
    assert server["command"][-2] == f"tuned={plain}"
    assert json.loads(server["command"][-1]) == {"name": "a, b", "path": str(seeing)}
    printed = cli("models", "serve", plain, seeing, "--gpus", 1, "--dry-run").stdout
    assert shlex.split(printed)[2:] == server["command"]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"use_dora": True}, "DoRA"),
        ({"modules_to_save": ["lm_head"]}, "modules_to_save"),
        ({"r": 1024}, "rank above 512"),
        ({"r": "many"}, "adapter_config.json: r:"),
        ({"base_model_name_or_path": "/gone/base"}, "correct base_model_name_or_path"),
    ],
)
def test_an_adapter_that_would_not_load(planned, adapter, config, message):
    with pytest.raises(InputError, match=message):
        planned(adapter(**config), "--gpus", 1)


def test_a_damaged_adapter(planned, adapter):
    weights = adapter() / "adapter_model.safetensors"
    weights.write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(InputError, match="not readable as safetensors"):
        planned(weights.parent, "--gpus", 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["qwen"], "not a profile"),
        (["judges"], "nvidia-smi shows no GPU"),
        (["judges", "--gpus", 2], "--stage 2 for Qwen/Qwen3-32B and microsoft"),
        (["judges", "--gpus", 4, "--stage", 2], "no stage 2"),
        (["judges", "--gpus", 4, "--port", 65534], "no room"),
        (["laptop", "judges"], "served alone"),
        (["judges", "--gpus", 4, "--vllm", "/absent/vllm"], "pip install"),
    ],
)
def test_what_cannot_be_served(cli, node, words, message):
    with pytest.raises(InputError, match=message):
        cli("models", "serve", *words)
    assert not node.notes()


def test_a_dry_run_without_a_gpu_supposes_one_h200(cli, planned):
    assert planned("judges") == planned("judges", "--gpus", 1)
    assert "one H200" in cli("models", "serve", "judges", "--dry-run").stderr
    assert not cli("models", "serve", "laptop", "--dry-run").stderr
