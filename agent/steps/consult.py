"""Look in the office's library for passages that bear on the case."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from agent.findings import Brief, Excerpt, Role
from agent.policy.need import Need, read_need
from agent.policy.relevance import Measure
from agent.policy.roles import RELATED, REMEDY, Casting
from retrieval.handbook.names import names_of
from retrieval.knowledge import Knowledge
from retrieval.library.library import Library
from retrieval.library.model import Hit, Query, Suspect
from retrieval.words import plain

SEARCHED, WEIGHED, OF_A_DOCUMENT = 30, 5, 2  # passages
LONGEST_SHEET = 200  # passages looked through for its advice
TO_THE_POINT = 0.7  # the fit at which a passage of advice beats the opening of that advice
_STILL_CONSULTS = {"pesticide_safety", "toxicity"}  # other dangers leave no room


def consult_library(brief: Brief, library: Library, knowledge: Knowledge) -> list[Excerpt]:
    """Best first. One with no role is only related: a model may use it, but it is not quoted."""
    case = brief.conversation.case
    if case.act == "thanks" or case.not_english or set(case.dangers) - _STILL_CONSULTS:
        return []
    if not (size := library.size()) or not (need := read_need(brief)):
        return []
    words = [need.request, need.account, *(case.view.search_terms if case.view else [])]
    query = query_for(brief, " ".join(dict.fromkeys(words)), knowledge)
    measure = Measure(brief, need.request, need.account, frozenset(query.plants), knowledge)
    casting = Casting(need, query, measure, knowledge.names, size)
    excerpts = []
    with library.reading():  # one moment's library, whatever is removed meanwhile
        passages = [hit.passage for hit in _spread(library.search(query, SEARCHED, False))]
        vectors = library.vectors([passage.id for passage in passages])
    for passage, vector in zip(passages, vectors, strict=True):
        if excerpt := measure.excerpt(passage, vector):
            role = casting.role(excerpt)
            excerpts += [replace(excerpt, role=role)] if role or excerpt.fit >= RELATED else []
    excerpts.sort(key=_merit, reverse=True)
    if excerpts and (advice := _advice(excerpts[0], need, measure, library)):
        first, others = excerpts[0], [e for e in excerpts[1:] if e.passage != advice.passage]
        alone = first.role == "cause" or (need.wants_remedy and first.role != "lookalike")
        alone = alone or first.passage == advice.passage
        excerpts = [advice, *others] if alone else [first, advice, *others]
    return [replace(excerpt, id=f"doc-{number}") for number, excerpt in enumerate(excerpts, 1)]


def query_for(brief: Brief, text: str, knowledge: Knowledge) -> Query:
    """The gardener's words, with the plant and the causes that they point to."""
    book, plant = knowledge.book, brief.evidence.plant
    suspects = [
        Suspect(c.id, names_of(book.causes[c.id]) if c.id else [c.name], c.probability)
        for c in brief.weighing.candidates
    ]
    named = [book.plants[id] for id in brief.conversation.case.refs("plant") if id in book.plants]
    plants = {p.id: names_of(p) for its in [*named, plant] if its for p in book.lineage(its)}
    return Query(text, brief.conversation.place, suspects, plants)


def _spread(hits: list[Hit]) -> list[Hit]:
    seen: Counter[int] = Counter()
    kept = []
    for hit in hits:
        seen[hit.passage.document] += 1
        kept += [hit] if seen[hit.passage.document] <= OF_A_DOCUMENT else []
    return kept[:WEIGHED]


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
    sheet = library.passages(library.passage_ids(best.passage.document)[:LONGEST_SHEET])
    openings = (measure.opening(p) for p in sheet if REMEDY.search(plain(p.heading)))
    advice = next(filter(None, openings), None)
    return advice and replace(advice, role=best.role, fit=best.fit)
