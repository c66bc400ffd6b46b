import json

import pytest
from typer.testing import CliRunner

from agent import Settings
from eval.datasets.curation import pipeline
from eval.datasets.curation.privacy.lexicon import Lexicon
from eval.datasets.mmmt_tasks import pipeline as tasks
from retrieval.handbook.book import load_handbook
from tests.curation.services import Services
from ui.cli.main import app


@pytest.fixture(scope="session")
def book():
    return load_handbook(cache=Settings.load().cache)


@pytest.fixture(scope="session")
def lexicon(book):
    return Lexicon(book)


@pytest.fixture
def services():
    with Services() as services:
        yield services
        services.shutdown()


@pytest.fixture
def cli(lexicon, services, monkeypatch):
    """Runs a command in this process, and gives its JSON. `model=True` adds the server."""
    for module in (pipeline, tasks):  # it takes a second to build
        monkeypatch.setattr(module, "Lexicon", lambda book: lexicon)

    def cli(*arguments, model=False, status=0):
        server = ["--base-url", f"{services.url}/v1", "--model", "m"] * model
        arguments = [*map(str, arguments), *server, "--json"]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return cli


@pytest.fixture
def archive(tmp_path):
    def archive(*threads):
        path = tmp_path / "archive.jsonl"
        path.write_text("".join(json.dumps(thread) + "\n" for thread in threads))
        return path

    return archive


def thread(id, question, *replies, **more):
    """The replies alternate between the expert and the asker."""
    answers = [{"role": ("expert", "asker")[n % 2], "text": text} for n, text in enumerate(replies)]
    return {"id": id, "question": question, "answers": answers} | more


def rows(path):
    return json.loads(path.read_text(encoding="utf-8"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}
