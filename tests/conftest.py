"""Every test gets a temporary home. The encoder is the real one; model servers are on loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from agent import Clinic, Settings, Turn
from agent.resources import load_knowledge
from tests.scripted_server import ScriptedServer
from ui.cli.main import app

ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sys.executable).with_name("plantclinic"))
KEPT_SETTINGS = ("PLANTCLINIC_CACHE", "PLANTCLINIC_ENCODER_FOLDER")


def require(present, reason):
    """Skip on a contributor's machine, but never in CI."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session", autouse=True)
def no_settings_of_the_user():
    with pytest.MonkeyPatch.context() as patch:
        for name in [n for n in os.environ if n.startswith("PLANTCLINIC_")]:
            if name not in KEPT_SETTINGS:
                patch.delenv(name)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLANTCLINIC_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("BENCHMARK_DATA", ROOT.parent / "shared" / "data"))
    require(folder.is_dir(), "the benchmark data is absent; set BENCHMARK_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def clinic(tmp_path_factory):
    with Clinic(Settings(home=tmp_path_factory.mktemp("home"))) as clinic:
        yield clinic


@pytest.fixture(scope="session")
def knowledge(tmp_path_factory):
    return load_knowledge(Settings(home=tmp_path_factory.mktemp("home")))


@pytest.fixture
def talk(clinic):
    """Say several things in one conversation, and get the last reply."""

    def talk(*texts, **fields):
        conversation = None
        for text in texts:
            reply = clinic.reply(Turn(text=text, conversation=conversation, **fields))
            conversation = reply.conversation
        return reply

    return talk


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def photo(tmp_path):
    """A sideways JPEG with a GPS tag. Upright, it is tall, and red on top."""
    image = Image.new("RGB", (800, 400), "green")
    image.paste("red", (0, 0, 400, 400))
    for x in range(3, 800, 12):  # veins, or it would count as blurred
        image.paste("black", (x, 0, x + 2, 150))
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x8825] = {1: "N", 2: (39.0, 1.0, 2.0)}
    image.save(tmp_path / "leaf.jpg", exif=exif, comment=b"private")
    return tmp_path / "leaf.jpg"


@pytest.fixture(scope="session")
def cli():
    """The command in this process, which saves seconds. Its one-line errors are raised."""
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def command():
    def command(*arguments, stdin=None, **environment):
        return subprocess.run(
            [COMMAND, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | environment,
            timeout=900,
        )

    return command
