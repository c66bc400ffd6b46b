"""Follow-up questions to offer after an answer: only those that the handbook answers."""

from agent.findings import Brief
from agent.reading.dangers import find_dangers
from retrieval.handbook.book import Handbook
from retrieval.handbook.schema import CareTopic, Cause, Guide, Plant
from retrieval.words import plain

OFFERED = 3
WORTH_FOLLOWING = 0.2
PREVENT, WHEN = "How do I prevent it?", "When is the best time to treat it?"
WHAT_ELSE, BE_SURE = "What else could it be?", "How can I be sure?"
_CARE: dict[CareTopic, str] = {
    "water": "How should I water it?",
    "prune": "When should I prune it?",
    "feed": "How should I fertilize it?",
    "site": "Where does it grow best?",
    "winter": "What does it need over winter?",
}
# Their "prune" notes are on mowing, pinching or deadheading, which nobody asks about as pruning.
_UNPRUNED = {"vegetable", "herb", "bulb", "annual", "turf"}


def next_questions(brief: Brief, book: Handbook, said: str, cited: set[str]) -> list[str]:
    conversation, evidence = brief.conversation, brief.evidence
    case = conversation.case
    if case.dangers or case.not_english:
        return []
    if evidence.shortlist:
        return [f"How do I care for {p.name}?" for p in evidence.shortlist.plants[:OFFERED]]
    leader = next(iter(brief.weighing.candidates), None)
    answers: dict[str, str] = {}  # each question, and the handbook's answer to it
    if leader and leader.probability < WORTH_FOLLOWING:
        return []  # the answer was a list of things to check, so "it" would mean nothing
    if leader and leader.id and leader.id == case.advised_on:
        answers = _about_cause(book.causes[leader.id])
    elif leader and case.view:  # outside the handbook, where the model answers
        answers = dict.fromkeys([BE_SURE, WHAT_ELSE, PREVENT], "")
    elif not leader:
        guides = [note.entry for note in evidence.guide_notes if note.entry.id in cited]
        faqs = [faq for guide in guides if isinstance(guide, Guide) for faq in guide.faq]
        # A guide covers many plants, so its other questions may not be about this one.
        answers = {} if evidence.plant_notes else {faq.q: faq.a for faq in faqs[:OFFERED]}
        if evidence.plant and case.plant_name == evidence.plant.name:
            answers |= _about_plant(evidence.plant, book)
    so_far = " ".join([*(message.text for message in conversation.case_messages), said])
    return [
        question
        for question, answer in answers.items()
        if question not in so_far
        and not (answer and answer in so_far)
        and not find_dangers(plain(question))  # its answer would be a safety note
    ][:OFFERED]


def _about_cause(cause: Cause) -> dict[str, str]:
    doubts = {BE_SURE: cause.confirm}
    if cause.look_alikes:
        doubts[WHAT_ELSE] = " ".join(cause.look_alikes.values())
    steps = {PREVENT: cause.prevention, WHEN: cause.timing} if cause.severity != "none" else {}
    faqs = [(faq.q, faq.a) for faq in cause.faq]
    return dict([*faqs[:1], *list(steps.items())[:1], *doubts.items(), *faqs[1:], *steps.items()])


def _about_plant(plant: Plant, book: Handbook) -> dict[str, str]:
    care = {t: text for wider in reversed(book.lineage(plant)) for t, text in wider.care.items()}
    if _UNPRUNED.intersection(plant.groups) and not {"tree", "shrub"}.intersection(plant.groups):
        care.pop("prune", None)
    return {question: care[topic] for topic, question in _CARE.items() if topic in care}
