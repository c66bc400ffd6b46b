"""What is asked of the library, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from retrieval.documents.model import Kind
from retrieval.encoders import Vectors


@dataclass(frozen=True)
class Stored:
    """A passage, with what is known of its document. Ids follow the order of reading."""

    id: int
    document: int
    kind: Kind
    heading: str
    page: int | None
    text: str
    title: str
    url: str | None
    publisher: str | None
    state: str | None
    date: str | None
    question: str  # what a past answer replied to
    record: str  # the document's id in its file
    source: str

    @property
    def is_described(self) -> bool:
        """Whether the text is a model's account of a picture, and not the publisher's own."""
        return self.kind in ("figure", "scan")


@dataclass(frozen=True)
class Suspect:
    """A cause that the gardener may be describing."""

    id: str | None  # the handbook's
    names: Sequence[str]
    probability: float


@dataclass(frozen=True)
class Query:
    text: str
    state: str | None = None  # the gardener's, in any form that `find_place` reads
    suspects: Sequence[Suspect] = ()
    plants: Mapping[str, Sequence[str]] = field(default_factory=dict)  # handbook id: its names
    office: str | None = None  # what it published is local too


@dataclass(frozen=True)
class Method:
    """The parts of the ranking, as weights beside a cosine's 1. An ablation sets one to 0."""

    meaning: float = 1.0
    keywords: float = 0.05  # for the best BM25 score, and more for the rare passage with every word
    pooling: float = 0.04  # the temperature of a soft maximum over a document's passages
    length: float = 0.03  # for the logarithm of its passages: a full sheet before a stub
    suspects: float = 0.55  # for a title that names a certain cause
    plants: float = 0.2  # for the plant's own page; half of that against a sheet on another plant
    state: float = 0.08


FOR_DOCUMENTS = Method()
FOR_PASSAGES = Method(pooling=0, length=0, plants=0)  # where the words to quote are wanted


@dataclass(frozen=True)
class Hit:
    passage: Stored
    score: float  # for ordering only
    closeness: float  # the cosine of the passage and the query's text
    vector: Vectors = field(repr=False, compare=False)
    siblings: int = 1  # the passages of its document
