"""The rate of `kb add` on PDFs against the bare encoder's, on the same passages.

The PDFs are the two growing guides in BENCHMARK_DATA, of 2 and 16 pages, with six ruled tables.
Each round adds them to an empty library, and the quickest round counts.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from agent import Settings
from agent.resources import load_knowledge
from benchmarks.library_adding import timed
from benchmarks.measuring import is_quick, report
from retrieval.documents.read import read_documents
from retrieval.documents.split import split_passages
from retrieval.encoders import load_encoder
from retrieval.library.adding import add_files
from retrieval.library.library import Library

ROUNDS = 1 if is_quick() else 5


def main() -> None:
    folder = Path(os.environ.get("BENCHMARK_DATA", "../shared/data")) / "documents" / "formats"
    if not (pdfs := sorted(folder.glob("*.pdf"))):
        sys.exit(f"{folder}: has no PDFs; set BENCHMARK_DATA")
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.load(home=home)
        names = load_knowledge(settings).names
        encoder = load_encoder(settings.encoder, settings.encoder_folder)  # it remembers nothing
        documents = [document for path in pdfs for document in read_documents(path)]
        texts = [p.search_text for d in documents for p in split_passages(d, encoder.fits)]
        bare, adding = [], []
        for number in range(ROUNDS):
            library = Library(Path(home, str(number)), encoder, names)
            bare.append(timed(partial(encoder.encode, texts)))
            adding.append(timed(partial(add_files, library, pdfs)))
            assert len(library.passage_ids()) == len(texts)
    wall, cpu = (min(t[n] for t in bare) / min(t[n] for t in adding) for n in (0, 1))
    report(
        {
            "share_of_bare_rate": (wall, ">=", 0.8),
            "share_of_bare_rate_in_cpu_time": (cpu, ">=", 0.8),
        },
        passages=len(texts),
    )


if __name__ == "__main__":
    main()
