import gzip
import shutil
from dataclasses import dataclass
from functools import cache

import pytest
from typer.main import get_command

from agent.reading.tracker import Tracker
from retrieval.handbook import local
from tests.conftest import ROOT
from ui.cli.endings import exit_status
from ui.cli.main import app


@dataclass
class Ending:
    status: int
    out: str
    err: str

    @property
    def line(self):
        """The one line with which the command gave up."""
        said = [line for line in self.err.splitlines() if line.startswith("plantclinic: ")]
        assert self.status and len(said) == 1 and self.err.endswith(f"{said[0]}\n"), self
        return said[0]


@pytest.fixture(scope="package", autouse=True)
def quick_start(knowledge):
    """Every command here shares one handbook and its indexes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agent.resources.load_knowledge", lambda _: knowledge)
        patch.setattr("agent.desk.Tracker", cache(Tracker))
        patch.setattr(local, "load_handbook", cache(local.load_handbook))
        yield


@pytest.fixture(scope="session")
def root_command():
    return get_command(app)


@pytest.fixture
def run(root_command, capsys):
    """The command, in this process. A traceback fails the test."""

    def run(*arguments):
        words = list(map(str, arguments))
        status = exit_status(lambda: root_command(words, "plantclinic", standalone_mode=False))
        return Ending(status, *capsys.readouterr())

    return run


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """A copy of the first release's files, as the home and the working directory."""
    shutil.copytree(ROOT / "tests" / "stored" / "v1", tmp_path, dirs_exist_ok=True)
    for packed in list(tmp_path.rglob("*.gz")):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        packed.unlink()
    monkeypatch.setenv("PLANTCLINIC_IMAGE_ENCODER", "sample")
    monkeypatch.chdir(tmp_path)
    return tmp_path
