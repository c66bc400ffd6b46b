"""`plantclinic ask` in a new process, against `import sentence_transformers` alone, and its memory.

Models and indexes are already on disk. The two take turns, and each one's time is its median.
The messages between them need every index of the handbook. Last comes the count of model
libraries that `--help` imports.
"""

import os
import statistics
import subprocess
import sys
import tempfile

from benchmarks.measuring import COMMAND, is_quick, measure, report

MODEL_LIBRARIES = {
    "faiss", "gradio", "langchain_core", "langgraph", "numpy", "onnxruntime", "openai", "sklearn",
    "sentence_transformers", "tokenizers", "torch", "transformers",
}  # fmt: skip
MESSAGES = [
    "The lower leaves of my tomato have brown spots with rings. When should I water it?",
    "What is this plant with blue bell-shaped flowers and hairy leaves?",
    "How do I get rid of aphids on my kale?",
]


def imported_by(*command: str) -> set[str]:
    """The top-level packages, as Python itself reports them."""
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    lines = [line for line in run.stderr.splitlines() if line.startswith("import time:")]
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}


def main(home: str) -> None:
    environment = os.environ | {"PLANTCLINIC_HOME": home}
    asks, imports = [], []
    for message in MESSAGES[:1] if is_quick() else MESSAGES * 3:
        asks.append(measure([COMMAND, "ask", message], env=environment))
        imports.append(measure([sys.executable, "-c", "import sentence_transformers"]))
    counted = slice(0 if is_quick() else len(MESSAGES), None)  # the first may build an index
    ask, bare = (statistics.median(m.seconds for m in its[counted]) for its in (asks, imports))
    report(
        {
            "cold_ask_against_import": (ask / bare, "<=", 0.5),
            "peak_megabytes_of_ask": (max(m.megabytes for m in asks), "<=", 1000),
            "model_libraries_in_help": (
                len(imported_by(COMMAND, "--help") & MODEL_LIBRARIES),
                "<=",
                0,
            ),
        },
        ask_seconds=round(ask, 2),
        import_seconds=round(bare, 2),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
