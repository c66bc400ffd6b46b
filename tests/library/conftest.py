"""The fact sheets here are of an invented county, and say what the handbook does not."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from retrieval.encoders import unit
from retrieval.library.library import Library
from ui.cli.main import app

SHEETS = Path(__file__).parent / "sheets"


class WordEncoder:
    """A bag of hashed words: instant, and it counts what it is asked for."""

    def __init__(self, name="words", dimensions=64):
        self.name, self.dimensions, self.encoded = name, dimensions, []

    def encode(self, texts):
        self.encoded += texts
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in text.lower().split():
                seed = int.from_bytes(hashlib.md5(word.strip(".").encode()).digest()[:4])
                vector += np.random.default_rng(seed).standard_normal(self.dimensions)
        return unit(vectors)

    def fits(self, text):
        return True


def write_rows(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


@pytest.fixture
def library(home, knowledge):
    library = Library(home / "library", WordEncoder(), knowledge.names)
    yield library
    library.close()


@pytest.fixture
def run(knowledge, monkeypatch):
    """The command in this process, with the real encoder loaded once."""
    for module in ("agent.resources", "agent.lookup"):
        monkeypatch.setattr(f"{module}.load_knowledge", lambda settings: knowledge)

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run
