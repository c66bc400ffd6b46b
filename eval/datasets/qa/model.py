"""The recipe of a run, and the pairs of question and answer that it makes."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

Stage = Literal["persona", "multihop", "rerank", "verify", "merge", "images", "descriptions"]


@dataclass(frozen=True)
class Recipe:
    seeds: int = 100
    per_seed: int = 2
    depth: int = 2
    without: frozenset[Stage] = frozenset()

    def has(self, stage: Stage) -> bool:
        return stage not in self.without


class Scores(BaseModel):
    faithfulness: float
    relevance: float
    difficulty: float
    reasoning_hops: int
    visual_grounding: float | None  # None where its context has no picture


class Pair(BaseModel):
    question: str
    answer: str
    context: list[int]  # the passages that it was written from
    hops: list[int]  # those of them that its answer needs
    merged_from: int = 1
    scores: Scores | None = None
