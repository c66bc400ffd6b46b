"""How well the library's search finds the documents that labelled questions need."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from agent.lookup import Lookup
from eval.benchmarks.overlap import Taken
from eval.runner.subject import hide_rows
from eval.stats.intervals import mean_interval
from retrieval.errors import InputError, first_fault
from retrieval.library.model import FOR_DOCUMENTS, Method, Stored
from retrieval.library.upkeep import list_documents
from retrieval.progress import progress_bar
from retrieval.records import read_records

DEPTH = 10
CUTS = (1, 3, 5, DEPTH)
FULL = FOR_DOCUMENTS
_MEANING = Method(keywords=0, pooling=0, length=0, suspects=0, plants=0, state=0)
ABLATION = {
    "keywords_alone": replace(_MEANING, meaning=0, keywords=1),
    "meaning_alone": _MEANING,
    "without_keywords": replace(FULL, keywords=0),
    "without_pooling": replace(FULL, pooling=0),
    "without_length": replace(FULL, length=0),
    "without_likely_causes": replace(FULL, suspects=0),
    "without_plant_names": replace(FULL, plants=0),
}


class Wanted(BaseModel):
    url: str | None = None
    title: str | None = None

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if not (self.url or self.title):
            raise ValueError("needs a url or a title")
        return self

    @property
    def key(self) -> tuple[str, str]:
        return ("url", _address(self.url)) if self.url else ("title", self.title or "")


class Case(BaseModel):
    """Any one of `urls` answers the question, but it takes all of `hops`."""

    question: str = Field(pattern=r"\S")
    id: str | int = ""
    urls: list[str] = []
    hops: list[Wanted] = []
    place: str | None = None
    model_generated: bool = False

    @model_validator(mode="after")
    def _is_labelled(self) -> Self:
        if not (any(self.urls) or self.hops):
            raise ValueError("needs `urls` or `hops`")
        return self

    @property
    def wanted(self) -> set[tuple[str, str]]:
        return {one.key for one in self.hops or [Wanted(url=url) for url in self.urls if url]}


@dataclass(frozen=True)
class Outcome:
    ranks: list[int]  # from 1, of each wanted document that was found
    wanted: int
    needs_all: bool

    def hit(self, cut: int) -> bool:
        return any(rank <= cut for rank in self.ranks)

    @property
    def ndcg(self) -> float:
        ideal = range(1, min(self.wanted, DEPTH) + 1)
        return sum(map(_discount, set(self.ranks))) / sum(map(_discount, ideal))


def read_cases(path: Path) -> list[Case]:
    cases = []
    for row, record in enumerate(read_records(path)):
        try:
            cases.append(Case.model_validate(record))
        except ValidationError as error:
            raise InputError(f"{path}, row {row}: {first_fault(error)}") from error
    return cases


def score_retrieval(lookup: Lookup, cases: Sequence[Case], ablation: bool) -> dict[str, Any]:
    library = lookup.library
    if library.is_empty():
        raise InputError("the library is empty; add the documents with `plantclinic kb add`")
    hide_rows(library, Taken((str(case.id), case.question) for case in cases))
    methods = {"full": FULL} | (ABLATION if ablation else {})
    outcomes: dict[str, list[Outcome]] = {name: [] for name in methods}
    with progress_bar("Questions", len(cases)) as advance:
        for case in cases:
            query = lookup.query(case.question, case.place)
            for name, method in methods.items():
                hits = library.search(query, DEPTH, method=method)
                outcomes[name].append(judge(case, [hit.passage for hit in hits]))
            advance(1)
    held = {key for d in list_documents(library.folder) for key in _keys(d["url"], d["title"])}
    full = outcomes.pop("full")
    return {
        "n": len(cases),
        "model_generated": sum(case.model_generated for case in cases),
        "not_in_library": sum(not case.wanted & held for case in cases),
        **summarize(full),
        "hit_at_3_ci95": mean_interval([outcome.hit(3) for outcome in full], scale=(0, 1)),
        "ablation": {name: summarize(its) for name, its in outcomes.items()},
        "library": library.digest(),
    }


def judge(case: Case, found: Sequence[Stored]) -> Outcome:
    ranks: dict[tuple[str, str], int] = {}
    for rank, passage in enumerate(found, 1):
        for key in case.wanted & _keys(passage.url, passage.title):
            ranks.setdefault(key, rank)
    return Outcome(sorted(ranks.values()), len(case.wanted), bool(case.hops))


def summarize(outcomes: Sequence[Outcome]) -> dict[str, float | None]:
    """All at a depth of ten. `all_hops_recall` is of the questions that list hops."""
    whole = [len(o.ranks) == o.wanted for o in outcomes if o.needs_all]
    scores = {
        **{f"hit_at_{cut}": fmean(o.hit(cut) for o in outcomes) for cut in CUTS},
        "mrr": fmean(1 / o.ranks[0] if o.ranks else 0 for o in outcomes),
        "ndcg": fmean(o.ndcg for o in outcomes),
        "all_hops_recall": fmean(whole) if whole else None,
    }
    return {name: score and round(score, 4) for name, score in scores.items()}


def _keys(url: str | None, title: str | None) -> set[tuple[str, str]]:
    return {("url", _address(url or "")), ("title", title or "")}


def _address(url: str) -> str:
    return url.strip().split("://")[-1].removeprefix("www.").rstrip("/")


def _discount(rank: int) -> float:
    return 1 / math.log2(rank + 1)
