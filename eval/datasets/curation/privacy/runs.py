"""What can be said at a glance of a run of words that could be a name."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import TOKEN, folded, is_capitalised

if TYPE_CHECKING:
    from eval.datasets.curation.privacy.passage import Passage

_FULL_STOP = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.?!]\s")
_LIST_SO_FAR = re.compile(r"(?<=[ (])(?:[A-Z][\w.]*(?: [A-Z]\w*){0,2}(?:,|,? and|,? or) )+\Z")
_KIND_BEFORE = re.compile(r"\b(?:[Mm]y|[Tt]he|[Oo]ur) (\w+):? \(?\Z")
_KIND_AFTER = re.compile(r" is an? (?:[\w-]+ ){0,3}?(\w+)(?:[.,;]|\Z| (?:that|with|and|for)\b)")

Token = re.Match[str]


def is_initial(token: Token) -> bool:
    return len(token[0]) == 1 and token[0].isupper()


def is_possessive(token: Token) -> bool:
    return token[0].endswith(("'s", "’s"))


class Run:
    def __init__(self, passage: "Passage", tokens: list[Token]) -> None:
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
        bare_end = self.end - 2 * is_possessive(tokens[-1])
        self.acts = bool(cues.ACTS.match(self.after) or cues.AUTHORS.match(passage.text, bare_end))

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
        genus = re.fullmatch(r"[a-z]{3,}(?:ia|ea|um)s?", word) and word not in self.lexicon.everyday
        return bool(genus or cues.KIND_OF_THING.fullmatch(word)) or self.lexicon.is_plant_word(word)

    @property
    def is_grown(self) -> bool:
        """Whether the sentence treats it as a plant: "prune Ada Moon", "Ada Moon is a rose"."""
        if self.acts or cues.OFFICE_WORD.search(self._sentence[1][:40]):
            return False
        before = cues.TITLE.sub("", self.before)
        if is_possessive(self.tokens[-1]):  # "it is Ada's lily", but not "it is Ada's idea"
            named = self.lexicon.is_plant_word("".join(TOKEN.findall(self.after)[:1]))
            return named and bool(cues.IDENTIFIED.search(before) or before.endswith(" or "))
        lead = _LIST_SO_FAR.sub("", before)
        if cues.TENDED.search(lead) or cues.IDENTIFIED.search(lead) or cues.GROWS.match(self.after):
            return True
        kinds = (_KIND_BEFORE.search(lead), _KIND_AFTER.match(self.after))
        has = re.match(r" has (\w+)", self.after)
        ails = (
            has and self.end + 5 in self.passage.living and not self.lexicon.is_plant_word(has[1])
        )
        return bool(ails) or any(kind and self.lexicon.is_plant_word(kind[1]) for kind in kinds)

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
