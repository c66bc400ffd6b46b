"""What a word may be: a person's name, plain English, or part of a plant's or a place's name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import yaml
from rapidfuzz import fuzz, process

from retrieval.handbook.book import Handbook
from retrieval.handbook.names import name_key, names_of
from retrieval.places import find_place
from retrieval.words import plain

TOKEN = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
LONGEST_WORD = 15  # a longer one is words that an export ran together
_FAMILIAR_LOCALES = ("en_US", "en_GB", "es_MX")
# The lists of names hold formal ones.
_NICKNAMES = """
    abe al andy art barb bea becky ben bev bill billy bob bobby cathy charlie chris chuck cindy dan
    danny dave deb debbie dick don dot dotty doug ed fran fred gabe greg gus hal hank jack jan jeff
    jen jenny jerry jim jo joe jon josh kate kathy ken kim larry les liz lou marge matt meg mel mick
    mike nick pam pat patty peg pete phil ray rich rick rob ron russ sam sandy stan steve sue ted
    tim tom tony vic walt will zach skip candy daisy iris ivy lily rose violet hazel olive fern"""
_PLAIN_WORDS = """
    thanks thank hello hi hey dear regards sincerely cheers please help sir sirs madam folks friend
    friends everyone expert experts team gardener gardeners master extension anonymous ok okay yes
    ps fyi asap lol etc id pdf usda osu msu csu umd uc ucce ipm usa us happy sorry luck enjoy
    welcome monday tuesday wednesday thursday friday saturday sunday january february march july
    september october november december christmas easter god google internet email dr mr mrs ms
    i'm i've i'd i'll merry said says goodluck thankyou thx thanx tks thnks phd they you tech
    ah oh gosh im hola"""


@dataclass(frozen=True)
class Lookalike:
    """The span of a name that is no person's."""

    start: int
    end: int
    words: int
    living: bool  # a plant, a pest or a disease


@lru_cache(maxsize=200_000)
def folded(word: str) -> str:
    return plain(word).removesuffix("'s")


_key = lru_cache(maxsize=200_000)(name_key)


class Lexicon:
    def __init__(self, book: Handbook) -> None:
        from faker.providers.lorem.en_US import Provider as English
        from spellchecker import SpellChecker

        self.given, self.family = _names("first"), _names("last")
        self.familiar = _names("first", _FAMILIAR_LOCALES) | set(_NICKNAMES.split())
        self.familiar_family = _names("last", _FAMILIAR_LOCALES)
        self.given |= self.familiar
        self._dictionary = set(SpellChecker().word_frequency.keys())
        prose = re.sub(
            r'"(?:id|url)":"[^"]*"|"synonyms":\[.*?\]|\w+(?:[-_]\w+)+', "", book.model_dump_json()
        )
        self.everyday = set(re.findall(r"(?<![\w'])[a-z]+(?:'[a-z]+)?", prose))
        self.everyday |= {word for word in English.word_list if word.islower()}
        self.everyday |= set(_PLAIN_WORDS.split())

        listed = yaml.safe_load(Path(__file__).with_name("lookalikes.yaml").read_bytes())
        living = [name for plant in book.plants.values() for name in names_of(plant)]
        living += [name for cause in book.causes.values() for name in names_of(cause)]
        living += [plant.genus for plant in book.plants.values()]
        living += f"{listed['plants']}, {listed['troubles']}".split(", ")
        # Names of plants hold names of people, which must not pass for everyday words.
        parts = {folded(word) for name in living for word in TOKEN.findall(name) if word.islower()}
        self.everyday |= parts - self.given - self.family
        others = f"{listed['products']}, {listed['places']}".split(", ")
        self._living = {name_key(name) for name in living}
        self._lookalikes = self._living | {name_key(name) for name in others}
        self._beginnings = {key[:n] for key in self._lookalikes for n in range(1, len(key) + 1)}
        self.plant_words = {_key(plant.name.split()[-1]) for plant in book.plants.values()}

    def is_english(self, word: str) -> bool:
        return word in self.everyday or word in self._dictionary

    def may_be_name(self, word: str) -> bool:
        """On a list of names or in no dictionary. Of everyday words, only Bill, Rose and such."""
        if word in self.everyday:
            return word in self.familiar
        if len(word) > LONGEST_WORD:
            return False
        return word in self.given or word in self.family or word not in self._dictionary

    def is_proper(self, word: str) -> bool:
        """Whether a capital on it says more than that a sentence begins."""
        return word not in self.everyday and len(word) <= LONGEST_WORD

    def is_joined_name(self, word: str) -> bool:
        """As in a link that ends in "/anabaker"."""
        halves = ((word[:cut], word[cut:]) for cut in range(3, min(12, len(word) - 3)))
        return not self.is_english(word) and any(
            first in self.familiar and first not in self.everyday and last in self.familiar_family
            for first, last in halves
        )

    def name_at_end(self, word: str) -> str:
        """The name in "thanksana", where the space before it was lost."""
        cuts = () if self.is_english(word) else range(4, len(word) - 2)
        ends = (word[cut:] for cut in cuts if self.is_english(word[:cut]))
        return next((end for end in ends if end in self.familiar and end not in self.everyday), "")

    def resembles_a_plant(self, word: str) -> bool:
        """Whether it may be a plant's name, misspelled."""
        return bool(
            process.extractOne(_key(word), self.plant_words, scorer=fuzz.ratio, score_cutoff=80)
        )

    def is_plant_word(self, word: str) -> bool:
        return _key(word) in self.plant_words

    def lookalikes(self, text: str) -> Iterator[Lookalike]:
        tokens = list(TOKEN.finditer(text))
        for at, first in enumerate(tokens):
            if first[0][0].isupper() and len(first[0]) > 3 and _is_place(first[0]):
                yield Lookalike(first.start(), first.end(), 1, living=False)
            key, end = "", first.start()
            for words, token in enumerate(tokens[at : at + 6], 1):
                key += _key(token[0])
                gap = text[end : token.start()]
                joined = not gap.strip(" -\x1f") or (gap.strip() == "." and end - first.start() < 4)
                if key not in self._beginnings or not joined:
                    break
                end = token.end()
                if key in self._lookalikes:
                    yield Lookalike(first.start(), end, words, key in self._living)


@lru_cache(maxsize=50_000)
def _is_place(word: str) -> bool:
    return find_place(word) is not None


def is_capitalised(word: str) -> bool:
    """Unlike `istitle`, true of "DeShawn" and "Ana's"."""
    return word[0].isupper() and (len(word) == 1 or not word.isupper())


def _names(part: str, locales: tuple[str, ...] = ()) -> set[str]:
    """Faker's first or last names, from each of its locales."""
    package = import_module("faker.providers.person")
    names: set[str] = set()
    for locale in locales or [module.name for module in iter_modules(package.__path__)]:
        provider = import_module(f"{package.__name__}.{locale}").Provider
        for field in dir(provider):
            values = getattr(provider, field)
            if field.startswith(part) and isinstance(values, list | tuple | dict):
                names.update(name for name in values if isinstance(name, str))
    return {folded(name) for name in names if len(name) > 1 and " " not in name}
