"""Which question would tell us most about what to do."""

from itertools import islice

import numpy as np
from numpy.typing import NDArray

from agent.policy.ranker import chance_of_yes
from agent.reading.intent import DAMAGE_SLOTS, described, told_symptoms
from agent.reply import NOT_SURE
from agent.state import Case, Gap
from retrieval.handbook.choosing import LIGHT
from retrieval.handbook.profiles import Column
from retrieval.handbook.schema import Slot
from retrieval.knowledge import Knowledge
from retrieval.words import in_a_sentence

MAX_CHOICES = 4
LEADING_GAPS = 3  # no other is asked or shown
CHECKED_CAUSES = 3
CHECK_EASE = 0.8
ALREADY_SAID = 0.65
# Telling two causes apart is worth something even when their first remedy is the same.
CAUSE_WORTH = 0.4
NONE_OF_THESE = "None of these"
# These slots presuppose something, and are asked only once it has been seen.
_PRESUPPOSES = {
    "spot_pattern": {"spots", "yellowing", "bleaching", "browning", "reddening", "blackening"},
    "discoloration": {"yellowing", "browning", "bleaching", "reddening", "blackening"},
    "chewing": {"holes"},
    "growth_form": {"growths", "coating"},
    "fruit_damage": {"fruit"},
    "creature_color": {"creature"},
    "creature_place": {"creature"},
    "lawn_pattern": {"turf"},
    "flower_color": {"weed_form"},
}
_ABOUT_A_PLANT = {
    "symptom", "residue", "bark", "roots", "distribution", "onset", "watering", "weather",
    "plant_age", "treatments", "site",
}  # fmt: skip

PLANT_GAP = Gap(
    slot="plant",
    why="Most problems keep to a few kinds of plant.",
    question="What kind of plant is it?",
    choices=[NOT_SURE],
    gain=2.0,
)
SUBJECT_GAP = Gap(
    slot="subject",
    why="I work from your words, so the details matter.",
    question="What does it look like up close: its size, shape and color, and where exactly is it?",
    choices=[NOT_SURE],
    gain=2.0,
)
SITE_GAP = Gap(
    slot="site",
    why="Light decides which plants will do well.",
    question="How much sun does the spot get?",
    choices=["Full sun", "Part shade", "Shade", NOT_SURE],
    gain=1.0,
)


def find_gaps(case: Case, belief: Column | None, knowledge: Knowledge) -> list[Gap]:
    """What is missing, the most useful first. Nothing known or already asked is among it."""
    asked = {gap.slot for gap in case.asked if not gap.cause}
    known = {fact.slot for fact in case.facts if fact.status != "absent"}
    closed = asked | known
    if case.intent == "choose":
        return [] if "site" in asked or LIGHT.search(" ".join(case.story)) else [SITE_GAP]
    gaps = []
    on_plants = 1.0 if belief is None else belief @ knowledge.profiles.on_plants / belief.sum()
    if "plant" not in closed and on_plants > 0.5 and _plant_matters(case, belief, knowledge):
        gaps.append(PLANT_GAP)
    if case.intent not in ("diagnose", "identify", "manage"):
        return gaps
    if not described(case) and "subject" not in closed and case.intent == "identify":
        gaps.append(SUBJECT_GAP)
    if belief is None:
        general = [knowledge.book.slots[s] for s in ("symptom", "distribution", "onset")]
        return gaps + [_slot_gap(s, list(s.signs), 0.5) for s in general if s.id not in closed]
    belief = belief / belief.sum()
    open_slots = [
        slot
        for slot in knowledge.book.slots.values()
        if slot.id not in closed and _makes_sense(slot, case, on_plants, knowledge)
    ]
    scored = [_best_choices(slot, case, belief, knowledge) for slot in open_slots]
    if described(case):
        scored += _checks(case, belief, knowledge)
    else:  # with no symptom told, the beliefs are only a prior
        scored = [g.model_copy(update={"gain": 1.5}) if g.slot == "symptom" else g for g in scored]
    return gaps + sorted((gap for gap in scored if gap.gain > 0), key=lambda gap: -gap.gain)


def leading_gaps(gaps: list[Gap], case: Case, knowledge: Knowledge) -> list[Gap]:
    """The first few that the gardener has not answered unasked, which takes the encoder to tell."""
    quotes = list(dict.fromkeys(fact.quote for fact in case.facts)) or [""]

    def is_open(gap: Gap) -> bool:
        if not gap.cause or gap.insists:
            return True
        check = knowledge.checks[knowledge.profiles.row[gap.cause]]
        return bool((knowledge.encoder.encode(quotes) @ check).max() <= ALREADY_SAID)

    return list(islice(filter(is_open, gaps), LEADING_GAPS))


def _plant_matters(case: Case, belief: Column | None, knowledge: Knowledge) -> bool:
    if belief is None:
        return case.intent in ("diagnose", "care") or "plant" in " ".join(case.story)
    leader = knowledge.profiles.causes[int(np.argmax(belief))]
    on_any = {"any", *case.refs("plant_kind")} & {*leader.hosts, *leader.also_on}
    return case.intent != "identify" and not (
        belief.max() >= 0.6 and on_any and told_symptoms(case)
    )


def _makes_sense(slot: Slot, case: Case, on_plants: float, knowledge: Knowledge) -> bool:
    facts = [fact for fact in case.facts if fact.status == "present"]
    plants = [
        knowledge.book.plants[ref] for ref in case.refs("plant") if ref in knowledge.book.plants
    ]
    groups = {*case.refs("plant_kind"), *(group for plant in plants for group in plant.groups)}
    seen = {fact.slot for fact in facts} | {fact.ref for fact in facts} | groups
    if "fruit_damage" in seen or "bark" in seen:
        seen -= {"spots", "browning", "blackening", "holes"} if "leaves" not in seen else set()
    if case.intent == "identify":
        seen.add("creature" if "creature_color" in seen or "creature_place" in seen else "")
    if slot.id == "bark" and groups and not groups & {"tree", "shrub", "vine", "conifer"}:
        return False
    if slot.id == "ground":
        return bool(seen & {"turf", "animal", "in-soil", "roots"})
    if slot.id == "weed_form":
        return case.intent == "identify" and "creature" not in seen
    if slot.id == "symptom" and seen & DAMAGE_SLOTS:
        return False
    if slot.id in _ABOUT_A_PLANT:
        return on_plants > 0.5 and (case.intent != "identify" or bool(groups))
    return slot.id not in _PRESUPPOSES or bool(_PRESUPPOSES[slot.id] & seen)


def _best_choices(slot: Slot, case: Case, belief: Column, knowledge: Knowledge) -> Gap:
    ruled_out = {fact.ref for fact in case.facts if fact.status == "absent"}
    chances = {s: knowledge.profiles.chance_of(s) for s in slot.signs if s not in ruled_out}
    signs = sorted(chances, key=lambda sign: -float(chances[sign] @ belief))[:MAX_CHOICES]
    if not signs:
        return _slot_gap(slot, [], 0.0)
    seen = np.array([chances[sign] for sign in signs])
    none = np.prod(1 - seen, axis=0)
    answers = np.vstack([seen / seen.sum(axis=0) * (1 - none), none])
    return _slot_gap(slot, signs, slot.ease * _information(answers, belief, knowledge))


def _slot_gap(slot: Slot, signs: list[str], gain: float) -> Gap:
    signs = signs[:MAX_CHOICES]
    choices = [*(slot.signs[sign][0] for sign in signs), NONE_OF_THESE, NOT_SURE]
    return Gap(
        slot=slot.id, why=slot.why, question=slot.ask, choices=choices, signs=signs, gain=gain
    )


def _checks(case: Case, belief: Column, knowledge: Knowledge) -> list[Gap]:
    """Each leading cause's own yes-or-no question, unless its signs are already known."""
    volunteered = {fact.ref for fact in case.facts if fact.status != "unsure"}
    given_up = {fact.slot for fact in case.facts if fact.status == "unsure"}
    gaps = []
    for row in np.argsort(-belief)[:CHECKED_CAUSES]:
        cause = knowledge.profiles.causes[row]
        slot = knowledge.book.slots[cause.check.slot]
        if (
            slot.id in given_up
            or any(gap.cause == cause.id or gap.question == cause.check.ask for gap in case.asked)
            or volunteered & set(slot.signs) & set(cause.signs.usual)
        ):
            continue
        yes = chance_of_yes(cause.id, knowledge)
        gaps.append(
            Gap(
                slot=slot.id,
                why=f"That would point to {in_a_sentence(cause.name)}.",
                question=cause.check.ask,
                choices=["Yes", "No", NOT_SURE],
                cause=cause.id,
                gain=CHECK_EASE * _information(np.array([yes, 1 - yes]), belief, knowledge),
            )
        )
    return gaps


def _information(answers: NDArray[np.float64], belief: Column, knowledge: Knowledge) -> float:
    """Expected bits from a question. `answers` holds each answer's chance under each cause."""
    joint = answers * belief
    by_remedy = joint @ knowledge.profiles.remedies.T
    return (1 - CAUSE_WORTH) * _mutual(by_remedy) + CAUSE_WORTH * _mutual(joint)


def _mutual(joint: NDArray[np.float64]) -> float:
    apart = joint.sum(axis=1, keepdims=True) * joint.sum(axis=0, keepdims=True)
    return float((joint * np.log2((joint + 1e-12) / (apart + 1e-12))).sum())
