"""Rank the causes, and find what is missing."""

import numpy as np

from agent.findings import Evidence, Weighing
from agent.policy import photos
from agent.policy.questions import find_gaps
from agent.policy.ranker import prior, probabilities, updated
from agent.policy.weights import Weights
from agent.reply import Candidate
from agent.state import Case, Conversation, ModelView
from retrieval.handbook.profiles import Column
from retrieval.handbook.schema import Cause
from retrieval.knowledge import Knowledge

MAX_CANDIDATES = 5
WORTH_LISTING = 0.005


def weigh_causes(
    conversation: Conversation, evidence: Evidence, weights: Weights, knowledge: Knowledge
) -> Weighing:
    case, latest = conversation.case, conversation.messages[-1].text
    if case.act in ("thanks", "off_topic"):
        return Weighing([], [], [])
    if case.view:
        weighing = _from_proposals(case, case.view, evidence, knowledge)
    else:
        weighing = _from_handbook(conversation, evidence, weights, knowledge)
    if request := photos.better_photo(conversation):
        weighing.gaps.insert(0, request)
    leader = next(iter(weighing.candidates), None)
    if leader and leader.id and case.requests:
        cause = knowledge.book.causes[leader.id]
        # "Is that worth it?" needs the sentence before it.
        requests = [*case.requests[-3:], *([latest] if case.answered else [])]
        weighing.find_cause_note = lambda: knowledge.notes.from_cause(requests, cause)
    return weighing


def _from_handbook(
    conversation: Conversation, evidence: Evidence, weights: Weights, knowledge: Knowledge
) -> Weighing:
    case, belief = conversation.case, None
    doubts = [photos.plant_disagreement(conversation, knowledge.book)]
    if evidence.features:
        belief = probabilities(evidence.features, case, weights, knowledge)
        seen = photos.photo_likelihood(conversation, prior(evidence.features, weights), knowledge)
        if seen is not None:
            doubts.append(photos.cause_disagreement(conversation, belief, knowledge))
            belief = updated(belief, seen)
    asked = {gap.question for gap in case.asked}
    gaps = [gap for gap in doubts if gap and gap.question not in asked]
    gaps += find_gaps(case, belief, knowledge)
    if belief is None:
        return Weighing([], [], gaps)
    causes = knowledge.profiles.causes
    rows = [row for row in np.argsort(-belief)[:MAX_CANDIDATES] if belief[row] >= WORTH_LISTING]
    return Weighing(
        candidates=[_candidate(causes[row], belief[row]) for row in rows],
        also_present=_also_present(case, belief, knowledge),
        gaps=gaps,
        agreement=max(float(belief @ remedy) for remedy in knowledge.profiles.remedy.values()),
    )


def _candidate(cause: Cause, probability: float) -> Candidate:
    return Candidate(
        id=cause.id,
        name=cause.name,
        scientific_name=cause.scientific_name,
        probability=int(probability * 10_000) / 10_000,
    )


def _also_present(case: Case, belief: Column, knowledge: Knowledge) -> list[Candidate]:
    """A second problem: one that the gardener states, or that explains a sign the first cannot."""
    profiles = knowledge.profiles
    leader = profiles.causes[int(np.argmax(belief))]
    if belief.max() < 0.2:
        return []
    named = [
        fact.ref
        for fact in case.present("named_problem")
        if fact.ref in profiles.row and fact.ref not in (leader.id, *leader.look_alikes)
    ]
    rows = [profiles.row[id] for id in named if id and belief[profiles.row[id]] >= 0.02]
    explained = {*leader.signs.usual, *leader.signs.sometimes}
    for slot in ("residue", "chewing", "growth_form", "fruit_damage"):
        if explained & set(case.refs(slot)):
            continue
        for sign in case.refs(slot):
            fit = belief * profiles.any_of(profiles.usual, [sign])
            if fit.max() >= 0.1:
                rows.append(int(np.argmax(fit)))
    return [_candidate(profiles.causes[row], belief[row]) for row in dict.fromkeys(rows)][:2]


def _from_proposals(
    case: Case, view: ModelView, evidence: Evidence, knowledge: Knowledge
) -> Weighing:
    """A model's proposals stand as they are: the handbook cites them, and never limits them."""
    ids = evidence.proposal_ids or [None] * len(view.proposals)
    total = max(1.0, sum(proposal.probability for proposal in view.proposals))
    candidates = [
        Candidate(
            id=id,
            name=proposal.name,
            scientific_name=proposal.scientific_name
            or (knowledge.book.causes[id].scientific_name if id else None),
            probability=int(proposal.probability / total * 10_000) / 10_000,
        )
        for proposal, id in zip(view.proposals, ids, strict=True)
    ]
    candidates.sort(key=lambda candidate: -candidate.probability)
    by_name = {candidate.name.lower(): candidate for candidate in candidates}
    also_present = [
        by_name.get(name.lower())
        or Candidate(id=None, name=name, scientific_name=None, probability=0)
        for name in view.also_present
        if name.lower() not in list(by_name)[:1]
    ]
    closed = {gap.slot for gap in case.asked} | {gap.question for gap in case.asked}
    # A vague symptom may be worth a question though its slot is filled; the plant is not.
    closed |= {
        f.slot
        for f in view.known
        if f.status == "unsure" or (f.slot, f.status) == ("plant", "present")
    }
    gaps = [gap for gap in view.gaps if not {gap.slot, gap.question} & closed]
    return Weighing(candidates[:MAX_CANDIDATES], also_present, gaps)
