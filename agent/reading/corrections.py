"""A fact that the gardener edits or removes. Its words go too, or they would still be matched."""

import re

from agent.reading.answers import is_unsure
from agent.reading.merging import merge
from agent.reading.reader import Reader
from agent.reading.signs import sign_pattern
from agent.state import Case, Conversation, Correction, Fact
from retrieval.errors import InputError
from retrieval.handbook.book import Handbook
from retrieval.handbook.names import NameFinder
from retrieval.words import plain

_PLANT_SLOTS = ("plant", "plant_kind")
_CHANGES_THE_ADVICE = (*_PLANT_SLOTS, "place", "limit")  # even if the cause stays the same


def in_words(correction: Correction, conversation: Conversation) -> str:
    """The correction as a message of the dialogue. One that names no known fact is refused."""
    wrong, new = _meant(correction, conversation.case), correction.instead
    if correction.slot == "place" and conversation.messages:
        return f"Correction: I am in {new}." if new else "Please leave out where I am."
    if not wrong:
        named = f"{correction.slot} {correction.value}".strip()
        raise InputError(f"there is no known fact {named!r} to correct", "no_such_fact")
    old = ", ".join(("no " if f.status == "absent" else "") + f.value for f in wrong)
    if correction.slot == "check":
        asked = f"“{wrong[0].value}”"
        return f"Correction, for {asked}: {new}." if new else f"Please forget my answer to {asked}"
    return f"Correction: {new}, instead of “{old}”." if new else f"Please forget “{old}”."


def _meant(correction: Correction, case: Case) -> list[Fact]:
    in_slot = [fact for fact in case.known if fact.slot == correction.slot]
    return [fact for fact in in_slot if plain(correction.value) in ("", plain(fact.value))]


class Corrector:
    def __init__(self, reader: Reader, book: Handbook, names: NameFinder) -> None:
        self._reader = reader
        self._book = book
        self._names = names

    def apply(self, conversation: Conversation, correction: Correction, said: str) -> None:
        case, slot = conversation.case, correction.slot
        meant = _meant(correction, case)
        wrong = meant + self._read_alike(meant, case) if case.view else meant
        if slot == "place":
            conversation.place = correction.instead or None
            wrong += case.present("place")
        right = self._replacements(correction, wrong, case)
        is_plant = slot in _PLANT_SLOTS
        told = " ".join(case.story)
        for fact in wrong:
            self._strike(fact, case, (right[0].value if right else "plant") if is_plant else "")
            _doubt_photos(fact, conversation)
        if slot in ("named_problem", "guess"):  # "aphids" was also read as insects in clusters
            left = " ".join(case.story)
            wrong = wrong + [f for f in case.facts if f.cue in told and f.cue not in left]
        case.facts = [fact for fact in case.facts if fact not in wrong]
        if is_plant and right:
            case.facts = [fact for fact in case.facts if fact.slot not in _PLANT_SLOTS]
        for fact in right:
            fact.quote, fact.corrected = said, True
            merge(case, fact)
        if right and slot not in (*_CHANGES_THE_ADVICE, "check"):
            case.story += self._reader.read(correction.instead).story
        case.withdrawn = [f for f in case.withdrawn + meant if not any(map(f.repeats, right))]
        # What was asked and is now open again may be asked again, at no cost in patience.
        checks = {fact.ref for fact in wrong if fact.slot == "check"}
        case.asked = [
            gap
            for gap in case.asked
            if gap != case.pending
            and (bool(right) or not (gap.cause in checks if gap.cause else gap.slot == slot))
        ]
        case.pending, case.answered = None, False
        if slot in _CHANGES_THE_ADVICE:
            case.advised_on = None

    def _read_alike(self, meant: list[Fact], case: Case) -> list[Fact]:
        """Our own facts for those that a model worded, since either engine may take a turn."""
        read = [fact for one in meant for fact in self._reader.read(one.value).facts]
        refs = {fact.ref for fact in read if fact.ref}
        plant = any(fact.slot == "plant" for fact in meant)
        return [
            fact
            for fact in case.facts
            if fact.ref in refs or any(map(fact.repeats, meant)) or (plant and fact.slot == "plant")
        ]

    def _replacements(self, correction: Correction, wrong: list[Fact], case: Case) -> list[Fact]:
        slot, words = correction.slot, correction.instead
        reading = self._reader.read(words, self._book.plant_of(case.refs("plant")))
        if not reading.statements or is_unsure(reading.statements):
            return []
        if slot == "place":
            return [Fact(slot=slot, value=words)]
        if slot in _PLANT_SLOTS:
            named = self._reader.read(f"It is my {words}.").of(*_PLANT_SLOTS)
            listed = [fact for fact in named if fact.ref]
            return listed or [Fact(slot="plant", value=words)]
        if slot == "check":
            if not (answer := re.match(r"(y(?:es)?)\b|no?\b", reading.text)):
                raise InputError("that question takes yes or no", "not_yes_or_no")
            return [wrong[0].model_copy(update={"status": "present" if answer[1] else "absent"})]
        signs = self._book.slots[slot].signs if slot in self._book.slots else {}
        facts = [
            Fact(slot=slot, value=label.lower(), ref=sign)
            for sign, (label, _) in signs.items()
            if plain(label) == plain(words)
        ]
        facts = facts or [fact for fact in reading.facts if fact.slot not in _PLANT_SLOTS]
        for fact in facts:
            fact.asked = fact.slot == slot and wrong[0].asked
        return facts or [Fact(slot="guess" if slot == "photo_resembles" else slot, value=words)]

    def _strike(self, fact: Fact, case: Case, instead: str) -> None:
        """Take a fact's words out of all that is searched by."""
        if fact.status != "present" or fact.source == "photo":
            return

        def struck(sentence: str) -> str:
            text = plain(sentence)
            for name in reversed(self._names.find(text)):
                if fact.ref in name.ids:
                    text = text[: name.start] + "\0" + text[name.end :]
            text = re.sub(rf"\b{re.escape(plain(fact.value))}(?:e?s)?\b", "\0", text)
            if fact.ref in self._book.slot_of:
                cues = self._book.slot_of[fact.ref].signs[fact.ref][1]
                text = sign_pattern(cues).sub("\0", text)
            return " ".join(text.replace("\0", instead.lower()).split())

        story = [struck(sentence) for sentence in case.story]
        case.opening = sum(map(bool, story[: case.opening]))
        case.story = [sentence for sentence in story if sentence]
        case.requests = [request for request in map(struck, case.requests) if request]


def _doubt_photos(fact: Fact, conversation: Conversation) -> None:
    """What the gallery saw would otherwise bring the fact back on the next turn."""
    for photo in conversation.case_photos:
        view = conversation.photos[photo]
        shows_it = fact.slot == "plant" and any(m.plant == fact.ref for m in view.matches[:1])
        if fact.slot == "photo_resembles" or (shows_it and fact.source == "photo"):
            view.matches = []
