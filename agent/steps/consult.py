"""Look in the office's library for passages that bear on the case."""

from agent.findings import Brief
from retrieval.handbook.names import names_of
from retrieval.knowledge import Knowledge
from retrieval.library.model import Query, Suspect


def query_for(brief: Brief, text: str, knowledge: Knowledge) -> Query:
    """The gardener's words, with the plant and the causes that they point to."""
    book, plant = knowledge.book, brief.evidence.plant
    suspects = [
        Suspect(c.id, names_of(book.causes[c.id]) if c.id else [c.name], c.probability)
        for c in brief.weighing.candidates
    ]
    named = [book.plants[id] for id in brief.conversation.case.refs("plant") if id in book.plants]
    plants = {wider.id for its in [*named, plant] if its for wider in book.lineage(its)}
    return Query(text, brief.conversation.place, suspects, frozenset(plants))
