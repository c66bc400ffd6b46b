"""What the gardener needs from a document, as of this turn."""

import re
from dataclasses import dataclass

from agent.findings import Brief
from agent.reading.intent import MANAGE, described
from retrieval.words import cue_pattern, plain

SHORT, LONG = 20, 60  # words
_WHAT_NOW = cue_pattern("what (else )?(do|can|should|to) (i |we )?(do|use)")
_HOW = cue_pattern("how|what|way|help|advice|tips?|need|want")
_FOR_A_FACT = re.compile(
    r"(?:(?:can|may|am|must) (?:i|we)|is it \w+ to|where (?:can|do)|when|"
    r"how (?:does|long|many|much|far|often)|what (?:temperature|weather|are the \w+ of)) "
)


@dataclass(frozen=True)
class Need:
    request: str
    account: str  # the story that goes with it
    length: float  # from 0 for a short question to 1 for a long account
    seeks_a_cause: bool
    has_symptoms: bool
    wants_remedy: bool
    names_a_problem: bool
    handbook_answers: bool
    off_topic: bool  # to the handbook; an office may still have a page on it
    last_answer: str


def read_need(brief: Brief) -> Need | None:
    case, messages = brief.conversation.case, brief.conversation.case_messages
    latest, off_topic = messages[-1].text, case.act == "off_topic"
    account = latest if off_topic else " ".join(case.story) or latest
    if not account.strip():
        return None
    cause = not off_topic and seeks_a_cause(brief)
    request = account if cause or off_topic else " ".join(case.requests) or account
    asked = plain(" ".join(case.requests) or request)
    words = len((request if case.answered else account).split())
    remedy = _WHAT_NOW.search(asked) or (MANAGE.search(asked) and _HOW.search(asked))
    answers = [message.text for message in messages if message.role == "clinic" and case.answered]
    return Need(
        request=request,
        account=account,
        length=min(1.0, max(0.0, (words - SHORT) / (LONG - SHORT))),
        seeks_a_cause=cause,
        has_symptoms=described(case),
        wants_remedy=bool(remedy or (case.intent == "manage" and not case.requests)),
        names_a_problem=bool(case.refs("named_problem")),
        handbook_answers=handbook_answers(brief),
        off_topic=off_topic,
        last_answer=answers[-1] if answers else "",
    )


def seeks_a_cause(brief: Brief) -> bool:
    case = brief.conversation.case
    if case.intent not in ("diagnose", "identify") or (case.answered and case.requests):
        return False
    story = " ".join(case.story)
    if not case.requests or case.intent == "identify" or len(story.split()) > SHORT:
        return True
    if len(case.story) == 1 and _FOR_A_FACT.match(plain(story)):
        return False  # "can I use pellets?" describes no droppings
    theirs = described(case) or re.search(r"\b(?:my|our|this|these)\b", plain(story))
    return bool(theirs or not (case.refs("named_problem") or case.refs("guess")))


def handbook_answers(brief: Brief) -> bool:
    case, evidence, note = brief.conversation.case, brief.evidence, brief.weighing.cause_note
    if case.answered:
        on_cause = bool(case.advised_on and note and note.is_close)
    else:
        on_cause = bool(case.refs("named_problem") and brief.weighing.candidates)
    guide = any(note.is_close for note in evidence.guide_notes)
    return bool(on_cause or guide or evidence.plant_notes or evidence.shortlist)
