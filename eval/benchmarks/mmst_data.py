"""MIRAGE-MMST rows, from the reference JSON or the Hugging Face data set's Parquet files."""

import re
from dataclasses import dataclass
from pathlib import Path

from eval.benchmarks.fields import Record, optional, photos_of, place_of, required, texts
from eval.benchmarks.photo_files import find_photo
from eval.benchmarks.rows import read_rows
from eval.benchmarks.single_turn import Item, one_off
from eval.runner.selection import Selection

SPLITS = {
    "Plant Identification": "identification",
    "Insect and Pest Identification": "identification",
    "Plant Disease Identification": "identification",
    "Plant Care and Gardening Guidance": "management",
    "Plant Disease Management": "management",
    "Insect and Pest Management": "management",
    "Weeds/Invasive Plants Management": "management",
}
METADATA = ("meta_data_state", "meta_data_county", "meta_data_asked_time")
_CATEGORIES = {category.lower(): category for category in SPLITS}
_CONTEXT = re.compile(
    r"(?<!\s)\s*+\(asked\s++at\s++([^,()]*+),?((?:[^()]|\([^()]*+\))*+)\)\s*+$", re.I
)
_FORMAT_INSTRUCTION = re.compile(r"\APlease\s+answer\s+the\s+following\b.*?\sUser:\s*", re.I | re.S)


@dataclass(frozen=True)
class Reading:
    """How rows become questions."""

    photo_folders: list[Path]
    metadata: bool = True
    format_instruction: bool = True


def read_mmst(
    files: list[Path], reading: Reading, scratch: Path | None, selection: Selection | None = None
) -> dict[int, Item]:
    """By position. Embedded photos are unpacked into `scratch`."""
    return read_rows(files, lambda record: mmst_item(record, reading), selection, scratch)


def gardeners_words(question: str) -> str:
    """The question without what the benchmark put before and after it."""
    return _CONTEXT.sub("", _FORMAT_INSTRUCTION.sub("", question))


def mmst_item(record: Record, reading: Reading) -> Item:
    question = required(record, "question")
    place = place_of(record, "meta_data_county", "meta_data_state")
    date = optional(record, "meta_data_asked_time")
    if context := _CONTEXT.search(question):
        place, date = place or context[2].strip(), date or context[1]
    if not reading.metadata:
        question, place, date = _CONTEXT.sub("", question), "", ""
    text = question if reading.format_instruction else _FORMAT_INSTRUCTION.sub("", question)
    category = " ".join(optional(record, "category").split()) or "Uncategorized"
    category = _CATEGORIES.get(category.lower(), category)
    gold = {
        "id": required(record, "id"),
        "set": "contextual" if context else "standard",
        "split": SPLITS.get(category, "other"),
        "category": category,
        "question": question,
        "expert_answer": required(record, "answer"),
        "entity_type": optional(record, "entity_type"),
        "entity_name": optional(record, "entity_name"),
        "entity_scientific_name": optional(record, "entity_scientific_name"),
        "entity_common_names": texts(record, "entity_common_names"),
        "images": [photo for photo in photos_of(record) if isinstance(photo, str)],
        **{name: optional(record, name) for name in METADATA},
    }
    photos = [find_photo(photo, reading.photo_folders) for photo in photos_of(record)]
    return Item(one_off(text, photos, place, date), gold)
