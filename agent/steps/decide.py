"""Clarify or Respond. Only this step stops questions."""

from agent.findings import Brief, Verdict, Weighing
from agent.policy.decision import p_clarify
from agent.policy.need import seeks_a_cause
from agent.policy.weights import Weights
from agent.reply import Decision
from agent.safety import SAID_FIRST
from retrieval.encoders import Encoder

MAX_QUESTIONS = 3
SETTLED = 0.75  # the probability of one remedy at which an answer would not change the advice
CLEAR_LEADER = 0.6
WORTH_ASKING = 0.06  # expected bits
PATIENCE = 0.07  # each question asked, and each "not sure", raises that price by this much
VERY_LIKE, A_RIVAL = 0.67, 0.4  # a sheet's fit to the description; a cause's probability


def decide_turn(brief: Brief, weights: Weights, encoder: Encoder) -> Verdict:
    view = brief.conversation.case.view
    chance = view.p_clarify if view else p_clarify(brief, weights, encoder)
    decision: Decision = "Clarify" if chance > 0.5 else "Respond"
    rule = _stops_questions(brief)
    if rule:
        decision = "Respond"
    elif insists := brief.weighing.gaps[0].insists:
        decision, rule = "Clarify", insists
    elif decision == "Respond" and _diagnosis_is_open(brief):
        decision, rule = "Clarify", "open_diagnosis"
    calibrated = view.calibrated if view else weights.encoder == encoder.name
    return Verdict(decision, rule or "model", round(chance, 4), calibrated)


def _stops_questions(brief: Brief) -> str | None:
    case, weighing = brief.conversation.case, brief.weighing
    if set(case.dangers) & set(SAID_FIRST):
        return "danger"
    if brief.conversation.messages[-1].answer_now or case.hurry:
        return "answer_now"
    if case.act == "thanks" or (case.act == "off_topic" and not _library_answers(brief)):
        return case.act
    insists = weighing.gaps[0].insists if weighing.gaps else None
    if insists == "photo_disagrees" or (
        insists and not _answerable(brief) and not _settled(weighing)
    ):
        return "question_limit" if len(case.asked) >= MAX_QUESTIONS else None
    if _answerable(brief):
        return "answerable"
    unsure = sum(fact.status == "unsure" and fact.asked for fact in case.facts)
    price = WORTH_ASKING + PATIENCE * (max(0, len(case.asked) - 1) + unsure)
    if not weighing.gaps or weighing.gaps[0].gain < price or _settled(weighing):
        return "no_gap"
    if len(case.asked) >= MAX_QUESTIONS:
        return "question_limit"
    return None


def _settled(weighing: Weighing) -> bool:
    return weighing.agreement >= SETTLED and weighing.candidates[0].probability >= CLEAR_LEADER


def _answerable(brief: Brief) -> bool:
    """A named problem, a follow-up, or a care question that can be answered as it stands."""
    case, evidence = brief.conversation.case, brief.evidence
    if _library_answers(brief):
        return True
    if case.view:
        return False  # the model has weighed this itself, and lists no gap if it is so
    if case.answered or "toxicity" in case.dangers:
        return bool(case.advised_on or case.present("plant") or case.act == "ask")
    if case.intent == "manage":
        return True
    notes = evidence.plant_notes + evidence.guide_notes
    return case.intent in ("care", "other") and any(note.is_close for note in notes)


def _library_answers(brief: Brief) -> bool:
    """Another state's guidance settles nothing, nor does a past answer settle a diagnosis."""
    excerpts = brief.evidence.excerpts
    if not excerpts or excerpts[0].locality < 0:
        return False
    role = excerpts[0].role
    if role == "lookalike":  # the handbook's questions would be about other causes
        guesses = brief.weighing.candidates
        return excerpts[0].beyond_chance >= VERY_LIKE and all(
            c.probability < A_RIVAL for c in guesses
        )
    if role in ("precedent", "closest"):
        return not seeks_a_cause(brief) and brief.conversation.case.intent != "choose"
    return role in ("subject", "answer")


def _diagnosis_is_open(brief: Brief) -> bool:
    """The decision model learned from advisers with photos to go by. From words alone, a question
    that is worth its price beats a guess."""
    conversation = brief.conversation
    case = conversation.case
    if case.view or conversation.adviser_spoke or case.answered:
        return False
    return (
        case.intent in ("diagnose", "identify", "choose") or brief.weighing.gaps[0].slot == "plant"
    )
