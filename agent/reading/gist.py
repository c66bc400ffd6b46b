"""The gist of a short message, by meaning: for wordings that no pattern foresaw."""

from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

import numpy as np
import yaml

from agent.state import Danger
from retrieval.encoders import Vectors
from retrieval.knowledge import Knowledge

LONGEST = 60  # words; a longer message has no single gist
CLOSE = 0.55
_DANGERS: tuple[Danger, ...] = ("person_exposed", "animal_exposed", "eating", "rate")


@dataclass(frozen=True)
class Gist:
    closeness: dict[str, float]

    def leads(self, gist: str, by: float, at_least: float = CLOSE) -> bool:
        others = max((score for name, score in self.closeness.items() if name != gist), default=0)
        return self.closeness.get(gist, -1) >= max(at_least, others + by)

    @property
    def dangers(self) -> list[Danger]:
        ordinary = self.closeness.get("garden", 0) + 0.1
        best = max(_DANGERS, key=lambda danger: self.closeness.get(danger, 0))
        return [best] if self.closeness.get(best, 0) >= max(CLOSE, ordinary) else []

    def is_off_topic(self, despite_clues: bool) -> bool:
        """It takes more to call a message off topic in mid-case, or when it has a garden word."""
        if despite_clues:
            return self.leads("off_topic", by=0.1, at_least=0.3)
        return (
            self.leads("off_topic", by=0.02, at_least=0)
            or max(self.closeness.values(), default=1) < 0.15
        )


class GistReader:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge

    @cached_property
    def _examples(self) -> dict[str, Vectors]:
        text = files("agent.reading").joinpath("gists.yaml").read_text(encoding="utf-8")
        said = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        vectors = self._knowledge.vectors([one for its in said.values() for one in its], "gists")
        ends = np.cumsum([len(its) for its in said.values()])
        return dict(zip(said, np.split(vectors, ends[:-1]), strict=True))

    def read(self, text: str, always: bool = False) -> Gist:
        if not text or (len(text.split()) > LONGEST and not always):
            return Gist({})
        vector = self._knowledge.encoder.encode([text])[0]
        return Gist({gist: float((said @ vector).max()) for gist, said in self._examples.items()})
