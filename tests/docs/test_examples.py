"""Each page's commands and Python are run in order, in a folder of invented files.

A new example is run unless a list below says why not. If it reads a new file, add that to
invented.py. Every model server's address is replaced by a stand-in's.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from unittest import mock

import pytest
from typer import TyperException
from typer.testing import CliRunner

from agent import ClinicError, Settings
from tests.conftest import ROOT
from tests.docs import invented, stand_in
from tests.docs.pages import PAGES, Example, examples, tokens
from tests.docs.parsing import check_arguments, check_line
from tests.hosting.servers import in_process
from ui.cli.main import app

ONLY_PARSED = {
    r"^(\w+=\S+ )*(\S+/)?plantclinic chat\b": "it never returns; tests/hosting starts it",
    r"^(make|\.ci/run|git clone|cd plantclinic|(\S+/)?(pip|pytest))\b": "it installs or tests",
    r"^(python3? -m venv|\. \S+activate|source \S+activate)": "the same",
    r"python -m benchmarks": "it takes minutes, and the benchmark data",
    r"\b(sbatch|docker compose|caddy run)\b": "tests/serving and tests/hosting try these files",
    r"^export PLANTCLINIC_DATABASE_URL": "it is the reader's own PostgreSQL",
}
ONLY_PARSED_PAGES = {"figures.md": "its commands take minutes, and the benchmark data"}
ADDED_FLAGS = {
    r"plantclinic (models serve|eval reproduce)(?!.*--gpus)": "--gpus 8",  # there is no GPU
    r"plantclinic (models serve|eval reproduce|train lora)": "--dry-run",
    r"plantclinic data fetch": "--source hub",  # a local copy, for the Hub
    r"plantclinic eval judge(?!.*--(judge|model))": "--judge j=http://judge/v1",  # for the default
    r"plantclinic host restore": "--replace",  # the reader restores later, or elsewhere
}
# What a page takes to have been done already.
MMMT, MMST = "eval mmmt decomp_test.json --out", "eval mmst sample_standard_benchmark.json --out"
BEFORE = {
    "generated-questions.md": ["kb add fact-sheets"],
    "judging.md": [f"{MMST} runs/mmst"],
    "reports.md": [f"{MMMT} runs/zero-shot", f"{MMMT} runs/agent"]
    + [f"{MMST} runs/{name}" for name in ("mmst", "base", "lora")],
}
CHAT = "http://127.0.0.1:7860"
VLLM = shlex.join([sys.executable, str(ROOT / "tests/serving/fake_vllm.py")])


class Reader:
    """Types what a page says. `plantclinic` runs in this process, and the rest in a shell."""

    def __init__(self, model_url, stack):
        self.model_url, self.stack = model_url, stack

    @cached_property
    def chat_url(self):
        return self.stack.enter_context(in_process(Settings.load())).url

    def follow(self, example):
        if example.language == "python":
            exec(self.readdressed(example.text), {})
        elif any(re.search(pattern, example.text) for pattern in ONLY_PARSED):
            check_line(example.text)
        else:
            added = [flags for each, flags in ADDED_FLAGS.items() if re.search(each, example.text)]
            self.run(self.readdressed(" ".join([example.text, *added])))

    def run(self, line):
        words = shlex.split(os.path.expandvars(line))
        if words[0] == "export":
            os.environ.update(word.split("=", 1) for word in words[1:])
        elif Path(words[0]).name == "plantclinic" and "|" not in words:
            self.plantclinic(words[1:])
        else:
            line = re.sub("^vllm", VLLM, re.sub("^curl", "curl --fail-with-body", line))
            subprocess.run(["bash", "-o", "pipefail", "-c", line], check=True, timeout=300)

    def plantclinic(self, words):
        words, output = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, os.devnull)
        result = CliRunner().invoke(app, words, input="a long password\n", catch_exceptions=False)
        assert result.exit_code == 0, result.output
        Path(output).write_text(result.stdout, encoding="utf-8")

    def readdressed(self, text):
        def ours(found):
            if found[1] == CHAT:
                return self.chat_url + (found[2] or "")
            assert found[2], f"{found[0]} has no stand-in"
            return self.model_url

        return re.sub(r"(https?://[\w.:-]+)(/v1)?", ours, text)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented")
    invented.write_all(folder)
    return folder


@pytest.fixture
def reader(files, server, knowledge, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(files, tmp_path / "work"))
    for module in ("agent.resources", "agent.lookup"):  # loaded once, and not for each command
        monkeypatch.setattr(f"{module}.load_knowledge", lambda _: knowledge)
    monkeypatch.setattr("eval.training.ranker.FOLDS", 2)  # so that 20 cases are enough
    server.will(stand_in.reply)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with mock.patch.dict(os.environ, PATH=path, FAKE_VLLM=str(tmp_path)), ExitStack() as stack:
        yield Reader(server.url, stack)


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.name)
def test_the_examples_work(page, reader):
    before = [Example("sh", f"plantclinic {line}") for line in BEFORE.get(page.name, [])]
    for example in [*before, *examples(page)]:
        print(f"$ {example.text}")  # shown with a failure
        if page.name in ONLY_PARSED_PAGES:
            check_line(example.text)
        else:
            reader.follow(example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_in_sentences_exist(page):
    for token in (token for token in tokens(page) if token.type == "code_inline"):
        print(token.content)
        if re.match(
            r"plantclinic |(eval|data|kb|host|models|train|gallery|handbook) ", token.content
        ):
            check_arguments(shlex.split(token.content.removeprefix("plantclinic ")), whole=False)
        elif re.match(r"make |python -m ", token.content):
            check_line(token.content)


@pytest.mark.parametrize(
    "line",
    [
        "plantclinic eval mmmt",
        "plantclinic eval mmmt absent.json --out runs/a",
        "plantclinic chat --no-such-flag",
        "plantclinic chat --port many",
        "pip install 'plantclinic[lora]'",
        "pip install '.[absent]'",
        "sbatch deploy/slurm/absent.sbatch",
        "make absent",
        "false",
    ],
)
def test_a_wrong_example_fails(reader, line):
    with pytest.raises(
        (AssertionError, ClinicError, TyperException, subprocess.CalledProcessError)
    ):
        reader.follow(Example("sh", line))
