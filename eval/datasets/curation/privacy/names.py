"""Find people's names: each run of words that may be one is judged by what stands around it."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import TOKEN, Lexicon, folded

LONGEST_NAME = 5
_PARTICLES = {"de", "del", "la", "van", "von", "der", "da", "di", "dos", "bin", "al", "el", "le"}
# Given names that are far more often just words, even beside "my neighbor" or "Thanks".
_MOSTLY_WORDS = {
    "will", "may", "hope", "april", "june", "august", "autumn", "summer", "dawn", "max", "chase",
    "drew", "sandy", "rich", "dot", "peg", "sue", "grant", "mark", "bill", "pat", "rob", "cherry",
}  # fmt: skip
_ENDS = re.compile(r"[\s.!,)~:;-]*(?:\Z|P\.?\s?S\b|Sent from)")


@dataclass(frozen=True)
class Name:
    start: int
    end: int
    words: tuple[str, ...]  # folded


class NameReader:
    """Reads one message. `known` holds the words of names found elsewhere in its thread."""

    def __init__(self, text: str, lexicon: Lexicon, is_message: bool = True) -> None:
        self._text, self._lexicon, self._is_message = text, lexicon, is_message
        self._tokens = list(TOKEN.finditer(text))
        self._in_phrase: set[int] = set()  # offsets inside "Black-eyed Susan"
        self._lookalike: set[int] = set()  # those too, and inside "Rose" or "Virginia"
        self._living: set[int] = set()
        for found in lexicon.lookalikes(text):
            span = range(found.start, found.end)
            self._lookalike.update(span)
            self._in_phrase.update(span if found.words > 1 else ())
            self._living.update(span if found.living else ())

    def names(self, known: Set[str] = frozenset()) -> Iterator[Name]:
        at, last = 0, -9
        while at < len(self._tokens):
            run = self._run(at, known)
            if run and (self._recurs(run, known) or self._joins(run, last) or self._is_person(run)):
                run += self._surname(run, at + len(run))
                last = run[-1].end()
                end = run[-1].end() - (2 if re.search(r"['’]s$", run[-1][0]) else 0)
                yield Name(run[0].start(), end, tuple(folded(token[0]) for token in run))
                at += len(run)
            else:
                at += 1

    def names_a_plant(self, start: int) -> bool:
        return any(offset >= start for offset in self._living)

    def _run(self, at: int, known: Set[str]) -> list[re.Match[str]]:
        first = self._tokens[at]
        word, before = folded(first[0]), self._before(first)
        if first.start() in self._in_phrase or before.endswith(("[", "/", "_")):
            return []
        proper = first[0].istitle() and word not in self._lexicon.everyday and len(word) <= 15
        if not (
            proper or self._lexicon.may_be_name(word) or word in known or self._is_initial(first)
        ):
            titled = first[0].istitle() and cues.TITLE.search(before[-9:])  # Dr. Green
            introduced = before.endswith("is ") and cues.INTRODUCTION.search(before)
            listed = first[0].istitle() and word in self._lexicon.given and before.strip()
            if not (titled or introduced or (listed and self._follows_role(before))):
                return []
        run = [first]
        for token in self._tokens[at + 1 : at + LONGEST_NAME]:
            if not self._continues(run, token):
                break
            run.append(token)
        while len(run) > 1 and (run[-1][0] in _PARTICLES or run[-1][0] in ("I", "A")):
            run.pop()
        return run

    def _surname(self, run: list[re.Match[str]], at: int) -> list[re.Match[str]]:
        """Once a word is known to be a given name, any word may be the surname: "Ana Hatch"."""
        if at == len(self._tokens) or re.search(r"['’]s$", run[-1][0]):
            return []
        token, alone = self._tokens[at], sum(len(part[0]) > 1 for part in run) <= 1
        gap = self._text[run[-1].end() : token.start()]
        beside = gap == " " or (gap == ". " and self._is_initial(run[-1]))
        if not (alone and beside) or token.start() in self._in_phrase:
            return []
        if token[0].islower():
            unusual = folded(token[0]) not in self._lexicon.everyday or run[0][0].islower()
            return [token] if unusual and self._text[token.end() :] in ("", ".") else []
        other = cues.OFFICE_WORD.fullmatch(token[0]) or cues.OPENS_SENTENCE.fullmatch(token[0])
        return [token] if token[0].istitle() and not other else []

    def _joins(self, run: list[re.Match[str]], last: int) -> bool:
        """ "and Ana", after another name."""
        joined = 0 < run[0].start() - last < 6 and self._text[last : run[0].start()] in (
            " and ",
            " & ",
        )
        word = folded(run[0][0])
        return joined and run[0][0].istitle() and self._lexicon.may_be_name(word) and len(word) > 1

    def _follows_role(self, before: str) -> bool:
        return bool(cues.RELATION.search(before) or cues.FAREWELL.search(before))

    def _continues(self, run: list[re.Match[str]], token: re.Match[str]) -> bool:
        gap, word, lexicon = (
            self._text[run[-1].end() : token.start()],
            folded(token[0]),
            self._lexicon,
        )
        glued = gap == "\x1f" and len(run[-1][0]) <= 3 and run[-1][0] != "Bob"  # McRae, DeWitt
        if not (gap in (" ", "-") or glued or (self._is_initial(run[-1]) and gap in (".", ". "))):
            return gap == "\x1f" and lexicon.may_be_name(word) and not token[0].isupper()
        if re.search(r"['’]s$", run[-1][0]) or cues.OFFICE_WORD.fullmatch(word):
            return False
        if token.start() in self._in_phrase:
            return False
        if token[0] in _PARTICLES or self._is_initial(token):
            return True
        if token[0].islower():
            unusual = word not in lexicon.everyday and lexicon.may_be_name(word)
            signs = word in lexicon.family and _ENDS.match(self._text, token.end())
            return (run[0][0].islower() or gap == "-") and bool(unusual or signs)
        if gap == "-" and cues.OFFICE_WORD.search(self._after([token])[:12]):
            return False
        if token[0].isupper() and not run[0][0].isupper():
            return word in lexicon.family and len(word) > 3
        # Brown, Hill and Green are surnames after a given name, but "The" and "Can" are not.
        second = len(run) == 1 or self._is_initial(run[-1])
        surname = (
            second and word in lexicon.family and len(word) > 3 and word not in ("will", "good")
        )
        return (
            lexicon.may_be_name(word)
            or surname
            or (word not in lexicon.everyday and len(word) <= 15)
        )

    def _recurs(self, run: list[re.Match[str]], known: Set[str]) -> bool:
        word = folded(run[0][0])
        if word not in known or self._is_thing(run):
            return False
        if word in self._lexicon.everyday or run[0].start() in self._lookalike:
            before = self._before(run[0])
            hinted = cues.THING.search(before) or cues.PLACE.search(before)
            opens = word in _MOSTLY_WORDS and cues.SENTENCE_START.search(before)
            return run[0][0].istitle() and not hinted and not opens
        listed = word in self._lexicon.familiar or not self._lexicon.is_english(word)
        return listed or run[0][0][0].isupper() or self._is_full([folded(t[0]) for t in run])

    def _is_person(self, run: list[re.Match[str]]) -> bool:
        lexicon, first = self._lexicon, run[0]
        before, after = self._before(first), self._after(run)
        words = [folded(token[0]) for token in run if len(token[0]) > 1]
        if self._signs(run, words, before, after):
            return True
        if not words:
            return bool(cues.TITLE.search(before) and first[0] != "I")
        if cues.INTRODUCTION.search(before):
            return words[0] not in lexicon.everyday or first[0].istitle() or "name" in before
        if cues.QUOTED.search(before) and re.match(r"(?:\s[A-Z]\w*){0,2}[.,]?['’\"”]", after):
            return False
        given, capital = words[0] in lexicon.given, first[0][0].isupper()
        everyday, lookalike = words[0] in lexicon.everyday, first.start() in self._lookalike
        acronym = first[0].isupper() and len(first[0]) > 1 and not (given and len(words[0]) > 2)
        acts, pauses = cues.ACTS.match(after), cues.PAUSE.match(after)
        if cues.GREETING.search(before) and not (lookalike and not given):
            return bool(pauses or (given and not everyday and not self._is_thing(run)))
        if self._is_thing(run) and not (given and cues.RELATION.search(before)):
            return False
        if title := cues.TITLE.search(before):
            grown = cues.THING.search(before[: title.start()]) and not acts
            return (capital or not everyday) and not grown
        if acronym:
            return False
        if cues.RELATION.search(before):
            if capital:
                unusual = lexicon.may_be_name(words[0]) or len(run) > 1
                return given or (unusual and not (lookalike or self._is_latin(run)))
            if words[0] in _MOSTLY_WORDS or everyday:
                return bool(acts) and words[0] not in ("will", "may") or self._is_full(words)
            if lexicon.is_english(words[0]):
                return words[0] in lexicon.familiar or (given and bool(acts or len(words) > 1))
            return given or bool(acts) or (len(words) > 1 and words[-1] in lexicon.family)
        addressed = cues.THANKS.search(before) and pauses
        if given and (addressed or cues.SELF.search(before) or cues.DEALT_WITH.search(before)):
            if addressed and capital or not (everyday or lookalike):
                return capital or words[0] in lexicon.familiar or not lexicon.is_english(words[0])
        if not capital:
            return self._is_full(words) or bool(given and acts and not everyday)
        opens = self._is_message and not before.strip() and cues.ADDRESSED.match(after)
        if opens and (given or not (lookalike or lexicon.is_english(words[0]))):
            return not lookalike or words[0] in lexicon.familiar
        if cues.PART_OF_PLACE.search(before) or cues.PLACE.search(before):
            return False
        if not any(map(lexicon.may_be_name, words)) and not (acts and len(words) > 1):
            return False
        if acts and not cues.THING.search(before) and (given or not lookalike):
            return (
                given
                or len(words) > 1
                or words[0] in lexicon.family
                or not lexicon.is_english(words[0])
            )
        if len(run) > 1 and (cues.REACHED_AT.match(after) or cues.DEALT_WITH.search(before)):
            return given or not lookalike
        return self._stands_alone(run, words, before, after)

    def _stands_alone(
        self, run: list[re.Match[str]], words: list[str], before: str, after: str
    ) -> bool:
        """With no cue beside it, a name must look like one, and not be among varieties."""
        lexicon = self._lexicon
        if cues.THING.search(before) or re.match(r",?\s(?:[A-Z]{2}\b|Calif)", after):
            return len(run) > 1 and self._is_full(words) and bool(cues.CREDENTIALS.match(after))
        if (
            len(run) > 1
            and cues.CREDENTIALS.match(after)
            and run[-1].start() not in self._lookalike
        ):
            return not all(word in lexicon.everyday for word in words)
        if len(run) > 2 and self._is_initial(run[1]) and words[0] in lexicon.given:
            return True
        if self._among_varieties(run) and not (len(run) > 1 and before.endswith(" by ")):
            return False
        if cues.INSIDE_A_TITLE.search(before) and not self._is_full(words):
            return False
        if len(run) == 1:
            plain = words[0] not in lexicon.everyday and run[0].start() not in self._lookalike
            return (
                plain
                and words[0] in lexicon.familiar
                and not self._is_latin(run)
                and words[0] != "jan"
            )
        if all(token.start() in self._lookalike for token in run):
            return False
        if self._is_initial(run[0]):
            return (
                run[0][0] not in "AI"
                and words[0] in lexicon.family
                and words[0] not in lexicon.everyday
            )
        if words[0] in lexicon.familiar:
            return words[0] not in lexicon.everyday or words[-1] not in lexicon.everyday
        unusual = [word for word in words if word not in lexicon.everyday]
        listed = words[0] in lexicon.given or words[-1] in lexicon.family
        return len(unusual) > 1 and listed and run[0].start() not in self._lookalike

    def _signs(self, run: list[re.Match[str]], words: list[str], before: str, after: str) -> bool:
        """Whether the run is a signature: "Regards, Ana", or a last word after the last sentence."""
        lexicon, first = self._lexicon, run[0]
        if not self._is_message or not before.strip():
            return False
        given = bool(words) and words[0] in lexicon.given
        if first.start() in self._lookalike and not given:
            return False
        ends = _ENDS.match(self._text, run[-1].end())
        if len(run) == 1 and self._is_thing(run) and words and words[0] not in lexicon.familiar:
            return False
        if cues.FAREWELL.search(before):
            return bool(ends or cues.PAUSE.match(after) or first[0].istitle()) and first[0] != "I"
        thanked = cues.THANKS.search(before)
        if not (thanked or cues.SENTENCE_START.search(before)):
            # The full stop is often missing before a signature.
            plain = given and first.start() not in self._lookalike
            plain = plain and (words[0] in lexicon.familiar or (first[0].istitle() and not after))
            hinted = cues.THING.search(before) or cues.PLACE.search(before)
            plain = plain and words[0] not in lexicon.everyday and not self._among_varieties(run)
            return bool(ends and plain and not hinted and not cues.PART_OF_PLACE.search(before))
        if ends:
            if not words or len(words[0]) <= 3:
                return not re.search(r"\d\.$|\b[A-Za-z]\.\s?$", before)
            if first.start() in self._living and not thanked:  # "What is it? Rosemary."
                return words[0] in lexicon.familiar and "." not in after
            if not lexicon.may_be_name(words[0]):  # "Any ideas? Perplexed!"
                return not after and bool(thanked or len(run) > 1)
            return given or first[0][0].isupper() or bool(thanked)
        titled = cues.OFFICE_WORD.search(after[:45]) and re.match(r"[\s,-]{1,3}[A-Z]", after)
        located = thanked and re.match(r"\s(?:in|from)\s[A-Z]|\s?[\n,(\[]", after)
        return bool(first[0][0].isupper() and (given or len(words) > 1) and (titled or located))

    def _is_thing(self, run: list[re.Match[str]]) -> bool:
        """ "Anna apple", "Howard County", "Armstrong Nursery"."""
        if any(cues.KIND_OF_THING.fullmatch(token[0]) for token in run[1:]):
            return not self._is_full([folded(token[0]) for token in run]) or len(run) > 2
        following = re.match(r"['’\"”]?[ -](?:[A-Z]\w+ )??(\w+)", self._after(run))
        if not following or re.search(r"['’]s$", run[-1][0]):  # whose tomatoes they are
            return bool(following and re.fullmatch(r"disease|wilt|[A-Z]\w+", following[1]))
        word = following[1]
        return bool(cues.KIND_OF_THING.fullmatch(word) or self._lexicon.is_plant_word(word))

    def _among_varieties(self, run: list[re.Match[str]]) -> bool:
        start, end = run[0].start(), run[-1].end()
        left = re.split(r"[.?!]\s", self._text[max(0, start - 150) : start])[-1]
        right = re.split(r"[.?!]\s", self._text[end : end + 100])[0]
        listed = re.search(r"(?:,|\band|\bor|&)\s$", left) or re.match(r",|\s(?:and|or)\s", right)
        near = TOKEN.finditer(
            self._text, max(start - len(left), start - 40), end + min(40, len(right))
        )
        beside = any(
            t.start() in self._living and t[0].istitle() and not start <= t.start() < end
            for t in near
        )
        return bool(cues.ABOUT_VARIETIES.search(left + right) or (listed and beside))

    def _is_latin(self, run: list[re.Match[str]]) -> bool:
        epithet = re.match(r" ([a-z]{4,}(?:a|um|is|us|ii|ens))\b", self._after(run))
        return bool(epithet and not self._lexicon.is_english(epithet[1]))

    def _is_full(self, words: list[str]) -> bool:
        lexicon = self._lexicon
        known = len(words) > 1 and words[0] in lexicon.familiar and words[-1] in lexicon.family
        return known and not {words[0], words[-1]} <= lexicon.everyday

    def _is_initial(self, token: re.Match[str]) -> bool:
        return len(token[0]) == 1 and token[0].isupper()

    def _before(self, token: re.Match[str]) -> str:
        # Padded, so that the cut is not taken for the start of the message.
        start = token.start()
        return self._text[:start] if start <= 60 else "x" + self._text[start - 60 : start]

    def _after(self, run: list[re.Match[str]]) -> str:
        return self._text[run[-1].end() : run[-1].end() + 80]
