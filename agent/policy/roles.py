"""What a passage of the library may be used for. The thresholds of fit are set by judgment."""

import math
import re

from agent.findings import Excerpt, Role
from agent.policy.need import Need
from agent.policy.relevance import Measure, single_terms
from retrieval.handbook.names import NameFinder, name_key
from retrieval.library.model import Query
from retrieval.library.ranking import is_about, topics_of
from retrieval.words import cue_pattern, plain

RELATED, ANSWERS, SAME_QUESTION = 0.47, 0.55, 0.7
IN_HAND = 0.3  # for a follow-up, from the document that the last answer quoted
FURTHER = 0.12  # asked on top of these, where there is a reason to doubt
HANDBOOK_LEADS = 0.4  # the leading cause's probability
REMEDY = cue_pattern("manag*|control*|what (to|you can) do|solutions?|treat*|remed*|recommend*")
_AFTER_THE_HEAD = re.compile(
    r" (?:on|in|of|for|and|or|fact ?sheet|[/\u2013\u2014-])(?: |$)|[:,(|]", re.I
)


class Casting:
    """Gives each excerpt of one turn its role, if it deserves any."""

    def __init__(
        self,
        need: Need,
        query: Query,
        measure: Measure,
        names: NameFinder,
        passages: int,
        local_share: float,
    ) -> None:
        self._need = need
        self._query = query
        self._measure = measure
        self._names = names
        self._leader = next(iter(query.suspects), None)
        self._belief = self._leader.probability if self._leader else 0.0
        self._size = math.log10(max(passages, 20) / 20) / 2.5  # 1 at some 6,000 passages
        self._local_size = self._size * local_share  # a few local sheets are a small library

    def beyond_chance(self, excerpt: Excerpt) -> float:
        """The more passages there are, and the longer the story, the better a chance match is."""
        size = self._local_size if excerpt.locality > 0 else self._size
        return excerpt.fit - 0.07 * size - self._need.length * (0.04 + 0.08 * min(size, 1))

    def role(self, excerpt: Excerpt) -> Role | None:
        need, measure, passage = self._need, self._measure, excerpt.passage
        fit = self.beyond_chance(excerpt)
        if passage.question:
            same = excerpt.fit >= SAME_QUESTION + 0.05 * self._size and measure.suits_the_plant(
                excerpt
            )
            same = same and not measure.is_on_another_task(excerpt)
            return "precedent" if same and excerpt.quote[:40] not in need.last_answer else None
        astray = self._is_beside_the_remedy(excerpt)
        if f"**{excerpt.title}**" in need.last_answer and not (need.off_topic or astray):
            if need.seeks_a_cause:
                return None  # they have read it
            if need.wants_remedy or (fit >= IN_HAND and not measure.is_on_another_task(excerpt)):
                return "answer"
        subject, novel = _subject(passage.title, self._names)
        if self._is_named(subject, novel) and (not need.length or (novel and fit >= RELATED)):
            return "subject"
        if not measure.suits_the_plant(excerpt):
            return None
        if self._is_on_the_cause(excerpt) and (need.seeks_a_cause or need.wants_remedy):
            return "cause"
        if need.seeks_a_cause:
            return "lookalike" if self._describes(excerpt, fit, novel) else None
        return None if astray else self._as_an_answer(excerpt, fit, subject)

    def _is_named(self, subject: str, novel: bool) -> bool:
        need, words = self._need, subject.split()
        if need.last_answer or (need.names_a_problem and not novel) or not words:
            return False
        if self._belief >= HANDBOOK_LEADS and not (novel and len(words) > 1):
            return False
        if len(words) == 1 and (not novel or self._measure.is_everyday(words[0])):
            return False
        return name_key(subject) in name_key(f"{need.request} {need.account}")

    def _describes(self, excerpt: Excerpt, fit: float, novel: bool) -> bool:
        """The handbook has weighed the causes that it knows, but not their sheets for one plant."""
        passage = excerpt.passage
        causes = topics_of(passage.title, self._names).causes
        unsure = self._belief < HANDBOOK_LEADS
        particular = novel or (unsure and causes and self._measure.names_their_plant(passage.title))
        return bool(
            particular
            and self._need.has_symptoms
            and fit >= ANSWERS + (0 if unsure else FURTHER)
            and not REMEDY.search(plain(passage.heading))
            and self._measure.is_more_than_the_plant(excerpt)
        )

    def _is_on_the_cause(self, excerpt: Excerpt) -> bool:
        title = excerpt.passage.title
        plants = topics_of(title, self._names).plants
        if self._belief < HANDBOOK_LEADS or (plants and plants.isdisjoint(self._query.plants)):
            return False
        return bool(self._leader and is_about(title, self._leader, self._names))

    def _is_beside_the_remedy(self, excerpt: Excerpt) -> bool:
        """The handbook can treat their problem, and this passage never names it."""
        need, passage = self._need, excerpt.passage
        if not (need.wants_remedy and need.handbook_answers and self._belief >= HANDBOOK_LEADS):
            return False
        texts = (passage.title, passage.heading, excerpt.quote)
        return not any(self._leader and is_about(t, self._leader, self._names) for t in texts)

    def _as_an_answer(self, excerpt: Excerpt, fit: float, subject: str) -> Role | None:
        need, measure, passage = self._need, self._measure, excerpt.passage
        on_a_pest = bool(topics_of(passage.title, self._names).causes)
        on_theirs = bool(self._leader and is_about(passage.title, self._leader, self._names))
        on_theirs = on_theirs or any(
            word in plain(need.request) and not measure.is_everyday(word)
            for word in subject.split()[:1]
        )
        if on_a_pest and need.names_a_problem and not on_theirs:
            return None
        if measure.is_on_another_task(excerpt) or not measure.is_more_than_the_plant(excerpt):
            return None
        plant_named = measure.names_their_plant(passage.title, passage.heading, excerpt.quote)
        beside = (self._query.plants and not plant_named) or (on_a_pest and not on_theirs)
        fit -= FURTHER * bool((beside and need.handbook_answers) or need.off_topic)
        if fit >= ANSWERS:
            return "answer"
        lacking = not (need.handbook_answers or need.off_topic) and need.length < 0.5
        return "closest" if lacking and fit >= RELATED + 0.1 * self._size else None


def _subject(title: str, names: NameFinder) -> tuple[str, bool]:
    """The head of a title without its plant, and whether it is more than the handbook's names, as
    "quillback weevil" is."""
    head = REMEDY.sub("", plain(_AFTER_THE_HEAD.split(title)[0]))
    unknown = list(head)
    for mention in names.find(head):
        unknown[mention.start : mention.end] = " " * (mention.end - mention.start)
    words = [word for word in head.split() if not names.plants_named(word)]
    return " ".join(words), bool(single_terms("".join(unknown)))
