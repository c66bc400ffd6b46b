"""`data make-mmmt`, top to bottom."""

from collections import Counter
from pathlib import Path
from typing import Any

from eval.datasets.asking import Asker
from eval.datasets.curation import files
from eval.datasets.curation.archive import Dropped, Thread, read_archive
from eval.datasets.curation.cleaning import Cleaned, clean_archive, with_photos
from eval.datasets.curation.model_steps import PHOTOS_SHOWN
from eval.datasets.curation.privacy.lexicon import Lexicon
from eval.datasets.curation.privacy.scrubber import Scrubber
from eval.datasets.curation.splitting import Unit, choose_benchmark
from eval.datasets.mmmt_tasks.cuts import Cut, TaskLabels, chat_row, cuts_of, decomp_row, direct_row
from eval.runner.run import Result, fingerprint, locked, run_rows
from retrieval.errors import InputError
from retrieval.handbook.book import Handbook
from retrieval.records import parse_json, read_text, write_json
from retrieval.words import opening_words

_FORMS = {
    "direct_train": direct_row,
    "direct_test": direct_row,
    "decomp_train": decomp_row,
    "decomp_test": decomp_row,
    "chat_train": chat_row,
}


def make_tasks(
    source: Path, photo_folders: list[Path], out: Path, book: Handbook, ask: Asker, workers: int
) -> dict[str, Any]:
    """`source` is an archive, or the folder that `data curate` wrote."""
    source = (
        source.parent if source.name == files.DIALOGUES and _is_curated(source.parent) else source
    )
    scrubber = Scrubber(Lexicon(book))
    cleaned = _curated(source) if source.is_dir() else clean_archive([source], scrubber)
    dialogues = [thread for thread in cleaned.threads if cuts_of(thread)]
    if not dialogues:
        raise _no_dialogue(source)
    dropped = cleaned.dropped + [
        Dropped(t.id, "single_turn") for t in cleaned.threads if not cuts_of(t)
    ]
    with locked(out):
        archive = source / files.DIALOGUES if source.is_dir() else source
        files.begin(out, "make-mmmt", [archive], ask)
        photos = Counter(copied=0, left_out=0)
        dialogues = [with_photos(thread, photo_folders, out, photos) for thread in dialogues]
        cuts = [cut for thread in dialogues for cut in cuts_of(thread)]

        def work(row: int) -> Result:
            shown = [(out / name).read_bytes() for name in cuts[row].thread.photos[:PHOTOS_SHOWN]]
            labels = ask(TaskLabels, "curate/task", shown, cut=cuts[row])
            return labels.model_dump() | {"utterance": scrubber.without_contacts(labels.utterance)}

        manifest = ask.manifest("curate/task")
        manifest["threads"] = fingerprint([thread.as_record() for thread in dialogues])
        results = run_rows(
            out / "steps" / "tasks", manifest, len(cuts), work, workers, "results", "Tasks"
        )
        tasks = [
            (cuts[r["row"]], TaskLabels.model_validate(r)) for r in results if "error" not in r
        ]
        dropped += [Dropped(cuts[r["row"]].id, "model_failed") for r in results if "error" in r]
        marks = {"labels": "model-labelled", "labelled_by": ask.model}
        sides = _split(tasks, ask.seed, _sides_taken(source))
        for name, form in _FORMS.items():
            side = sides[name.partition("_")[2]]
            files.write_rows(out / f"{name}.json", (form(*task) | marks for task in side))
        summary = {
            "format_version": files.FORMAT_VERSION,
            "kind": "make-mmmt",
            "read": cleaned.read,
            "dialogues": len(dialogues),
            "tasks": len(tasks),
            "dropped": files.write_dropped(out, dropped),
            "failed": len(cuts) - len(tasks),
            "decisions": dict(sorted(Counter(labels.decision for _, labels in tasks).items())),
            "splits": {name: len(side) for name, side in sides.items()},
            "photos": dict(photos),
            "labels": "model-labelled",
            "model": ask.model,
            "seed": ask.seed,
        }
        write_json(out / files.SUMMARY, summary)
    return summary


def _split(
    tasks: list[tuple[Cut, TaskLabels]], seed: int, settled: dict[str, bool]
) -> dict[str, list[tuple[Cut, TaskLabels]]]:
    """By thread, and stratified by each thread's first decision."""
    units = {
        cut.thread.id: Unit(cut.thread.id, (labels.decision,), "", opening_words(cut.seen[0].text))
        for cut, labels in reversed(tasks)
    }
    test = choose_benchmark(list(units.values()), seed, settled)
    return {
        "train": [task for task in tasks if task[0].thread.id not in test],
        "test": [task for task in tasks if task[0].thread.id in test],
    }


def _is_curated(folder: Path) -> bool:
    return (folder / files.SUMMARY).is_file() and files.read_summary(folder).get("kind") == "curate"


def _curated(folder: Path) -> Cleaned:
    if not _is_curated(folder):
        raise InputError(f"{folder}: is not a folder that `data curate` has finished")
    if not files.read_summary(folder).get("dialogues"):
        raise _no_dialogue(folder)
    threads = [row for row in read_archive(folder / files.DIALOGUES) if isinstance(row, Thread)]
    return Cleaned(len(threads), threads)


def _sides_taken(source: Path) -> dict[str, bool]:
    """A thread stays on the side that `data curate` gave it, since one model is tuned on both."""
    sides: dict[str, bool] = {}
    for name in files.SPLIT_FILES:
        if (path := source / f"{name}.json").is_file():
            try:
                rows = parse_json(read_text(path), str(path))
                sides |= {row["id"]: name != files.TRAIN for row in rows}
            except (KeyError, TypeError) as error:
                raise InputError(f"{path}: is not as `data curate` wrote it") from error
    return sides


def _no_dialogue(source: Path) -> InputError:
    return InputError(f"{source}: in no thread does the asker write again after a reply")
