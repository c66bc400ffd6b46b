import contextlib
import json
import os
import socket
import sys
import time
from pathlib import Path

import pytest


@pytest.fixture
def port():
    """The first of four free ports, below the range that the system hands out."""
    for first in range(20000 + os.getpid() % 1900 * 4, 28000, 4):
        with contextlib.suppress(OSError):
            for port in range(first, first + 4):
                socket.create_server(("127.0.0.1", port)).close()
            return first
    pytest.fail("no free ports")


class Node:
    """A machine with stand-ins for `nvidia-smi` and `vllm` on its PATH."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        fake = Path(__file__).with_name("fake_vllm.py")
        self.install("vllm", f'exec "{sys.executable}" -S "{fake}" "$@"')
        self.has_gpus(0)

    def install(self, name, script):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def has_gpus(self, count, mebibytes=143771):
        lines = [f"echo '{number}, {mebibytes}'" for number in range(count)]
        self.install("nvidia-smi", "\n".join(lines) or "echo 'No devices were found'; exit 6")

    def notes(self, name="started"):
        path = self.folder / f"{name}.jsonl"
        return list(map(json.loads, path.read_text().splitlines())) if path.exists() else []

    def survivors(self):
        deadline = time.monotonic() + 10
        pids = [pid for started in self.notes() for pid in started["pids"]]
        assert pids
        while (pids := list(filter(_is_alive, pids))) and time.monotonic() < deadline:
            time.sleep(0.02)
        return pids


def _is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.fixture
def node(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("vLLM runs on Linux")
    node = Node(tmp_path / "bin")
    scripts = Path(sys.executable).parent
    monkeypatch.setenv("PATH", f"{node.folder}:{scripts}:{os.environ['PATH']}")
    monkeypatch.setenv("FAKE_VLLM", str(node.folder))
    for name in ("CUDA_VISIBLE_DEVICES", "VLLM_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    return node


@pytest.fixture
def adapter(tmp_path):
    """A folder as peft saves it."""
    import numpy as np
    from safetensors.numpy import save_file

    def adapter(name="tuned", module="model.language_model.layers.0.self_attn.q_proj", **config):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        usual = {
            "base_model_name_or_path": "Qwen/Qwen2.5-VL-7B-Instruct",
            "peft_type": "LORA",
            "r": 24,
            "rank_pattern": {},
            "modules_to_save": None,
        }
        (folder / "adapter_config.json").write_text(json.dumps(usual | config))
        weights = {f"base_model.model.{module}.lora_A.weight": np.zeros((2, 2), np.float32)}
        save_file(weights, folder / "adapter_model.safetensors")
        return folder

    return adapter
