"""The rate of `kb add` against the bare encoder's, on the same passages.

Fact sheets are made of the handbook's own entries, half as Markdown files and half as one JSON
Lines file. Adding reads, splits, encodes, stores and indexes them. The bare encoder is handed all
the finished passages at once. Starting the command, which loads the model, is counted for neither.
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from agent import Settings
from agent.resources import load_knowledge, load_library
from benchmarks.measuring import is_quick, report
from retrieval.documents.read import read_documents
from retrieval.documents.split import split_passages
from retrieval.encoders import load_encoder
from retrieval.handbook.schema import Cause
from retrieval.library.adding import add_files

SHEETS = 10 if is_quick() else 200


def body(cause: Cause) -> str:
    sections = {
        "Identification": [cause.summary, *cause.descriptions, cause.confirm],
        "Damage": [cause.outlook, *cause.look_alikes.values()],
        "Management": [*(action.do for action in cause.actions), cause.timing, cause.prevention],
    }
    return "\n\n".join(f"## {heading}\n{' '.join(text)}" for heading, text in sections.items())


def write_sheets(folder: Path, causes: list[Cause]) -> None:
    folder.mkdir()
    for cause in causes[::2]:
        (folder / f"{cause.id}.md").write_text(f"# {cause.name}\n\n{body(cause)}", "utf-8")
    rows = [json.dumps({"title": cause.name, "text": body(cause)}) for cause in causes[1::2]]
    (folder / "sheets.jsonl").write_text("\n".join(rows))


def timed(work: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        settings, folder = Settings.load(home=home), Path(home, "sheets")
        knowledge = load_knowledge(settings)
        library = load_library(settings, knowledge)
        encoder = load_encoder(settings.encoder, settings.encoder_folder)
        write_sheets(folder, list(knowledge.book.causes.values())[:SHEETS])
        documents = [document for path in folder.iterdir() for document in read_documents(path)]
        texts = [p.search_text for d in documents for p in split_passages(d, encoder.fits)]
        bare = timed(lambda: encoder.encode(texts))
        adding = timed(lambda: add_files(library, [folder]))
        again = timed(lambda: add_files(library, [folder]))
        assert len(library.passage_ids()) == len(texts)
    report(
        {
            "share_of_bare_rate": (bare[0] / adding[0], ">=", 0.8),
            "share_of_bare_rate_in_cpu_time": (bare[1] / adding[1], ">=", 0.8),
            "rerun_over_first_run": (again[0] / adding[0], "<=", 0.05),
        },
        passages=len(texts),
        passages_a_second=round(len(texts) / adding[0], 1),
    )


if __name__ == "__main__":
    main()
