"""Look in the office's library for passages that bear on the case."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from agent.findings import Brief, Excerpt, Role
from agent.office import Office
from agent.policy.need import Need, read_need
from agent.policy.relevance import Measure
from agent.policy.roles import RELATED, REMEDY, Casting
from retrieval.encoders import Vectors
from retrieval.handbook.names import names_of
from retrieval.knowledge import Knowledge
from retrieval.library.library import Library
from retrieval.library.model import Hit, Query, Stored, Suspect
from retrieval.library.ranking import locality
from retrieval.words import plain

SEARCHED, WEIGHED, OF_A_DOCUMENT = 50, 6, 2  # passages
LOCAL = 0.15  # added to a cosine
LONGEST_SHEET = 200  # passages of it that are looked through
TO_THE_POINT = 0.7  # the fit at which a passage of advice beats the opening of that advice
_STILL_CONSULTS = {"pesticide_safety", "toxicity"}  # other dangers leave no room


def consult_library(
    brief: Brief, library: Library, knowledge: Knowledge, office: Office
) -> list[Excerpt]:
    """Best first. One with no role is only related: a model may use it, but it is not quoted."""
    case = brief.conversation.case
    if case.act == "thanks" or case.not_english or set(case.dangers) - _STILL_CONSULTS:
        return []
    if not (size := library.size()) or not (need := read_need(brief)):
        return []
    words = [need.request, need.account, *(case.view.search_terms if case.view else [])]
    query = query_for(brief, " ".join(dict.fromkeys(words)), knowledge, office.name)
    measure = Measure(brief, need.request, need.account, query, knowledge)
    hits = library.search(query, SEARCHED, per_document=False)
    local = sum(locality(hit.passage, query) > 0 for hit in hits) / max(len(hits), 1)
    casting = Casting(need, query, measure, knowledge.names, size, local)
    weighed = {hit.passage: hit.vector for hit in _worth_weighing(hits, query)}
    if need.seeks_a_cause:
        weighed = dict(_description(*pair, measure, library) for pair in weighed.items())
    excerpts = []
    for passage, vector in weighed.items():
        if excerpt := measure.excerpt(passage, vector):
            role = casting.role(excerpt)
            excerpt = replace(excerpt, beyond_chance=casting.beyond_chance(excerpt))
            excerpts += [replace(excerpt, role=role)] if role or excerpt.fit >= RELATED else []
    excerpts.sort(key=_merit, reverse=True)
    if excerpts and (advice := _advice(excerpts[0], need, measure, library)):
        first, others = excerpts[0], [e for e in excerpts[1:] if e.passage != advice.passage]
        alone = first.role == "cause" or (need.wants_remedy and first.role != "lookalike")
        alone = alone or first.passage == advice.passage
        excerpts = [advice, *others] if alone else [first, advice, *others]
    return [replace(excerpt, id=f"doc-{number}") for number, excerpt in enumerate(excerpts, 1)]


def query_for(brief: Brief, text: str, knowledge: Knowledge, office: str | None) -> Query:
    """The gardener's words, with the plant and the causes that they point to."""
    book, plant = knowledge.book, brief.evidence.plant
    suspects = [
        Suspect(c.id, names_of(book.causes[c.id]) if c.id else [c.name], c.probability)
        for c in brief.weighing.candidates
    ]
    named = [book.plants[id] for id in brief.conversation.case.refs("plant") if id in book.plants]
    plants = {p.id: names_of(p) for its in [*named, plant] if its for p in book.lineage(its)}
    return Query(text, brief.conversation.place, suspects, plants, office)


def _worth_weighing(hits: list[Hit], query: Query) -> list[Hit]:
    """The best, and the closest in wording: the handbook's guesses must not crowd out a sheet on
    what it lacks."""
    closest = sorted(hits, key=lambda hit: -hit.closeness - LOCAL * locality(hit.passage, query))
    seen: Counter[int] = Counter()
    kept = []
    for hit in dict.fromkeys(hit for pair in zip(hits, closest, strict=True) for hit in pair):
        seen[hit.passage.document] += 1
        kept += [hit] if seen[hit.passage.document] <= OF_A_DOCUMENT else []
    return kept[:WEIGHED]


def _description(
    passage: Stored, vector: Vectors, measure: Measure, library: Library
) -> tuple[Stored, Vectors]:
    """Where a sheet was found by its advice, its closest other passage tells whether it fits."""
    if not REMEDY.search(plain(passage.heading)):
        return passage, vector
    with library.reading():
        others = [p for p in _sheet(passage, library) if not REMEDY.search(plain(p.heading))]
        pairs = zip(others, library.vectors([other.id for other in others]), strict=True)
    return max(pairs, key=lambda pair: float(pair[1] @ measure.need), default=(passage, vector))


def _sheet(passage: Stored, library: Library) -> list[Stored]:
    return library.passages(library.passage_ids(passage.document)[:LONGEST_SHEET])


def _merit(excerpt: Excerpt) -> tuple[bool, bool, int, int, float]:
    """Of those that are sure to be of use, the gardener's own state's come first."""
    role = excerpt.role
    standing = -get_args(Role).index(role) if role else 0
    return bool(role), role != "closest", excerpt.locality, standing, excerpt.fit


def _advice(best: Excerpt, need: Need, measure: Measure, library: Library) -> Excerpt | None:
    """A sheet's account of a pest matches a gardener's best, but its advice is what they need."""
    follows_up = best.role == "answer" and need.wants_remedy and best.title in need.last_answer
    if best.role not in ("subject", "cause", "lookalike") and not follows_up:
        return None
    if best.role != "lookalike" and not need.seeks_a_cause:
        is_advice = REMEDY.search(plain(best.passage.heading))
        if (is_advice and best.fit >= TO_THE_POINT) or not need.wants_remedy:
            return None
    sheet = _sheet(best.passage, library)
    openings = (measure.opening(p) for p in sheet if REMEDY.search(plain(p.heading)))
    advice = next(filter(None, openings), None)
    return advice and replace(advice, role=best.role, fit=best.fit, is_advice=True)
