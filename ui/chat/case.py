"""A case as the gardener sees it: on the card, and on the page to print."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent import Reply, Settings
from agent.engines.embedded.causes import LIKELY, POSSIBLE, SURE
from agent.reply import Citation, KnownFact
from agent.store.records import Transcript
from retrieval.handbook.schema import Slot
from ui.chat.markup import render

CAUSES_SHOWN, WORTH_SHOWING = 3, 0.04
_CERTAINTY = {"Very likely": SURE, "Likely": LIKELY, "Possible": POSSIBLE, "Small chance": 0}
_SLOT_LABELS = {
    "plant_kind": "Kind of plant", "symptom": "Trouble", "spot_pattern": "Marks",
    "discoloration": "Color", "residue": "On the surface", "growth_form": "Growths",
    "fruit_damage": "Fruit", "creature_color": "Its looks", "creature_place": "Found",
    "distribution": "Worst", "onset": "How it began", "plant_age": "Age", "part": "Part",
    "treatments": "Done nearby", "weed_form": "Habit", "limit": "Keep in mind",
    "named_problem": "You named", "guess": "Your hunch", "check": "You checked",
    "photo_resembles": "Photo match", "subject": "A description", "lawn_pattern": "Pattern",
}  # fmt: skip
_REASONS = {
    "danger": "Someone's safety comes before any question.",
    "answer_now": "You asked for an answer now.",
    "thanks": "You said thanks.",
    "off_topic": "The message was not about the garden.",
    "photo_disagrees": "The photo and your words point different ways.",
    "poor_photo": "The photo could not be read.",
    "answerable": "The question could be answered as it stood.",
    "no_gap": "No further question would have changed the advice.",
    "question_limit": "Three questions are the most that I ask.",
    "open_diagnosis": "Several causes fit, and one question could tell them apart.",
}


@dataclass(frozen=True)
class Row:
    """A known fact. `choices` are offered to one who corrects it."""

    slot: str
    value: str
    shown: str
    choices: list[str]


@dataclass(frozen=True)
class Case:
    latest: Reply
    weighed: Reply  # the latest reply that weighed the case, as one to "thanks" does not
    known: list[Row]
    sources: list[Citation]

    @property
    def causes(self) -> list[tuple[str, str | None, float]]:
        """Each one's name, scientific name and chance, with what is left for all others."""
        shown = [
            c for c in self.weighed.candidates[:CAUSES_SHOWN] if c.probability >= WORTH_SHOWING
        ]
        rest = 1 - sum(cause.probability for cause in shown)
        rows = [(cause.name, cause.scientific_name, cause.probability) for cause in shown]
        return [*rows, ("Something else", None, rest)] if rows and rest >= POSSIBLE else rows


def read_case(transcript: Transcript, slots: Mapping[str, Slot]) -> Case:
    """`slots` gives the choices for correcting a fact."""
    replies = [exchange.reply for exchange in reversed(transcript.exchanges)]
    latest = replies[0]
    weighed = next((r for r in replies if r.decided_by not in ("thanks", "off_topic")), latest)
    known = [_row(fact, slots) for fact in latest.goal_state.known if fact.slot != "place"]
    known.sort(key=lambda row: (row.slot != "plant", row.slot))
    sources: dict[tuple[str, str], Citation] = {}
    for reply in replies[replies.index(weighed) :]:
        if _subject(reply) != _subject(weighed):
            break
        for source in reply.citations:  # one summary for each entry, but every quote
            same = (source.title, source.quote if source.kind == "document" else "")
            sources[same] = source
    return Case(latest, weighed, known, list(sources.values()))


def case_card(case: Case | None, settings: Settings) -> str:
    return render("card", case=case, photo_at=photo_address, settings=settings, **WORDS)


def case_strip(case: Case | None) -> str:
    """One line that stands for the card on a narrow screen."""
    if not case:
        return ""
    gist = case.latest.goal_state.goal
    for name, _, chance in case.causes[:1]:
        gist = f"{_certainty(chance)}: {name}" if chance >= POSSIBLE else "No clear cause yet"
    return render("strip", gist=gist)


def photo_address(key: str) -> str:
    return f"/v1/photos/{key}"


def _subject(reply: Reply) -> tuple[str, list[str]]:
    return reply.goal_state.goal, [cause.name for cause in reply.candidates[:1]]


def _row(fact: KnownFact, slots: Mapping[str, Slot]) -> Row:
    if fact.slot == "check":
        answer = "Yes" if fact.status == "present" else "No"
        return Row(fact.slot, fact.value, f"{fact.value} {answer}", ["Yes", "No"])
    doubt = {"absent": "ruled out: ", "unsure": "perhaps "}.get(fact.status, "")
    shown = fact.value if fact.value == "not sure" else doubt + fact.value
    signs = slots[fact.slot].signs.values() if fact.slot in slots else []
    choices = [label for label, _ in signs if label.lower() != shown]
    if fact.source == "photo" and fact.slot != "photo_resembles":
        shown += " (from the photo)"
    return Row(fact.slot, fact.value, shown[:1].upper() + shown[1:], choices)


def _certainty(chance: float) -> str:
    return next(words for words, least in _CERTAINTY.items() if chance >= least)


def _label(slot: str) -> str:
    return _SLOT_LABELS.get(slot) or slot.replace("_", " ").capitalize()


WORDS = {"certainty": _certainty, "label": _label, "reasons": _REASONS}
