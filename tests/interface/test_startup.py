"""A command loads only what it uses."""

import sys

from benchmarks.startup import MODEL_LIBRARIES, imported_by
from tests.conftest import COMMAND

EVERY_HELP = """
from typer.main import get_command
from ui.cli.main import app

def paths(command, path):
    yield path
    for name, child in getattr(command, "commands", {}).items():
        yield from paths(child, [*path, name])

every = list(paths(get_command(app), []))
assert ["ask"] in every and ["eval", "mmmt"] in every
for path in every:
    assert app([*path, "--help"], standalone_mode=False) == 0
"""


def test_no_help_imports_a_model_library():
    imported = imported_by(sys.executable, "-c", EVERY_HELP)
    assert "typer" in imported
    assert not imported & MODEL_LIBRARIES


def test_a_text_turn_imports_only_the_libraries_that_it_runs_on():
    imported = imported_by(COMMAND, "ask", "My tomato has spots with rings. When do I water it?")
    assert imported & MODEL_LIBRARIES == {
        "faiss", "langchain_core", "langgraph", "numpy", "onnxruntime", "tokenizers",
    }  # fmt: skip
