"""`data curate`, top to bottom."""

from collections import Counter
from pathlib import Path
from typing import Any

from eval.datasets.curation import files
from eval.datasets.curation.archive import Dropped
from eval.datasets.curation.cleaning import clean_archive, with_photos
from eval.datasets.curation.model_steps import Labelling, ModelSteps
from eval.datasets.curation.privacy.lexicon import Lexicon
from eval.datasets.curation.privacy.scrubber import Scrubber
from eval.datasets.curation.replies import reason_to_drop
from eval.runner.run import locked
from retrieval.handbook.book import Handbook
from retrieval.handbook.names import NameFinder
from retrieval.records import write_json


def curate(
    archives: list[Path],
    photo_folders: list[Path],
    out: Path,
    book: Handbook,
    labelling: Labelling | None,
) -> dict[str, Any]:
    scrubber, names = Scrubber(Lexicon(book)), NameFinder(book)
    cleaned = clean_archive(archives, scrubber)
    with locked(out):
        files.begin(out, "curate", archives, labelling.ask if labelling else None)
        kept, dialogues, dropped = [], [], cleaned.dropped
        photos = Counter(copied=0, left_out=0)
        for thread in cleaned.threads:
            reason, is_dialogue = reason_to_drop(thread.answer, names), len(thread.turns) > 2
            if is_dialogue or not reason:
                thread = with_photos(thread, photo_folders, out, photos)
            if is_dialogue:
                dialogues.append(thread)
            if reason:
                dropped.append(Dropped(thread.id, reason))
            else:
                kept.append(thread)
        files.write_rows(
            out / files.CLEANED, (files.mmst_row(t) | {"title": t.title} for t in kept)
        )
        files.write_rows(out / files.DIALOGUES, (thread.as_record() for thread in dialogues))
        later = ModelSteps(kept, out, labelling, scrubber, dropped).run(book) if labelling else {}
        summary = {
            "format_version": files.FORMAT_VERSION,
            "kind": "curate",
            "read": cleaned.read,
            "kept": cleaned.read - len(dropped),
            "dropped": files.write_dropped(out, dropped),
            "failed": sum(row.reason == "model_failed" for row in dropped),
            "dialogues": len(dialogues),
            "photos": dict(photos),
        } | later
        write_json(out / files.SUMMARY, summary)
    return summary
