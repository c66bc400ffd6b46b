"""A text, with the spans that only look like names, and the runs of words that could be one."""

import re
from collections.abc import Set

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import TOKEN, Lexicon, folded, is_capitalised
from eval.datasets.curation.privacy.runs import Run, Token, is_initial, is_possessive

# Exports lose line breaks: "Thank youAna". This marks such a joint, and counts as white space.
SEAM = "\x1f"
LONGEST_NAME = 5
_PARTICLES = {"de", "del", "la", "van", "von", "der", "da", "di", "dos", "bin", "al", "el", "le"}
_INITIALS = re.compile(r"[A-Z]{2,3}|[b-df-hj-np-tv-xz]{2,4}")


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

    def run_at(self, at: int, known: Set[str]) -> Run | None:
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
            word = folded(token[0])
            unusual = word not in self.lexicon.everyday or run[0][0].islower()
            ends = self.text[token.end() :] in ("", ".")
            unknown = len(word) < 10 and not (self.lexicon.is_english(word) or "'" in word)
            return [token] if (unusual and ends) or unknown else []
        other = cues.OFFICE_WORD.fullmatch(token[0]) or cues.OPENS_SENTENCE.fullmatch(token[0])
        grown = self.lexicon.is_plant_word(token[0]) and not cues.PAUSE.match(
            self.text, token.end()
        )
        return [token] if is_capitalised(token[0]) and not (other or grown) else []

    def _may_begin(self, token: Token, known: Set[str]) -> bool:
        word, before, lexicon = folded(token[0]), self.before(token.start()), self.lexicon
        if before.endswith(("[", "/", "_")) or token.start() in self.in_phrase:
            return False
        if lexicon.may_be_name(word) or word in known or is_initial(token):
            return True
        last = self.text[token.end() : token.end() + 2] in ("", ".")
        if last and token[0].isupper() and len(word) <= 3 and cues.SIGNING_OFF.search(before):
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
            return is_initial(token) or (lexicon.may_be_name(word) and not token[0].isupper())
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
