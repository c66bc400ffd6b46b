"""Links that name a person, and links that a signature has run into."""

import re
from collections.abc import Set
from itertools import pairwise
from urllib.parse import unquote

from eval.datasets.curation.privacy.contacts import is_personal
from eval.datasets.curation.privacy.lexicon import TOKEN, Lexicon, folded

_JOINT = re.compile(
    r"(?:(?<=\.html)|(?<=\.pdf)|(?<=\.aspx)|(?<=\.php))(?=[A-Za-z])"
    r"|(?:(?<=\.htm)|(?<=\.edu)|(?<=\.com)|(?<=\.org)|(?<=\.gov)|(?<=\.\.\.))(?=[A-Z])"
    r"|(?<![-_=])(?=(?:Thank|Good ?luck|Regards|Best(?:,|regards|$)|Sincerely|Hope|Cheers|Happy))"
)
_CAPITALISED_END = re.compile(r"(?<=[a-z\d/.])(?:[A-Z][a-z]+|[A-Z]{2,3})$")
_LONE_END = re.compile(r"(?:\.\.|/\d*|[a-z]{5}\.)[a-z]{2,3}$")
_INITIALS = re.compile(
    r"(?!pdf|htm|ml|php|cfm|txt|jpg|png|ppt|xml|jsp|rtf|csv)[b-df-hj-np-tv-xz]{2,4}(?<!s)"
)


def parted(link: str, ends_message: bool, lexicon: Lexicon) -> tuple[str, str]:
    """A link, and the words that were run into its end."""
    cut = len(link)
    if (joint := _JOINT.search(link, len("https://a.bc"))) and not is_personal(link):
        cut = joint.start()
    elif ends_message:
        cut -= _signature_length(link, lexicon)
    return link[:cut], link[cut:]


def names_someone(
    link: str, known: Set[str], full_names: Set[tuple[str, str]], lexicon: Lexicon
) -> bool:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", unquote(link))
    words = [folded(word) for word in TOKEN.findall(spaced)]
    for name in (name for name in known if name not in lexicon.everyday):
        if any(name in word if len(name) > 5 else name == word for word in words):
            return True
    joined = any(map(lexicon.is_joined_name, words))
    return joined or is_personal(link) or not full_names.isdisjoint(pairwise(words))


def _signature_length(link: str, lexicon: Lexicon) -> int:
    if signed := _CAPITALISED_END.search(link[-40:]):
        word = folded(signed[0])
        given = word in lexicon.familiar or (word in lexicon.given and word not in lexicon.everyday)
        return len(signed[0]) if given or signed[0].isupper() else 0
    last = re.split(r"[^a-z]", link)[-1]
    if link.count("/") > 3 and _LONE_END.search(link) and _INITIALS.fullmatch(last):
        return len(last)
    for size in () if lexicon.is_english(last) else (2, 3, 4):
        stem = last[:-size]
        whole = stem in ("htm", "html", "cfm") or (len(stem) > 3 and lexicon.is_english(stem))
        after_plural = size == 2 and len(stem) > 6 and stem.endswith("s")  # so it is no suffix
        if whole and (after_plural or _INITIALS.fullmatch(last[-size:])):
            return size
    return 0
