"""MMST and MMMT rows as what a bare model is asked in an evaluation, and what it should reply."""

from dataclasses import dataclass
from pathlib import Path

from eval.benchmarks.mmmt_bare import bare_prompt, gold_reply
from eval.benchmarks.mmmt_data import Dialogue, Row, read_mmmt
from eval.benchmarks.mmst_data import Reading, gardeners_words, read_mmst
from eval.benchmarks.name_match import entity_keys, listed_names
from eval.benchmarks.parquet import data_files, is_parquet, read_parquet
from eval.benchmarks.photo_files import find_photo, photo_folders
from eval.benchmarks.single_turn import Item
from retrieval.records import read_records


@dataclass(frozen=True)
class Example:
    source: str  # its file and row
    id: str
    asked: str | Dialogue
    answer: str
    photos: tuple[Path, ...] = ()
    lost_photos: int = 0
    identifies: bool = False
    entity: tuple[str, ...] = ()  # its name and scientific name, normalised
    names: tuple[str, ...] = ()  # those that count in an answer

    @property
    def task(self) -> str:
        return "mmst" if isinstance(self.asked, str) else "mmmt"

    @property
    def question(self) -> str:
        if isinstance(self.asked, str):
            return self.asked
        return bare_prompt(self.asked, unavailable_photos=self.lost_photos).user

    @property
    def opening(self) -> str:
        """The gardener's first message, by which a conversation is known again."""
        if isinstance(self.asked, str):
            return gardeners_words(self.asked)
        return self.asked.messages[0].text

    @property
    def is_blind(self) -> bool:
        """An MMST answer describes the photos; without them it would teach making things up."""
        return self.task == "mmst" and self.lost_photos > 0 and not self.photos


def read_examples(
    paths: list[Path], split: str, photos: Path | None, scratch: Path
) -> list[Example]:
    """Of a folder of Parquet shards, those of `split`. Their photos are unpacked in `scratch`."""
    examples: list[Example] = []
    for path in paths:
        # The reference repository keeps its samples' photos beside their folder.
        folders = photo_folders(path, None, "../sample_images")
        folders = photo_folders(path, photos) + folders if photos else folders
        for file in data_files(path, split):
            unpacked = scratch / f"{split}-{len(examples)}"
            if _is_multi_turn(file):
                rows = read_mmmt(file, scratch=unpacked)
                examples += [_from_mmmt(f"{file}, row {row.row}", row, folders) for row in rows]
            else:
                items = read_mmst([file], Reading(folders), unpacked)
                examples += [_from_mmst(f"{file}, row {n}", item) for n, item in items.items()]
    return examples


def _is_multi_turn(file: Path) -> bool:
    first = next(iter(read_parquet(file, [0]) if is_parquet(file) else read_records(file)), {})
    return any(name.strip().lower() in ("dialog_context", "conversations") for name in first)


def _from_mmmt(source: str, row: Row, folders: list[Path]) -> Example:
    found = tuple(path for name in row.dialogue.images if (path := find_photo(name, folders)))
    answer = gold_reply(row) if row.decision and row.utterance else ""
    lost = len(row.dialogue.images) - len(found)
    return Example(source, row.id, row.dialogue, answer, found, lost)


def _from_mmst(source: str, item: Item) -> Example:
    gold = item.gold
    own = gold["entity_name"], gold["entity_scientific_name"]
    return Example(
        source=source,
        id=gold["id"],
        asked=item.turn.text,
        answer=gold["expert_answer"],
        photos=tuple(item.turn.photos),
        lost_photos=item.turn.unavailable_photos,
        identifies=gold["split"] == "identification",
        entity=tuple(sorted(entity_keys(*own))),
        names=tuple(listed_names(*own, gold["entity_common_names"])),
    )
