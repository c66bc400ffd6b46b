"""Sentences, words and stems: the same for the handbook and for gardeners' messages."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_SENTENCE_END = re.compile(r"(?<!\bSt\.)(?<!\bMt\.)(?<=[.!?])\s+|(?<=[a-z][.!?])(?=[A-Z])|\n+")
_ACCENT, _BREAK = re.compile(r"[\u0300-\u036f]"), re.compile(r"[\s/_\-–—]+")
_MARKS = re.compile(r"([^\w\s\x00-\x7f]{30})[^\w\s\x00-\x7f]+")
_SPELLINGS = {
    "grey": "gray", "greyish": "grayish", "mould": "mold", "mouldy": "moldy", "colour": "color",
    "leafs": "leaves", "fertiliser": "fertilizer", "centre": "center", "dieing": "dying",
    "dont": "don't", "doesnt": "doesn't", "didnt": "didn't", "isnt": "isn't", "cant": "can't",
    "arent": "aren't", "havent": "haven't", "wont": "won't", "whats": "what's",
    "u": "you", "w": "with",
}  # fmt: skip
_IRREGULAR = {
    "leaves": "leaf", "mice": "mouse", "lice": "louse", "larvae": "larva", "fungi": "fungus",
    "cacti": "cactus", "geese": "goose",
}  # fmt: skip


def normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """Long runs of marks are cut first: sorting them takes time by the square of their length."""
    return unicodedata.normalize(form, _MARKS.sub(r"\1", text))


def plain(text: str) -> str:
    """Lower case, unaccented, in US spelling, with hyphens as spaces."""
    text = text.lower()
    if not text.isascii():
        text = normalized("NFKD", text.replace("’", "'").replace("‘", "'"))
        text = _ACCENT.sub("", text)
    if "w/o" in text:
        text = re.sub(r"\bw/o\b", "without", text)
    text = _BREAK.sub(" ", text)
    if not _SPELLINGS.keys().isdisjoint(WORD.findall(text)):
        text = WORD.sub(lambda word: _SPELLINGS.get(word[0], word[0]), text)
    return text.strip()


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """A key shared by a noun's singular and plural. It need not be a word."""
    word = _IRREGULAR.get(word, word).removesuffix("'s")
    if len(word) <= 3:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if re.search(r"(ch|sh|ss|x|o|us|is)es$", word):
        word = word[:-2]
    elif word.endswith("oe"):
        return word[:-1]
    return word if word.endswith("ss") else word.removesuffix("s")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A key shared by "spot", "spots", "spotted" and "spotty"."""
    root = re.sub(r"(?<=\w{3})(ing|ed|ish|y|e)$", "", singular(word))
    return re.sub(r"([^aeiou])\1$", r"\1", root)


def stems(text: str) -> list[str]:
    return [stem(word) for word in WORD.findall(plain(text))]


def cue_pattern(*cues: str) -> re.Pattern[str]:
    """Compile cues for `plain` text: `*` is any word ending and ` ~ ` is up to four words."""
    pattern = "|".join(cues).replace("*", r"\w*").replace(" ~ ", r",? (?:[\w']+,? ){0,4}?")
    return re.compile(rf"\b(?:{pattern})\b")


_PROPER = re.compile(
    r"(?:Japanese|Asian|Asiatic|European|American|Mexican|Colorado|Canada|Dutch|Swiss|Virginia|"
    r"Indian|Italian|Pacific|San|Jerusalem|Scotch|Callery|English|Oriental|Bermuda|May|June|March|"
    r"Joro|Norway|Siberian|Chinese|Kentucky|Douglas|Cooley|Zimmerman|Russian|Oregon|Texas)\b"
)


def in_a_sentence(name: str) -> str:
    """A heading's capital dropped, unless it begins a proper noun."""
    return name if _PROPER.match(name) else name[0].lower() + name[1:]


def listing(items: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def opening_words(text: str) -> str:
    """Enough of a message to know it again, whatever its case, spacing and punctuation."""
    return " ".join(WORD.findall(plain(text))[:40])
