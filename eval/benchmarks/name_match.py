"""Whether a text names something, with no judge."""

import re
from collections.abc import Iterable

from retrieval.words import WORD, plain, singular

# The genus and the lower-case words after it, up to the authority or a rank.
_TAXON = re.compile(r"[A-Z][a-z-]+(?: (?!(?:var|subsp|ssp|spp?|f|pv|de|van|von)\b)[a-z×-]+\b)*")
_SHORTEST_PART = 3  # of a compound, or "may be an aphid" would name a bean


def listed_names(name: str, scientific: str, common: Iterable[str]) -> list[str]:
    """The names that count, with "Solidago canadensis L., 1753" as people write it."""
    taxon = _TAXON.match(scientific)
    names = [name, taxon[0] if taxon else scientific, *common]
    return [name for name in dict.fromkeys(names) if _can_be_matched(name)]


def entity_keys(name: str, scientific: str) -> set[str]:
    """Two rows are about one entity if they share a key."""
    return {_closed(words) for words in map(_words, listed_names(name, scientific, [])) if words}


def mentions(text: str, name: str) -> bool:
    """Whole words, whatever their case, accents, hyphens or number. A compound may be written
    open or closed: "yellow jackets" names the yellowjacket."""
    said, wanted = _words(text), _words(name)
    if not wanted:
        return False
    keys, closed = [singular(word) for word in wanted], _closed(wanted)
    for start in range(len(said)):
        if [singular(word) for word in said[start : start + len(keys)]] == keys:
            return True
        for end in range(start + 1, min(start + len(keys) + 1, len(said)) + 1):
            if len(said[end - 1]) < _SHORTEST_PART:
                break
            if _closed(said[start:end]) == closed:
                return True
    return False


def _words(text: str) -> list[str]:
    return WORD.findall(plain(text))


def _closed(words: list[str]) -> str:
    return "".join(words[:-1]) + singular(words[-1])


def _can_be_matched(name: str) -> bool:
    letters = [letter for letter in plain(name) if letter.isalpha()]
    return bool(letters) and all(letter.isascii() for letter in letters)
