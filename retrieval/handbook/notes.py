"""The handbook's answers to questions that are not "what is wrong?"."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from retrieval.encoders import Encoder, Vectors
from retrieval.handbook.book import Handbook
from retrieval.handbook.schema import CareTopic, Cause, Entry, Guide, Plant
from retrieval.handbook.wording import INDEX_VERSION
from retrieval.index.cache import cached_arrays
from retrieval.index.keywords import KeywordIndex, build_keywords, terms
from retrieval.index.vectors import VectorIndex, encode_cached
from retrieval.words import cue_pattern, plain, sentences

Aspect = Literal["actions", "timing", "prevention", "outlook", "confirm", "look_alikes", "summary"]

SAME_QUESTION, RELATED_QUESTION = 0.72, 0.5
MAX_REQUESTS = 4

_TOPICS: dict[CareTopic, str] = {
    "prune": "prun*|trim*|cut* ~ (back|down)|deadhead*|shear*|shap(e|ing)|pinch*|mow*",
    "bloom": "(not|never|\\w+n't|no|more|to|few|poor) (\\w+ )?(re)?(bloom*|flower*|fruit*|berries)",
    "propagate": "propagat*|cuttings?|divid*|split(ting)?|from seeds?|root(ing)? (a|it|them)",
    "winter": "(for|before|over|in|through|survive) (the )?winter|overwinter*|winteriz*|hardy",
    "feed": "fertiliz*|feed(ing)?|plant food",
    "water": "water(ing|ed)?|irrigat*",
    "site": "repot*|where|(much|need*|enough|full|in|of|what) (sun*|shade|light|soil)|soil (mix*|"
    "type|"
    "ph)|conditions|(best|good) (spot|place)",
}
_TOPIC_PATTERNS = {topic: cue_pattern(cues) for topic, cues in _TOPICS.items()}
_GENERAL_CARE = cue_pattern("care (for|of|tips)|look after|how (to|do i|do you|can i) grow")
_CROP_PATTERNS = {
    "when": cue_pattern(
        "(when|time|late|early) ~ (plant|sow|start|set out|transplant)*|(when|time)\\b.* (go|"
        "goes|put \\w+) (in|out)"
    ),
    "depth": cue_pattern("how deep*|depth|how (to|do i|should i) (plant|sow)"),
    "spacing": cue_pattern("spac(e|ing)|how (far|close)|apart|how (to|do i|should i) (plant|sow)"),
    "harvest": cue_pattern("harvest*|(to|i) pick|ripe|ready"),
}
_FILLER = "work really actually worth use using good idea heard read neighbor say swears buy"
_ASPECT_QUESTIONS: dict[Aspect, list[str]] = {
    "actions": [
        "What should I do about it?", "How do I treat it?", "How do I get rid of them?",
        "What can I spray?", "Is there an organic or natural option?", "What else can I try?",
    ],
    "timing": [
        "When should I do that?", "Is it too late to treat?", "When is the best time?",
        "Is it too late to spray now?", "How often, and for how long?",
    ],
    "prevention": ["How do I prevent it?", "How do I keep it from coming back next year?"],
    "outlook": [
        "Will it kill my plant?", "Is my tree going to die?", "Is it harmful?",
        "How serious is it?", "Will it recover?", "Should I be worried?",
    ],
    "confirm": ["How can I be sure?", "How do I check that this is it?", "Are you sure?"],
    "look_alikes": ["What else could it be?", "Could it be something else?"],
    "summary": ["What causes it?", "What is that exactly?", "Why did this happen?"],
}  # fmt: skip


@dataclass(frozen=True)
class Note:
    entry: Entry
    subject: str  # the question that it answers, or its topic
    text: str
    score: float  # how close that question is to the gardener's
    aspect: Aspect | None = None

    @property
    def is_close(self) -> bool:
        return self.score >= SAME_QUESTION

    @property
    def is_related(self) -> bool:
        return self.score >= RELATED_QUESTION


class NoteSearch:
    def __init__(self, book: Handbook, encoder: Encoder, cache: Path) -> None:
        self._book = book
        self._encoder = encoder
        self._questions: list[tuple[str, Guide, str | None]] = []
        for guide in book.guides.values():
            self._questions += [(ask, guide, None) for ask in (guide.name, *guide.questions)]
            self._questions += [(faq.q, guide, faq.a) for faq in guide.faq]
        self._aspects = [(a, ask) for a, asks in _ASPECT_QUESTIONS.items() for ask in asks]
        asks = [ask for _, ask in self._aspects] + [ask for ask, _, _ in self._questions]
        vectors = encode_cached(encoder, asks, cache, "guides")
        self._aspect_vectors = vectors[: len(self._aspects)]
        self._question_vectors = vectors[len(self._aspects) :]
        self._index = VectorIndex(self._question_vectors)
        self._everyday = set(terms(" ".join([_FILLER, *(ask for _, ask in self._aspects)])))
        self._guide_row = {id: row for row, id in enumerate(book.guides)}
        documents = [
            " . ".join([g.name, g.answer, *g.questions, *(faq.q for faq in g.faq)])
            for g in book.guides.values()
        ]
        path, stamp = cache / "guide-keywords.npz", f"{INDEX_VERSION} {book.digest}"
        arrays = cached_arrays(path, stamp, lambda: build_keywords(documents))
        self._keywords = KeywordIndex(arrays, len(documents))

    def from_guides(self, requests: list[str], context: str, plant: Plant | None) -> list[Note]:
        """The closest guides that apply to this plant, one note for each.

        A request such as "Should I cut it off?" means little without the story around it.
        """
        whole = [request for request in requests if len(request.split()) >= 4] or requests
        together = " ".join(requests)
        vectors = self._encoder.encode([together, *whole[:MAX_REQUESTS], context or together])
        queries, setting = vectors[:-1], vectors[-1]
        keywords = self._keywords.similarities(" ".join([context, *requests]))
        hosts = self._book.host_names(plant) if plant else set()
        its_own = self._book.close_names(plant) if plant else set()
        notes = []
        for row, _ in self._index.nearest(vectors, 80):
            ask, guide, answer = self._questions[row]
            if plant and guide.applies_to and not hosts & set(guide.applies_to):
                continue
            vector = self._question_vectors[row]
            score = 0.6 * (queries @ vector).max() + 0.4 * setting @ vector
            score += 0.4 * keywords[self._guide_row[guide.id]]
            score += 0.05 * bool(its_own & set(guide.applies_to))
            # A narrow answer to a question that is only similar misleads more than a broad one.
            score -= 0.08 * bool(answer)
            steps = "\n".join([guide.answer, *(f"- {step}" for step in guide.steps)])
            notes.append(Note(guide, ask if answer else guide.name, answer or steps, float(score)))
        best = {note.entry.id: note for note in sorted(notes, key=lambda note: note.score)}
        return sorted(best.values(), key=lambda note: -note.score)[:3]

    def from_plant(self, request: str, plant: Plant) -> list[Note]:
        """The plant's own notes on the topics that the request names."""
        text = plain(request)
        notes = [
            Note(plant, field, getattr(plant.crop, field), 1.0)
            for field, pattern in _CROP_PATTERNS.items()
            if plant.crop and pattern.search(text)
        ]
        text = " ".join(s for s in sentences(text) if len(s.split()) >= 3) or text
        topics = [topic for topic, pattern in _TOPIC_PATTERNS.items() if pattern.search(text)]
        if _GENERAL_CARE.search(text):
            topics += [topic for topic in ("site", "water") if topic not in topics]
        for topic in topics:
            if owner := next((p for p in self._book.lineage(plant) if topic in p.care), None):
                notes.append(Note(owner, topic, owner.care[topic], 1.0))
        return notes

    def from_cause(self, requests: list[str], cause: Cause) -> Note:
        """The part of a cause's entry that best answers one of these follow-up questions."""
        vectors = self._encoder.encode([*requests, *(faq.q for faq in cause.faq)])
        queries, faqs = np.split(vectors, [len(requests)])
        notes = [
            self._from_cause(request, query, cause, faqs)
            for request, query in zip(requests, queries, strict=True)
        ]
        return max(notes, key=lambda note: (note.is_close and not note.aspect, note.score))

    def _from_cause(self, request: str, query: Vectors, cause: Cause, faqs: Vectors) -> Note:
        scores = self._aspect_vectors @ query
        aspect, ask = self._aspects[int(np.argmax(scores))]
        notes = [Note(cause, ask, "", float(scores.max()), aspect)]
        # What a follow-up asks about in particular: "beer" in "does beer really work?".
        particular = {term for term in terms(request) if " " not in term} - self._everyday
        particular -= set(terms(" ".join([cause.name, *cause.synonyms, *cause.hosts])))

        def note(ask: str, text: str, vector: Vectors) -> Note:
            covered = len(particular & set(terms(f"{ask} {text}"))) / max(len(particular), 1)
            return Note(cause, ask, text, float(vector @ query) + 0.4 * covered)

        notes += [note(faq.q, faq.a, vector) for faq, vector in zip(cause.faq, faqs, strict=True)]
        steps = [*(action.do for action in cause.actions), cause.prevention]
        steps = [step for step in steps if particular & set(terms(step))]
        vectors = self._encoder.encode(steps)
        notes += [note("", step, vector) for step, vector in zip(steps, vectors, strict=True)]
        return max(notes, key=lambda note: note.score)
