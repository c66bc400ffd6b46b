"""A model's labels for one question and answer: category, entity, and place or time."""

from typing import Literal

from pydantic import BaseModel, Field, field_validator

from eval.benchmarks.mmst_data import SPLITS
from eval.datasets.asking import Asker
from eval.datasets.curation.archive import Thread
from retrieval.handbook.names import name_key

OTHERS = "Others"
CATEGORIES = [*SPLITS, OTHERS]
_NO_NAME = {"", "none", "null", "n/a", "na", "unknown", "not applicable"}


class Labels(BaseModel):
    reply: Literal["answers", "refers_elsewhere", "asks_for_more", "unsure", "cannot_help"]
    category: str = Field(json_schema_extra={"enum": [*CATEGORIES]})
    entity: str
    scientific_name: str
    depends_on_place: bool
    depends_on_time: bool

    @field_validator("category")
    @classmethod
    def _a_known_category(cls, category: str) -> str:
        for known in CATEGORIES:
            if name_key(known) == name_key(category.replace("&", "and")):
                return known
        raise ValueError("not one of the categories")

    @field_validator("entity", "scientific_name", mode="before")
    @classmethod
    def _a_name(cls, name: object) -> str:
        if not isinstance(name, str | None) or len(text := " ".join((name or "").split())) > 100:
            raise ValueError("not a name")
        return "" if text.lower() in _NO_NAME else text

    @property
    def entity_type(self) -> str:
        if "Disease" in self.category:
            return "plant disease"
        return "insect/pest" if "Pest" in self.category else "plant"

    @property
    def is_identification(self) -> bool:
        return SPLITS.get(self.category) == "identification"

    @property
    def is_contextual(self) -> bool:
        return self.depends_on_place or self.depends_on_time

    @property
    def reason_to_drop(self) -> str | None:
        if self.reply != "answers":
            return self.reply
        if self.category == OTHERS:
            return "other_category"
        return "no_entity" if self.is_identification and not self.entity else None


def label(thread: Thread, ask: Asker) -> Labels:
    labels = ask(Labels, "curate/label", thread=thread)
    # Models invent scientific names, and a judge would accept one as a right answer.
    if name_key(labels.scientific_name) not in name_key(f"{thread.question} {thread.answer}"):
        labels.scientific_name = ""
    return labels
