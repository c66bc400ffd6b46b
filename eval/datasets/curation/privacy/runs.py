"""The runs of words in a text that could be a name, and what can be said of each at a glance."""

import re
from collections.abc import Set
from functools import cached_property

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import TOKEN, Lexicon, folded, is_capitalised

# Exports lose line breaks: "Thank youAna". This marks such a joint, and counts as white space.
SEAM = "\x1f"
LONGEST_NAME = 5
_PARTICLES = {"de", "del", "la", "van", "von", "der", "da", "di", "dos", "bin", "al", "el", "le"}
_INITIALS = re.compile(r"[A-Z]{2,3}|[b-df-hj-np-tv-xz]{2,4}")
_FULL_STOP = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.?!]\s")

Token = re.Match[str]


def is_initial(token: Token) -> bool:
    return len(token[0]) == 1 and token[0].isupper()


def is_possessive(token: Token) -> bool:
    return token[0].endswith(("'s", "’s"))


class Passage:
    def __init__(self, text: str, lexicon: Lexicon, is_message: bool = True) -> None:
        self.text, self.lexicon, self.is_message = text, lexicon, is_message
        self.tokens = list(TOKEN.finditer(text))
        self.in_phrase: set[int] = set()  # offsets inside "Black-eyed Susan"
        self.lookalike: set[int] = set()  # those too, and inside "Rose" or "Virginia"
        self.living: set[int] = set()  # those of plants, pests and diseases
        for found in lexicon.lookalikes(text):
            span = range(found.start, found.end)
            self.lookalike.update(span)
            self.living.update(span if found.living else ())
            signs = cues.SIGNING_OFF.search(self.before(found.start))  # "Best, Holly Bush"
            if found.words > 1 and not (signs and cues.PROPER_TO_THE_END.match(text, found.start)):
                self.in_phrase.update(span)

    def before(self, start: int) -> str:
        # Padded, so that the cut is not taken for the start of the message.
        return self.text[:start] if start <= 60 else "x" + self.text[start - 60 : start]

    def run_at(self, at: int, known: Set[str]) -> "Run | None":
        if not self._may_begin(self.tokens[at], known):
            return None
        run = [self.tokens[at]]
        for token in self.tokens[at + 1 : at + LONGEST_NAME]:
            if not self._continues(run, token):
                break
            run.append(token)
        while len(run) > 1 and (run[-1][0] in _PARTICLES or run[-1][0] in ("I", "A")):
            run.pop()
        return Run(self, run)

    def surname_after(self, run: list[Token], at: int) -> list[Token]:
        """Once a word is known to be a given name, any word may be the surname: "Ana Hatch"."""
        if at == len(self.tokens) or is_possessive(run[-1]):
            return []
        token, alone = self.tokens[at], sum(len(part[0]) > 1 for part in run) <= 1
        gap = self.text[run[-1].end() : token.start()]
        beside = gap == " " or (gap == ". " and is_initial(run[-1]))
        if not (alone and beside) or token.start() in self.in_phrase:
            return []
        if token[0].islower():
            unusual = folded(token[0]) not in self.lexicon.everyday or run[0][0].islower()
            return [token] if unusual and self.text[token.end() :] in ("", ".") else []
        other = cues.OFFICE_WORD.fullmatch(token[0]) or cues.OPENS_SENTENCE.fullmatch(token[0])
        return [token] if is_capitalised(token[0]) and not other else []

    def _may_begin(self, token: Token, known: Set[str]) -> bool:
        word, before, lexicon = folded(token[0]), self.before(token.start()), self.lexicon
        if before.endswith(("[", "/", "_")) or token.start() in self.in_phrase:
            return False
        if lexicon.may_be_name(word) or word in known or is_initial(token):
            return True
        if token.end() == len(self.text) and len(word) <= 4:  # initials, or a name cut short
            cue = cues.THANKS if is_capitalised(token[0]) else cues.THANKED_AND_DONE
            if (cue.search(before) and not lexicon.is_plant_word(word)) or _INITIALS.fullmatch(
                token[0]
            ):
                return True
        if before.endswith("is ") and cues.INTRODUCTION.search(before):
            return True
        if not is_capitalised(token[0]) or cues.OPENS_SENTENCE.fullmatch(token[0]):
            return False
        if lexicon.is_proper(word) or cues.TITLE.search(before[-12:]) or cues.KIN.search(before):
            return True  # "Dr. Green", "my son Ash"
        cued = (cues.RELATION, cues.FAREWELL, cues.SIGNING_OFF)
        return word in lexicon.given and any(cue.search(before) for cue in cued)

    def _continues(self, run: list[Token], token: Token) -> bool:
        last, word, lexicon = run[-1], folded(token[0]), self.lexicon
        gap = self.text[last.end() : token.start()]
        if gap == SEAM:
            return lexicon.may_be_name(word) and not token[0].isupper()
        if gap not in (" ", "-") and not (is_initial(last) and gap in (".", ". ")):
            return False
        if is_possessive(last) or cues.OFFICE_WORD.fullmatch(word):
            return False
        if token.start() in self.in_phrase:
            return False
        if token[0] in _PARTICLES or is_initial(token):
            return True
        if token[0].islower():
            if gap == "-" and is_capitalised(last[0]):  # "Jin-woo", but not "Ana-approved"
                return len(word) <= 4 and word not in lexicon.everyday
            unusual = word not in lexicon.everyday and lexicon.may_be_name(word)
            signs = word in lexicon.family and cues.ENDS.match(self.text, token.end())
            return run[0][0].islower() and bool(unusual or signs)
        if token[0].isupper() and not run[0][0].isupper():
            return word in lexicon.family and len(word) > 3
        # Brown, Hill and Park are surnames after a given name, but "The" and "Can" are not.
        follows_given = len(run) == 1 or is_initial(last) or last[0].islower()
        surname = word in lexicon.family and len(word) > 3 and word not in ("will", "good")
        return lexicon.may_be_name(word) or lexicon.is_proper(word) or (follows_given and surname)


class Run:
    def __init__(self, passage: Passage, tokens: list[Token]) -> None:
        self.passage, self.lexicon, self.tokens = passage, passage.lexicon, tokens
        self.start, self.end = tokens[0].start(), tokens[-1].end()
        self.before, self.after = passage.before(self.start), passage.text[self.end : self.end + 80]
        self.words = [folded(token[0]) for token in tokens if len(token[0]) > 1]
        # What follows is about the first word that is more than an initial.
        self.word = self.words[0] if self.words else ""
        self.capital = tokens[0][0][0].isupper()
        self.given = self.word in self.lexicon.given
        self.familiar = self.word in self.lexicon.familiar
        self.everyday = self.word in self.lexicon.everyday
        self.english = self.lexicon.is_english(self.word)
        self.lookalike = self.start in passage.lookalike
        self.acts = bool(cues.ACTS.match(self.after))

    def follows(self, *patterns: re.Pattern[str]) -> bool:
        return any(pattern.search(self.before) for pattern in patterns)

    @property
    def is_full_name(self) -> bool:
        words, lexicon = self.words, self.lexicon
        listed = len(words) > 1 and self.familiar and words[-1] in lexicon.family
        return listed and not {words[0], words[-1]} <= lexicon.everyday

    @cached_property
    def is_thing(self) -> bool:
        """As in "Anna apple", "Howard County" or "Pierce's disease"."""
        if any(cues.KIND_OF_THING.fullmatch(token[0]) for token in self.tokens[1:]):
            return not (self.acts or (self.is_full_name and len(self.tokens) == 2))
        if not (following := re.match(r"['’\"”]?[ -](?:[A-Z]\w+ )??(\w+)", self.after)):
            return False
        word = following[1]
        if is_possessive(self.tokens[-1]):  # "Ana's tomatoes" are hers; "Ana's Gold" is a variety
            return bool(re.fullmatch(r"disease|wilt|[A-Z][a-z]+", word)) and not self.is_full_name
        return bool(cues.KIND_OF_THING.fullmatch(word)) or self.lexicon.is_plant_word(word)

    @property
    def is_latin(self) -> bool:
        epithet = re.match(r" ([a-z]{4,}(?:a|um|is|us|ii|ens))\b", self.after)
        return bool(epithet and not self.lexicon.is_english(epithet[1]))

    @property
    def follows_a_plant(self) -> bool:
        """As in "Echeveria Lola"."""
        capital = re.search(r"[A-Z][a-z]+ \Z", self.before)
        return bool(capital) and self.start - 2 in self.passage.living

    @cached_property
    def _sentence(self) -> tuple[str, str]:
        """What stands to its left and right."""
        text = self.passage.text
        left = _FULL_STOP.split(text[max(0, self.start - 150) : self.start])[-1]
        return left, _FULL_STOP.split(text[self.end : self.end + 100])[0]

    @property
    def is_among_varieties(self) -> bool:
        left, right = self._sentence
        whole = self.passage.text[self.start - len(left) : self.end + len(right)]
        return bool(cues.ABOUT_VARIETIES.search(whole)) or self.is_listed_with_plants

    @property
    def is_listed_with_plants(self) -> bool:
        (left, right), start, end = self._sentence, self.start, self.end
        listed = re.search(r"(?:,|\band|\bor|&)\s(?:(?:Mrs?|Dr)\.?\s)?$", left)
        if self.acts or not (listed or re.match(r",|\s(?:and|or)\s", right)):
            return False
        near = TOKEN.finditer(self.passage.text, start - len(left[-40:]), end + len(right[:40]))
        others = (t for t in near if is_capitalised(t[0]) and not start <= t.start() < end)
        # The capital of a sentence's first word says nothing.
        return any(
            t.start() in self.passage.living and t.start() > start - len(left) for t in others
        )
