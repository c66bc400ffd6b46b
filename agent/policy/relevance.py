"""How well a passage fits what the gardener said, and which of its words to quote."""

import re

import numpy as np

from agent.findings import Brief, Excerpt
from agent.quoting import Sentence, header_of, quotable, quote_around
from retrieval.encoders import Vectors, unit
from retrieval.index.keywords import terms
from retrieval.knowledge import Knowledge
from retrieval.library.model import Query, Stored
from retrieval.library.ranking import locality, topics_of
from retrieval.words import cue_pattern, plain, singular
from retrieval.words import sentences as sentences_of

MOST_SENTENCES = 8
LONG_REQUEST = 40  # words
BESIDE_THE_PLANT = 0.38  # the cosine that must be left once the plant's name is taken away
SHARED_WORDS = 0.15  # added to the cosine if the passage has all the words of the request
# To the encoder, planting garlic and harvesting it are much the same.
_TASKS = [
    cue_pattern(cues)
    for cues in (
        "prun*|trim*|deadhead*|cut* ~ (back|down|off)",
        "fertiliz*|(lawn|plant) food|nitrogen|nutrients?|manure|feed (my|the|it|them)",
        "watering|irrigat*|(i|to|we) water|^water|water (it|them|my|the|deeply|in|once|every)",
        "harvest*|ripe*|pick|dig",
        "planting|planted|(i|to|we) (plant|start)|^plant|sow*|set|transplant*|in the ground",
        "mow*",
        "bloom*|blossom*|flowering|(to|not|never|\\w+n't) flower",
    )
]


class Measure:
    """Passages are compared a sentence at a time, since one sentence is often the whole answer."""

    def __init__(
        self, brief: Brief, request: str, account: str, query: Query, knowledge: Knowledge
    ) -> None:
        case = brief.conversation.case
        self._knowledge = knowledge
        self._query = query
        self._plants = set(query.plants)
        self._plant_name = case.plant_name
        self._no_pesticides = bool({"no chemicals", "organic only"} & set(case.refs("limit")))
        self._said = single_terms(f"{request} {account}")
        self._is_an_account = len(request.split()) > LONG_REQUEST
        self._asked = single_terms(request) - single_terms(case.plant_name or "")
        aim = re.sub(r"\b(?:after|before|since) \w+", "", plain(request))
        self._tasks = [task for task in _TASKS if task.search(aim)]
        asked, told = knowledge.encoder.encode([request, account])
        # "Should I cut it off?" means little without the story around it.
        self.need = unit(asked + told * (0.35 if case.answered else 0.7))
        self._vectors: dict[int, Vectors] = {}

    def excerpt(self, passage: Stored, vector: Vectors) -> Excerpt | None:
        sentences = quotable(passage, self._no_pesticides)
        if not sentences:
            return None
        if passage.question:  # what matters is that the question was the same
            vector = self._knowledge.encoder.encode([passage.question])[0]
            return self._excerpt(passage, sentences, 0, vector)
        shared = [-len(self._said & single_terms(sentence.text)) for sentence in sentences]
        rows = np.argsort(shared, kind="stable")[:MOST_SENTENCES]  # a table may be long
        if self._is_an_account:  # no one sentence answers it, and encoding them all is slow
            return self._excerpt(passage, sentences, int(rows[0]), vector)
        vectors = self._knowledge.encoder.encode([sentences[row].text for row in rows])
        # A stray heading is close to any question on its subject, and answers none.
        whole = [passage.kind == "table" or len(sentences[row].text.split()) > 4 for row in rows]
        worded = -np.array(shared)[rows] / max(len(self._said), 1)
        best = int(np.argmax(vectors @ self.need + SHARED_WORDS * worded + np.array(whole)))
        if whole[best] and vectors[best] @ self.need > vector @ self.need:
            vector = vectors[best]
        return self._excerpt(passage, sentences, int(rows[best]), vector)

    def opening(self, passage: Stored) -> Excerpt | None:
        sentences = quotable(passage, self._no_pesticides)
        return self._excerpt(passage, sentences, 0, 0 * self.need) if sentences else None

    def is_everyday(self, word: str) -> bool:
        """A title of one such word, as "Pruning" is, names nothing in particular."""
        return word.endswith("ing") or self._knowledge.encoder.knows(singular(word))

    def suits_the_plant(self, excerpt: Excerpt) -> bool:
        """Not if the passage is about other plants than theirs."""
        passage, names = excerpt.passage, self._knowledge.names
        headed = topics_of(f"{passage.title}, {passage.heading}", names).plants
        quoted = topics_of(excerpt.quote, names).plants
        if not self._plants or self._plants & (headed | quoted):
            return True
        return not (headed or (quoted and passage.kind == "table"))

    def names_their_plant(self, *texts: str) -> bool:
        name = single_terms(self._plant_name or "")  # it may be part of a pest's name
        return bool(name and name <= single_terms(" ".join(texts))) or any(
            self._plants & topics_of(text, self._knowledge.names).plants for text in texts
        )

    def is_on_another_task(self, excerpt: Excerpt) -> bool:
        passage = excerpt.passage
        texts = [passage.title, passage.heading, passage.question, header_of(passage)]
        texts += sentences_of(excerpt.quote)
        return bool(self._tasks) and not any(
            task.search(plain(text)) for task in self._tasks for text in texts
        )

    def is_more_than_the_plant(self, excerpt: Excerpt) -> bool:
        """Any sentence about elms is close to any question about an elm."""
        if not self._plant_name:
            return True
        plant = self._knowledge.encoder.encode([self._plant_name])[0]
        ours, theirs = (
            unit(vector - (vector @ plant) * plant)
            for vector in (self.need, self._vectors[excerpt.passage.id])
        )
        return bool(ours @ theirs >= BESIDE_THE_PLANT)

    def _excerpt(
        self, passage: Stored, sentences: list[Sentence], best: int, vector: Vectors
    ) -> Excerpt:
        self._vectors.setdefault(passage.id, vector)
        quote = quote_around(passage, sentences, best)
        held = single_terms(f"{passage.title} {passage.heading} {passage.question} {quote}")
        shared = len(self._asked & held) / max(len(self._asked), 1)
        return Excerpt(
            passage=passage,
            sentences=sentences,
            quote=quote,
            fit=float(vector @ self.need) + SHARED_WORDS * shared,
            locality=locality(passage, self._query),
        )


def single_terms(text: str) -> set[str]:
    return {term for term in terms(text) if " " not in term}
