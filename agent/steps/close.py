"""Record what was said in the conversation, and shape the reply."""

from agent.findings import Brief, Log, Verdict
from agent.policy.photos import resemblance
from agent.reply import GoalState, KnownFact, MissingFact, Reply, SeenPhoto
from agent.safety import URGENT
from agent.state import Conversation, Message
from agent.steps.check import Checker
from agent.steps.suggest import next_questions
from retrieval.handbook.book import Handbook


def close_turn(
    brief: Brief,
    verdict: Verdict,
    checker: Checker,
    book: Handbook,
    conversation_id: str,
    engine: str,
    log: Log,
) -> Reply:
    conversation, weighing = brief.conversation, brief.weighing
    case = conversation.case
    asks = verdict.decision == "Clarify"
    if request := next((gap for gap in weighing.gaps if gap.insists == "poor_photo"), None):
        case.photo_requested = True
        if not asks:
            log.warn(f"{request.why} {request.question}")
    offered = []
    if asks:
        case.pending = weighing.gaps[0]
        case.asked.append(weighing.gaps[0])
    elif case.act in ("tell", "ask") and not set(case.dangers) & set(URGENT):
        case.answered, case.requests = True, []
        leader = next(iter(weighing.candidates), None)
        if leader and leader.id in checker.citations:
            case.advised_on = leader.id
        offered = next_questions(brief, book, checker.text, set(checker.citations))
    # A question about a suggested plant starts a new subject, so it is read like any message.
    case.offered = [] if brief.evidence.shortlist else offered
    conversation.messages.append(Message(role="clinic", text=checker.text))
    conversation.tracked = len(conversation.messages)
    still_matters = asks or verdict.decided_by in ("answer_now", "question_limit", "model")
    missing = {gap.slot: gap.why for gap in reversed(weighing.gaps) if still_matters}
    order = dict.fromkeys(gap.slot for gap in weighing.gaps if gap.slot in missing)
    return Reply(
        conversation=conversation_id,
        turn=conversation.turn,
        engine=engine,
        decision=verdict.decision,
        decided_by=verdict.decided_by,
        p_clarify=verdict.p_clarify,
        calibrated=verdict.calibrated,
        utterance=checker.text,
        choices=weighing.gaps[0].choices if asks else [],
        next_questions=offered,
        place=conversation.place,
        photos=[_seen(photo, conversation, book) for photo in conversation.case_photos],
        goal_state=GoalState(
            goal=case.goal,
            intent=case.intent,
            known=[KnownFact.model_validate(fact, from_attributes=True) for fact in case.known],
            missing=[MissingFact(slot=slot, why=missing[slot]) for slot in order],
        ),
        candidates=weighing.candidates,
        also_present=weighing.also_present,
        citations=list(checker.citations.values()),
        warnings=log.warnings,
        trail=log.trail,
    )


def _seen(photo: str, conversation: Conversation, book: Handbook) -> SeenPhoto:
    view, resembles = conversation.photos[photo], None
    if conversation.case.present("photo_resembles"):
        resembles = resemblance(view.matches, conversation.case, book)
    return SeenPhoto(id=photo, flaw=view.flaw, caption=view.caption, resembles=resembles)
