"""Put the passages that a search has gathered in order."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from retrieval.handbook.names import NameFinder, name_key
from retrieval.library.model import Hit, Method, Query, Stored, Suspect
from retrieval.places import find_place
from retrieval.words import plain

POOLED, FULL_SHEET = 12, 20  # passages that count, so that a manual does not win by its size
_COUNTY = re.compile(r"\w+ county")  # Orange County is no fruit
_place = lru_cache(maxsize=1000)(find_place)


@dataclass(frozen=True)
class Topics:
    """The handbook's entries that a title names."""

    causes: frozenset[str]
    plants: frozenset[str]


@lru_cache(maxsize=20_000)
def topics_of(title: str, names: NameFinder) -> Topics:
    mentions = names.find(_COUNTY.sub("county", plain(title)))
    return Topics(
        causes=frozenset(id for m in mentions if m.kind == "cause" for id in m.ids),
        plants=frozenset(id for m in mentions if m.kind == "plant" for id in m.ids),
    )


def is_about(title: str, suspect: Suspect, names: NameFinder) -> bool:
    if suspect.id:
        return suspect.id in topics_of(title, names).causes
    return any(key in name_key(title) for name in suspect.names if (key := name_key(name)))


def locality(passage: Stored, query: Query) -> int:
    """1 for the gardener's own state or the office's own document, -1 for another state, or 0."""
    theirs, ours = _place(passage.state or ""), _place(query.state or "")
    if theirs and ours:
        return 1 if theirs == ours else -1
    return int(bool(query.office) and plain(passage.publisher or "") == plain(query.office or ""))


def rank(hits: Sequence[Hit], query: Query, method: Method, names: NameFinder) -> list[Hit]:
    """Best first. A document's best passage has the document's score, and its others trail it
    by as much as they did before."""
    by_document: dict[int, list[Hit]] = defaultdict(list)
    for hit in sorted(hits, key=lambda hit: -hit.score):
        by_document[hit.passage.document].append(hit)
    scores = {id: _own_score(its, query, method, names) for id, its in by_document.items()}
    lifts: dict[int, float] = defaultdict(float)
    order = sorted(scores, key=lambda id: -scores[id])
    for suspect in query.suspects:
        about = [id for id in order if is_about(by_document[id][0].passage.title, suspect, names)]
        # Halved for each further sheet, so that the first results cover several causes.
        for place, id in enumerate(about):
            lifts[id] = max(lifts[id], method.suspects * math.sqrt(suspect.probability) / 2**place)
    ranked = [
        replace(hit, score=scores[id] + lifts[id] - (its[0].score - hit.score))
        for id, its in by_document.items()
        for hit in its
    ]
    return sorted(ranked, key=lambda hit: -hit.score)


def _own_score(hits: list[Hit], query: Query, method: Method, names: NameFinder) -> float:
    score, passage = hits[0].score, hits[0].passage
    if method.pooling:
        votes = sum(math.exp((hit.score - score) / method.pooling) for hit in hits[:POOLED])
        score += method.pooling * math.log(votes)
    score += method.length * math.log(min(hits[0].siblings, FULL_SHEET))
    if query.plants and (plants := topics_of(passage.title, names).plants):
        if plants.isdisjoint(query.plants):
            score -= method.plants / 2
        elif query.plants.keys() & set(names.plants_named(passage.title.partition(",")[0])):
            score += method.plants
    return score + method.state * locality(passage, query)
