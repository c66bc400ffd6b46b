"""Keep the case up to date as messages arrive."""

import re

from agent.policy.photos import photo_facts
from agent.reading import intent
from agent.reading.acts import only_thanks, read_act
from agent.reading.answers import is_unsure, picked_choice, read_answer
from agent.reading.corrections import Corrector
from agent.reading.dangers import find_dangers
from agent.reading.gist import GistReader
from agent.reading.merging import merge, merge_plants
from agent.reading.reader import Reader, Reading
from agent.reading.subject import changes_subject, same_question_of
from agent.safety import URGENT
from agent.state import Case, Conversation, Correction, Fact
from retrieval.knowledge import Knowledge
from retrieval.words import plain

MAX_STORY = 60
MAX_REQUESTS = 8
_PLANT_TALK = (
    r"\b(?:vet|doctor) (?:said|says)|\bcalled\b|\b(?:prune|remove|rid of|replace|grow|treat the)\b"
)
_GOALS = {
    "diagnose": "Find out what is wrong with {plant}, and what to do",
    "identify": "Find out what this is, and whether it matters",
    "manage": "Deal with {problem}",
    "care": "Care for {plant}",
    "choose": "Choose suitable plants",
    "other": "",
}


class Tracker:
    def __init__(self, knowledge: Knowledge) -> None:
        self._book = knowledge.book
        self._encoder = knowledge.encoder
        self._gists = GistReader(knowledge)
        self.reader = Reader(knowledge.book, knowledge.names, knowledge.encoder)
        self._corrector = Corrector(self.reader, knowledge.book, knowledge.names)

    def catch_up(self, conversation: Conversation, new_subject: bool | None = None) -> None:
        """Read the messages that are new. `new_subject` overrules our view of the last one."""
        last = len(conversation.messages) - 1
        for index in range(conversation.tracked, last + 1):
            message, case = conversation.messages[index], conversation.case
            if message.correction:
                self._correct(conversation, message.correction, message.text)
            elif message.role == "gardener" and message.text in case.offered and not message.photos:
                # Our own words are no evidence: "Will it spread to peppers?" names no new plant.
                case.begin_message("ask")
                case.requests = [message.text]
            elif message.role == "gardener":
                self._take(conversation, index, new_subject if index == last else None)
            elif message.role == "adviser":
                conversation.case.pending, conversation.case.requests = None, []
        conversation.tracked = last + 1
        conversation.case.view = None

    def _correct(self, conversation: Conversation, correction: Correction, said: str) -> None:
        case = conversation.case
        self._corrector.apply(conversation, correction, said)
        # The last message is answered again, so a poisoning that it told of still stands.
        dangers = case.dangers + find_dangers(plain(correction.instead))
        case.begin_message("tell")
        case.dangers = list(dict.fromkeys(dangers))
        case.facts = [fact for fact in case.facts if fact.source != "photo"]
        case.facts += photo_facts(conversation, self._book)
        if case.intent == "manage" and not case.present("named_problem"):
            case.intent = "diagnose"
        case.goal = _goal(case)

    def _take(self, conversation: Conversation, index: int, new_subject: bool | None) -> None:
        message = conversation.messages[index]
        plant = self._book.plant_of(conversation.case.refs("plant"))
        reading = self.reader.read(message.text, plant)
        if in_full := same_question_of(conversation, reading):
            reading, new_subject = self.reader.read(in_full), new_subject is not False
            for fact in reading.facts:
                fact.quote = message.text
        if new_subject is None:
            new_subject = changes_subject(conversation, index, reading, self._book)
        if new_subject:
            lasting = [f for f in conversation.case.facts if f.slot in ("limit", "place")]
            conversation.case = Case(start=index, facts=lasting)
        case = conversation.case
        gist = self._gists.read(reading.text, always=not reading.facts)
        case.hurry = bool(intent.HURRY.search(reading.text)) or (
            not reading.facts and gist.leads("hurry", by=0.05, at_least=0.7)
        )
        earlier = [danger for danger in case.dangers if danger in URGENT]
        case.dangers = find_dangers(reading.text) or gist.dangers
        thanks = not reading.facts and only_thanks(reading, gist, case)
        back_to_plants = reading.of(*intent.DAMAGE_SLOTS) or re.search(_PLANT_TALK, reading.text)
        if earlier and not (thanks or back_to_plants):  # "she seems fine, can it wait?"
            case.dangers = list(dict.fromkeys([*earlier, *case.dangers]))
        answers = [] if case.hurry or case.dangers or thanks else self._answers(case, reading)
        case.act = "thanks" if thanks else read_act(case, message, reading, gist, bool(answers))
        case.not_english = not case.dangers and self.reader.speller.is_foreign(message.text)
        case.act = "off_topic" if case.not_english and not message.photos else case.act
        if case.act in ("thanks", "off_topic"):
            return
        asks = [s.original for s in reading.statements if intent.is_request(s)]
        if case.act == "ask" and not case.hurry:
            case.requests = (case.requests + (asks or [message.text]))[-MAX_REQUESTS:]
        case.facts = [fact for fact in case.facts if fact.source != "photo"]
        said_again = reading.facts + answers
        case.withdrawn = [old for old in case.withdrawn if not any(map(old.repeats, said_again))]
        merge_plants(case, reading, self._book)
        for fact in reading.facts + answers:
            if fact.slot != "plant" or (fact.asked and not case.present("plant")):
                merge(case, fact)
            if fact.slot == "place" and not conversation.place:
                conversation.place = fact.value
        if self._adds_to_story(case, reading, answers):
            case.story = list(dict.fromkeys(case.story + reading.story))[:MAX_STORY]
            case.opening = case.opening or len(case.story)
        case.facts += photo_facts(conversation, self._book)
        self._set_goal(case, reading, bool(message.photos or message.unavailable_photos))
        case.pending = None

    def _answers(self, case: Case, reading: Reading) -> list[Fact]:
        gap = case.pending
        if not gap or not reading.statements:
            return []
        if picked_choice(gap, reading.statements) is not None and gap.signs:
            reading.facts = []  # a tapped label is one sign, whatever else its words suggest
        for fact in reading.facts:
            fact.asked = fact.slot == gap.slot and fact.slot != "plant"
        return read_answer(gap, reading.statements, reading.facts, self._encoder)

    @staticmethod
    def _adds_to_story(case: Case, reading: Reading, answers: list[Fact]) -> bool:
        if not reading.statements:
            return False
        if reading.facts or case.intent == "choose":
            return True
        if answers and len(reading.statements) == 1:
            return answers[0].status == "present" and answers[0].slot != "check"
        chatter = is_unsure(reading.statements) and len(reading.statements) == 1
        return not (chatter or case.hurry or case.answered or intent.GREETING.match(reading.text))

    @staticmethod
    def _set_goal(case: Case, reading: Reading, has_photos: bool) -> None:
        facts = reading.facts + [fact for fact in case.facts if fact.slot.startswith("plant")]
        shown = intent.read_intent(reading.statements, facts, has_photos)
        damage = bool(reading.of(*intent.DAMAGE_SLOTS))
        if case.intent == "other":
            case.intent = "diagnose" if shown == "other" and case.act != "ask" else shown
            if case.refs("photo_resembles") and case.present("plant") and shown == "identify":
                case.intent = "diagnose"
        elif shown in ("diagnose", "manage") and case.intent in ("care", "choose"):
            case.intent = shown if damage or shown == "manage" else case.intent
        elif shown == "choose" or (case.intent, shown) == ("choose", "care"):
            case.intent = shown if case.act == "ask" else case.intent
        elif case.intent == "identify" and damage and case.present("plant"):
            case.intent = "diagnose"
        case.goal = _goal(case)


def _goal(case: Case) -> str:
    problems = case.present("named_problem")
    return _GOALS[case.intent].format(
        plant=f"the {case.plant_name or 'plant'}",
        problem=problems[0].value if problems else "the problem",
    )
