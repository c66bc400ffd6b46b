"""Search outside a conversation, reading the query as a turn would read it."""

import math
from dataclasses import dataclass
from typing import Literal

from agent.findings import Brief
from agent.policy import clues
from agent.policy.weights import load_weights
from agent.reading.tracker import Tracker
from agent.resources import load_knowledge, load_library
from agent.settings import Settings
from agent.state import Conversation, Message
from agent.steps.consult import query_for
from agent.steps.intake import MAX_CHARACTERS
from agent.steps.retrieve import gather_evidence
from agent.steps.weigh import weigh_causes
from retrieval.errors import InputError
from retrieval.handbook.schema import Entry
from retrieval.index.keywords import terms
from retrieval.library.model import FOR_DOCUMENTS, Hit, Query
from retrieval.library.ranking import is_about

FAINT = 0.25  # a cosine that unrelated texts reach
WORTH_SHOWING = 0.05  # a cause's probability


@dataclass(frozen=True)
class Result:
    kind: Literal["document", "handbook"]
    title: str
    url: str | None
    text: str
    score: float
    heading: str = ""
    page: int | None = None
    publisher: str | None = None
    state: str | None = None
    date: str | None = None
    source: str | None = None
    model_written: bool = False  # as for a citation


class Lookup:
    def __init__(self, settings: Settings) -> None:
        self._knowledge = load_knowledge(settings)
        self._tracker = Tracker(self._knowledge)
        self._ranker = load_weights("ranker", clues.FEATURE_VERSION, settings.home)
        self._office = settings.office_name
        self.library = load_library(settings, self._knowledge)

    def query(self, text: str, place: str | None = None) -> Query:
        return query_for(self._brief(text, place), text, self._knowledge, self._office)

    def search(self, text: str, count: int, place: str | None, handbook: bool) -> list[Result]:
        """One result for each document or entry, best first, and none that is unrelated."""
        brief = self._brief(text, place)
        query = query_for(brief, text, self._knowledge, self._office)
        hits = [hit for hit in self.library.search(query, 2 * count) if self._related(hit, query)]
        results = [*map(_document, hits), *(self._entries(brief, text) if handbook else [])]
        return sorted(results, key=lambda result: -result.score)[:count]

    def _brief(self, text: str, place: str | None) -> Brief:
        if not text.strip() or len(text) > MAX_CHARACTERS:
            raise InputError(f"a query must have between 1 and {MAX_CHARACTERS:,} characters")
        conversation = Conversation(messages=[Message(role="gardener", text=text)], place=place)
        self._tracker.catch_up(conversation)
        evidence = gather_evidence(conversation, self._knowledge)
        weighing = weigh_causes(conversation, evidence, self._ranker, self._knowledge)
        return Brief(conversation, evidence, weighing)

    def _related(self, hit: Hit, query: Query) -> bool:
        passage, words = hit.passage, {term for term in terms(query.text) if " " not in term}
        held = terms(f"{passage.title} {passage.heading} {passage.question} {passage.text}")
        likely = [suspect for suspect in query.suspects if suspect.probability >= WORTH_SHOWING]
        return (
            hit.closeness >= FAINT
            or 2 * len(words & set(held)) > len(words)
            or any(is_about(passage.title, suspect, self._knowledge.names) for suspect in likely)
        )

    def _entries(self, brief: Brief, text: str) -> list[Result]:
        """Scored as a document with the entry's text would be."""
        evidence, causes = brief.evidence, self._knowledge.book.causes
        found: list[tuple[Entry, str, float]] = [
            (causes[c.id], causes[c.id].summary, c.probability)
            for c in brief.weighing.candidates
            if c.id and c.probability >= WORTH_SHOWING
        ]
        guides = self._knowledge.notes.from_guides([text], "", evidence.plant)
        found += [(n.entry, n.text, 0.0) for n in evidence.plant_notes + guides if n.is_related]
        found += [(evidence.plant, evidence.plant.looks, 0.0)] if evidence.plant else []
        wording = [f"{entry.name}\n{said}" for entry, said, _ in found]
        query, *vectors = self._knowledge.encoder.encode([text, *wording])
        results: dict[str, Result] = {}
        for (entry, said, probability), vector in zip(found, vectors, strict=True):
            score = float(vector @ query) + FOR_DOCUMENTS.suspects * math.sqrt(probability)
            title = entry.name[0].upper() + entry.name[1:]
            url = entry.source.url if entry.source else None
            shipped = entry.id not in self._knowledge.book.own
            result = Result("handbook", title, url, said, round(score, 4), model_written=shipped)
            results.setdefault(entry.id, result)
        return list(results.values())


def _document(hit: Hit) -> Result:
    p = hit.passage
    where = (p.heading, p.page, p.publisher, p.state, p.date, p.source)
    return Result("document", p.title, p.url, p.text, round(hit.score, 4), *where, p.is_described)
