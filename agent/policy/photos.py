"""Gallery matches as evidence beside the words, and the questions that photos give rise to."""

from collections import defaultdict

import numpy as np

from agent.reply import NOT_SURE
from agent.state import Case, Conversation, Fact, Gap, PhotoMatch
from retrieval.handbook.book import Handbook
from retrieval.handbook.profiles import Column
from retrieval.knowledge import Knowledge
from retrieval.words import in_a_sentence

# The gallery's probabilities assume that a photo shows one of its labels. These are the chances
# that it does, if the gardener named the same plant and if they named none. They are not fitted.
IN_GALLERY_IF_NAMED, IN_GALLERY = 0.85, 0.7
PLAIN = 0.7  # a match this strong is stated as seen
WORTH_SAYING = 0.3
RAREST = 0.003  # a floor under the prior, so that no photo outweighs all words
_BETTER_PHOTO = {
    "dark": ("That photo is too dark to read.", "in daylight"),
    "blurred": ("That photo is too blurred to read.", "held steady, tapping the screen to focus"),
    "tiny": ("That photo is too small to read.", "at full size, not as a thumbnail"),
}
_A_LEAF = "the underside of one leaf, close up"
_SUBJECTS = {
    "fruit": "one affected fruit, close up",
    "trunk": "the damaged bark, and the base of the trunk",
    "stems": "one stem where healthy meets damaged, close up",
    "roots": "the roots with the soil shaken off",
}


def photo_matches(conversation: Conversation) -> list[PhotoMatch]:
    """The case's matches, averaged over its known photos, which are not independent."""
    views = [conversation.photos.get(photo) for photo in conversation.case_photos]
    known = [view.matches for view in views if view and view.matches]
    return [
        m.model_copy(update={"probability": m.probability / len(known)}) for ms in known for m in ms
    ]


def _shares(matches: list[PhotoMatch], field: str) -> dict[str, float]:
    """The summed probability of each plant, or of each entry, the largest first."""
    shares: dict[str, float] = defaultdict(float)
    for match in matches:
        if key := getattr(match, field):
            shares[key] += match.probability
    return dict(sorted(shares.items(), key=lambda share: -share[1]))


def _plant_shown(matches: list[PhotoMatch]) -> list[tuple[str, float]]:
    """The likeliest plant, if any. Healthy leaves don't count: too many others pass for them."""
    best = max(matches, key=lambda match: match.probability, default=None)
    return list(_shares(matches, "plant").items())[:1] if best and not best.healthy else []


def _named_plants(case: Case) -> list[Fact]:
    return [fact for fact in case.present("plant") if fact.source == "gardener"]


def _compatible(matches: list[PhotoMatch], case: Case, book: Handbook) -> list[PhotoMatch]:
    """The matches that could be of the plant that the gardener named."""
    if not (named := _named_plants(case)):
        return matches
    genera = {book.plants[fact.ref].genus for fact in named if fact.ref in book.plants}
    return [
        m for m in matches if m.plant not in book.plants or book.plants[m.plant].genus in genera
    ]


def photo_facts(conversation: Conversation, book: Handbook) -> list[Fact]:
    """What is plain in the photos, and does not go against the gardener's word."""
    case = conversation.case
    matches = _compatible(photo_matches(conversation), case, book)
    denied = {fact.ref for fact in case.facts if fact.status == "absent"}
    facts = []
    for plant, share in _plant_shown(matches):
        if (
            share >= PLAIN
            and plant in book.plants
            and plant not in denied
            and not _named_plants(case)
        ):
            facts.append(
                Fact(slot="plant", value=book.plants[plant].name, ref=plant, source="photo")
            )
    if best := max(matches, key=lambda match: match.probability, default=None):
        value = _in_words(best, book)
        if sum(match.probability for match in matches) >= WORTH_SAYING:
            facts.append(Fact(slot="photo_resembles", value=value, ref=best.entry, source="photo"))
    return facts


def resemblance(matches: list[PhotoMatch], case: Case, book: Handbook) -> str | None:
    """What one photo looks like, of the things that the gardener's plant could have."""
    matches = _compatible(matches, case, book)
    counts = sum(match.probability for match in matches) >= WORTH_SAYING
    return _in_words(matches[0], book) if counts else None


def _in_words(match: PhotoMatch, book: Handbook) -> str:
    if match.entry in book.causes:
        return in_a_sentence(book.causes[match.entry].name)
    return ("a healthy " if match.healthy else "") + match.label.replace("_", " ")


def photo_likelihood(
    conversation: Conversation, prior: Column, knowledge: Knowledge
) -> Column | None:
    """How much the photos favor each cause, and last "something else".

    `prior` is the belief before any symptom, so with no words the result is the gallery's own
    probabilities, less the chance that the photo is of something that it never saw.
    """
    case = conversation.case
    if not case.present("photo_resembles"):
        return None
    shares = _shares(_compatible(photo_matches(conversation), case, knowledge.book), "entry")
    seen = np.array([shares.get(cause.id, 0) for cause in knowledge.profiles.causes], dtype=float)
    trusted = (IN_GALLERY_IF_NAMED if _named_plants(case) else IN_GALLERY) * seen
    return np.asarray(np.append(trusted / np.maximum(prior, RAREST), 0) + 1 - trusted.sum())


def plant_disagreement(conversation: Conversation, book: Handbook) -> Gap | None:
    case, matches = conversation.case, photo_matches(conversation)
    named = _named_plants(case)
    agreeing = sum(match.probability for match in _compatible(matches, case, book))
    for plant, share in _plant_shown(matches):
        if named and agreeing < 0.1 and share >= PLAIN and plant in book.plants:
            theirs, ours = named[0].value, book.plants[plant].name
            return Gap(
                slot="plant",
                why=f"You wrote {theirs}, but the photo looks to me more like {ours}.",
                question="Which plant is it?",
                choices=[theirs.capitalize(), ours.capitalize(), NOT_SURE],
                insists="photo_disagrees",
            )
    return None


def cause_disagreement(
    conversation: Conversation, by_words: Column, knowledge: Knowledge
) -> Gap | None:
    """The words point clearly one way and the photo another: check the photo's cause."""
    book, leader = knowledge.book, knowledge.profiles.causes[int(np.argmax(by_words))]
    shares = _shares(_compatible(photo_matches(conversation), conversation.case, book), "entry")
    for entry, share in list(shares.items())[:1]:
        if (
            entry in book.causes
            and share >= 0.5
            and by_words.max() >= 0.6
            and shares.get(leader.id, 0) < 0.15
        ):
            seen = book.causes[entry]
            return Gap(
                slot=seen.check.slot,
                why=f"Your words suggest {in_a_sentence(leader.name)}, but the photo looks "
                f"more like {in_a_sentence(seen.name)}.",
                question=seen.check.ask,
                choices=["Yes", "No", NOT_SURE],
                cause=entry,
                insists="photo_disagrees",
            )
    return None


def better_photo(conversation: Conversation) -> Gap | None:
    """Asked once in a case, and only if no photo of the latest message is usable."""
    case = conversation.case
    flaws = [conversation.photos[photo].flaw for photo in conversation.messages[-1].photos]
    if not flaws or not all(flaws) or case.photo_requested:
        return None
    why, how = _BETTER_PHOTO[flaws[0] or ""]
    subject = next((_SUBJECTS[part] for part in case.refs("part") if part in _SUBJECTS), _A_LEAF)
    if case.present("creature") or (case.intent == "identify" and case.story):
        subject = "it from above, close up, with a coin for size"
    return Gap(
        slot="photo",
        why=why,
        question=f"Could you send a photo of {subject}, {how}?",
        choices=["I can't right now", NOT_SURE],
        insists="poor_photo",
    )
