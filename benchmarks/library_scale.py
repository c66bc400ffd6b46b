"""A library of a million passages, against exact search of the same vectors in FAISS.

The vectors are synthetic: 5,000 topics within 100 subjects, with a cosine of about 0.6 inside a
topic and 0.3 inside a subject. Their words are drawn by Zipf's law. They are stored, indexed and
searched by the library's own code, and each query is a fresh draw. Needs 2 GB of temporary disk.
"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from agent import Settings
from benchmarks.measuring import is_quick, measure, report
from retrieval.documents.model import Document, Passage, Section
from retrieval.encoders import Vectors, unit
from retrieval.handbook.book import load_handbook
from retrieval.handbook.names import NameFinder
from retrieval.library.adding import add_files
from retrieval.library.dense import STORED, stored_vectors
from retrieval.library.library import Library
from retrieval.library.writer import Encoded, writing

PASSAGES = 40_000 if is_quick() else 1_000_000
QUERIES, TIMED_EXACTLY = 200, 20
SUBJECTS, TOPICS, DIMENSIONS = 100, 5000, 384
BATCH, PER_DOCUMENT, WORDS = 20_000, 10, 8


class Synthetic:
    """Stands in for the encoder, which would take half a day over this many passages."""

    name = "synthetic"

    def __init__(self, seed: int) -> None:
        fixed = np.random.default_rng(0)
        subjects = fixed.standard_normal((SUBJECTS, DIMENSIONS), np.float32)
        self._topics = subjects[fixed.integers(SUBJECTS, size=TOPICS)]
        self._topics += fixed.standard_normal((TOPICS, DIMENSIONS), np.float32)
        self._random = np.random.default_rng(seed)

    def draw(self, count: int) -> Vectors:
        noise = self._random.standard_normal((count, DIMENSIONS), np.float32)
        return unit(self._topics[self._random.integers(TOPICS, size=count)] + 1.15 * noise)

    def texts(self, count: int) -> list[str]:
        numbers = self._random.zipf(1.2, (count, WORDS)) % 50_000
        return [" ".join(f"w{number}" for number in row) for row in numbers.tolist()]

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self.draw(len(texts))

    def knows(self, word: str) -> bool:
        return False

    def fits(self, text: str) -> bool:
        return True


def build(folder: Path) -> dict[str, Any]:
    source = Synthetic(seed=1)
    with writing(folder) as writer:
        writer.db.execute("UPDATE status SET encoder = ?", [source.name])
        for start in range(0, PASSAGES, BATCH):
            vectors = [vector.tobytes() for vector in source.draw(BATCH).astype(STORED)]
            passages = [Passage(text, text) for text in source.texts(BATCH)]
            with writer.change():
                holder = writer.begin_source("synthetic")
                for at in range(0, BATCH, PER_DOCUMENT):
                    its = slice(at, at + PER_DOCUMENT)
                    document = Document("", f"Sheet {start + at}", (Section(""),))
                    id = writer.insert(Encoded(document, passages[its], vectors[its]))
                    writer.hold(holder, [id])
        return {"seconds": timed(lambda _: writer.keep_index_current(), [None])}


def search(folder: Path) -> dict[str, Any]:
    library, queries = open_library(folder), Synthetic(seed=2).draw(QUERIES)
    found = [library.nearest(query, 10) for query in queries]
    return {
        "found": found,
        "seconds": timed(lambda query: library.nearest(query, 10), queries),
        "whole_search_seconds": timed(library.search, Synthetic(seed=3).texts(QUERIES // 4)),
    }


def search_exactly(folder: Path) -> dict[str, Any]:
    index, queries = faiss.IndexFlatIP(DIMENSIONS), Synthetic(seed=2).draw(QUERIES)
    with open_library(folder).reading() as db:
        assert db
        for _, vectors in stored_vectors(db):
            index.add(vectors)
    found = index.search(queries, 10)[1] + 1  # ids count from 1
    faiss.omp_set_num_threads(1)  # as the library does; one query cannot use more
    seconds = timed(lambda query: index.search(query[None], 10), queries[:TIMED_EXACTLY])
    return {"found": found.tolist(), "seconds": seconds}


def add_one(folder: Path) -> dict[str, Any]:
    library, sheet = open_library(folder), folder / "sheet.txt"
    sheet.write_text("\n\n".join(f"Thin the seedlings in week {week}." for week in range(300)))
    seconds = timed(lambda path: add_files(library, [path]), [sheet])
    newest = library.passage_ids()[-1]
    assert library.nearest(library.vectors([newest])[0], 1) == [newest] and newest > PASSAGES
    return {"seconds": seconds}


def open_library(folder: Path) -> Library:
    names = NameFinder(load_handbook(cache=Settings.load().cache))
    return Library(folder, Synthetic(seed=4), names)


def timed(work: Callable[[Any], object], inputs: Iterable[Any]) -> float:
    """The median, in CPU time, which other work on the machine disturbs least."""
    seconds = []
    for given in inputs:
        began = time.process_time()
        work(given)
        seconds.append(time.process_time() - began)
    return statistics.median(seconds)


STAGES = {stage.__name__: stage for stage in (build, search, search_exactly, add_one)}


def main() -> None:
    """Each stage has a process of its own, so that its memory is its own."""
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for stage in STAGES:
            command = [sys.executable, "-m", "benchmarks.library_scale", stage, folder]
            used = measure([*command, *["--quick"] * is_quick()])
            results[stage] = json.loads(Path(folder, "result.json").read_text())
            results[stage]["megabytes"] = used.megabytes
    built, ours, exact, added = results.values()
    shared = [len({*a} & {*b}) / 10 for a, b in zip(ours["found"], exact["found"], strict=True)]
    report(
        {
            "recall_at_10": (statistics.fmean(shared), ">=", 0.95),
            "times_faster_than_exact": (exact["seconds"] / ours["seconds"], ">=", 10),
            "resident_gigabytes": (ours["megabytes"] / 1024, "<=", 2),
            "adding_a_file_over_a_rebuild": (added["seconds"] / built["seconds"], "<=", 0.1),
        },
        vectors="synthetic, clustered",
        passages=PASSAGES,
        search_ms=round(1000 * ours["seconds"], 1),
        exact_search_ms=round(1000 * exact["seconds"], 1),
        with_keywords_and_ranking_ms=round(1000 * ours["whole_search_seconds"], 1),
        rebuild_seconds=round(built["seconds"], 1),
        building_gigabytes=round(built["megabytes"] / 1024, 2),
    )


if __name__ == "__main__":
    if len(sys.argv) > 2:
        folder = Path(sys.argv[2])
        (folder / "result.json").write_text(json.dumps(STAGES[sys.argv[1]](folder)))
    else:
        main()
