"""Answers about a cause: the verdict, why it fits, what else it could be, and what to do."""

import calendar

from agent.findings import Brief
from agent.reading.intent import DAMAGE_SLOTS, described
from agent.reply import Candidate
from agent.safety import HANDS_OFF
from agent.state import Case, Conversation, Fact
from retrieval.handbook.book import Handbook
from retrieval.handbook.schema import Action, Cause
from retrieval.index.keywords import STOP_WORDS
from retrieval.places import find_place
from retrieval.words import in_a_sentence, listing, stems

SURE, LIKELY, POSSIBLE, WORTH_A_GUESS = 0.7, 0.4, 0.2, 0.04
WORD_BUDGET = 150
# In other slots the matched words ("top is") are seldom a whole phrase.
_QUOTABLE = DAMAGE_SLOTS | {"creature", "creature_color", "weather", "watering", "treatments"}
REFERRAL = "Your local extension office can check it from photos or a sample."
NO_IDEA = (
    "I can't tell from this what it is. Take clear photos of the whole plant and a close-up of "
    "the trouble to your local extension office, or tell me more about what you see."
)


def verdict(brief: Brief, book: Handbook) -> list[str]:
    case = brief.conversation.case
    ranked = [(book.causes[c.id], c) for c in brief.weighing.candidates if c.id]
    if brief.evidence.similar_plants and (not ranked or ranked[0][1].probability < LIKELY):
        return _plant_guesses(brief, ranked)
    if not ranked or ranked[0][1].probability < (WORTH_A_GUESS if described(case) else POSSIBLE):
        return [photo_remark(case), NO_IDEA]
    cause, leader = ranked[0]
    if case.intent == "manage" and cause.id in case.refs("named_problem"):
        return _management(cause, brief, book)
    if leader.probability < POSSIBLE:
        return [photo_remark(case), *_shortlist(ranked[:3])]
    sure = leader.probability >= SURE
    opening = [
        f"{_certainty(leader)} **{in_a_sentence(cause.name)}**.",
        _why(cause, case),
        photo_remark(case),
        f"{cause.summary} [{cause.id}]",
        cause.outlook,
        cause.caution,
    ]
    doubts = [f"To confirm: {in_a_sentence(cause.confirm)}", _rival(cause, ranked[1:])]
    paragraphs = [_join(opening), _join(doubts[:1] if sure else doubts), _their_question(brief)]
    ending = [_second_problem(brief, book), "" if leader.probability >= LIKELY else REFERRAL]
    room = WORD_BUDGET - len(" ".join(paragraphs + ending).split())
    heading = "What to do:" if leader.probability >= LIKELY else "If that is it:"
    return [*paragraphs, what_to_do(cause, brief.conversation, heading, room), _join(ending)]


def _their_question(brief: Brief) -> str:
    """What was asked beside "what is it?", where the handbook has the same question."""
    asked = brief.weighing.cause_note
    if asked and asked.is_close and asked.aspect in ("timing", "prevention"):
        return (
            "" if brief.conversation.case.intent == "manage" else getattr(asked.entry, asked.aspect)
        )
    notes = [
        brief.weighing.cause_note,
        *brief.evidence.guide_notes[:1],
        *brief.evidence.plant_notes[:1],
    ]
    note = next(
        (note for note in notes if note and note.subject and note.text and note.is_close), None
    )
    return f"{note.text.splitlines()[0]} [{note.entry.id}]" if note else ""


def still_stands(leader: Candidate, book: Handbook) -> str:
    """For news that changes nothing: the answer is not worth repeating."""
    cause = book.causes[leader.id or ""]
    said = f"Noted. The likeliest cause is still **{in_a_sentence(cause.name)}**."
    return _join(
        [said, f"{cause.timing} [{cause.id}]", "" if leader.probability >= SURE else REFERRAL]
    )


def photo_remark(case: Case) -> str:
    seen = [fact for fact in case.facts if fact.source == "photo"]
    resembles = next((fact.value for fact in seen if fact.slot == "photo_resembles"), None)
    plant = next((f", on {fact.value}" for fact in seen if fact.slot == "plant"), "")
    return f"The photo most resembles {resembles}{plant}." if resembles else ""


def _join(sentences: list[str | None] | list[str]) -> str:
    return " ".join(filter(None, sentences))


def _certainty(leader: Candidate) -> str:
    if leader.probability >= SURE:
        return "This is very likely"
    return (
        "This is probably" if leader.probability >= LIKELY else "I'm not sure, but my best guess is"
    )


def _why(cause: Cause, case: Case) -> str:
    order = [*cause.signs.usual, *cause.signs.sometimes]
    fits = [fact for fact in case.facts if fact.status == "present" and fact.ref in order]
    # The specific signs say more than the broad ones ("spots") that come with them.
    fits.sort(key=lambda fact: (fact.slot == "symptom", order.index(fact.ref or "")))
    told: list[str] = []
    for words in map(_as_told, fits):
        if not any(set(stems(words)) & set(stems(other)) for other in told):
            told.append(words)
    if told:
        return f"It fits what you describe: {'; '.join(told[:2])}."
    confirmed = cause.id in case.refs("check")
    return "It fits your answer to my question." if confirmed else ""


def _as_told(fact: Fact) -> str:
    """Their own words, if those name the sign. "Stuff" or "5 years" means little alone."""
    telling = set(stems(fact.cue)) & set(stems(fact.value)) - STOP_WORDS
    return f"“{fact.cue}”" if telling and fact.slot in _QUOTABLE else fact.value


def _rival(cause: Cause, others: list[tuple[Cause, Candidate]]) -> str:
    if not others or others[0][1].probability < 0.05:
        return next(iter(cause.look_alikes.values()), "")
    rival = others[0][0]
    contrast = cause.look_alikes.get(rival.id) or rival.summary
    return f"It could also be {in_a_sentence(rival.name)}. {contrast} [{rival.id}]"


def _second_problem(brief: Brief, book: Handbook) -> str:
    seconds = [book.causes[c.id] for c in brief.weighing.also_present if c.id]
    if not seconds:
        return ""
    names = listing([f"{in_a_sentence(cause.name)} [{cause.id}]" for cause in seconds])
    return f"You may have {names} as well; ask me about that next."


def _shortlist(ranked: list[tuple[Cause, Candidate]]) -> list[str]:
    checks = [f"- **{cause.name}.** {cause.confirm} [{cause.id}]" for cause, _ in ranked]
    return [
        "I can't narrow this down yet. These are the likeliest causes, and how to check each:",
        "\n".join(checks),
        f"Hold off on treating until you know, and tell me what you find. {REFERRAL}",
    ]


def _plant_guesses(brief: Brief, ranked: list[tuple[Cause, Candidate]]) -> list[str]:
    weeds = [cause for cause, c in ranked[:2] if cause.kind == "weed" and c.probability >= 0.1]
    guesses = [f"- **{cause.name}.** {cause.summary} [{cause.id}]" for cause in weeds]
    guesses += [
        f"- **{plant.name.capitalize()}.** {plant.looks} [{plant.id}]"
        for plant in brief.evidence.similar_plants
    ]
    return [
        "I can't name a plant for certain from words. Compare yours with these:",
        "\n".join(guesses),
        f"Wear gloves until you know what it is. {REFERRAL}",
    ]


def _management(cause: Cause, brief: Brief, book: Handbook) -> list[str]:
    opening = _join(
        [_their_question(brief), f"{cause.summary} [{cause.id}]", cause.outlook, cause.caution]
    )
    ending = _join([cause.timing, cause.prevention, _second_problem(brief, book)])
    room = WORD_BUDGET - len(f"{opening} {ending}".split())
    return [opening, what_to_do(cause, brief.conversation, "What to do:", max(room, 75)), ending]


def what_to_do(cause: Cause, conversation: Conversation, heading: str, room: int = 100) -> str:
    """The actions that the gardener's limits allow, least drastic first, as room permits."""
    limits = set(conversation.case.refs("limit"))
    banned = {"synthetic"} if "organic only" in limits else set()
    banned |= {"synthetic", "organic"} if "no chemicals" in limits else set()
    if set(conversation.case.dangers) & set(HANDS_OFF):
        banned |= {"cultural", "physical", "organic", "synthetic"}
    actions = [action for action in cause.actions if action.method not in banned]
    if cause.id not in conversation.case.refs("named_problem") and not conversation.case.answered:
        actions = [action for action in actions if action.method != "synthetic"] or actions
    lines: list[str] = []
    sprays = False
    for action in actions:
        line = f"- {action.do}{_season(action, conversation)}"
        room -= len(line.split())
        if len(lines) >= 2 and room < 0:
            break
        lines.append(line)
        sprays |= action.method in ("organic", "synthetic")
    if sprays:
        lines.append(f"- {_spray_care(conversation, limits)}")
    return "\n".join([f"**{heading}**", *lines]) if lines else ""


def _season(action: Action, conversation: Conversation) -> str:
    """Says when an action is out of season. Its months are for the middle latitudes."""
    if not conversation.date or not action.months:
        return ""
    month = conversation.date.month
    place = find_place(conversation.place or "")
    slack = 1 if place and not 5 <= place.zone <= 7 else 0
    if any(min((m - month) % 12, (month - m) % 12) <= slack for m in action.months):
        return ""
    next_month = min(action.months, key=lambda m: (m - month) % 12)
    return f" (Not now: wait until about {calendar.month_name[next_month]}.)"


def _spray_care(conversation: Conversation, limits: set[str]) -> str:
    care = ["Follow the label of any product, and check that it lists your plant."]
    if limits & {"children", "pets"}:
        care.append("Keep children and pets away for as long as it says.")
    if "bees" in limits:
        care.append("For the bees' sake, never treat anything in bloom.")
    return " ".join(care)
