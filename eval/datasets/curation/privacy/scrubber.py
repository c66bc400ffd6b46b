"""Take the personal details out of a thread's texts, which share the names found in any of them."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from agent.reading.litter import strip_litter
from eval.datasets.curation.privacy import contacts
from eval.datasets.curation.privacy.lexicon import TOKEN, Lexicon, folded
from eval.datasets.curation.privacy.links import names_someone, parted
from eval.datasets.curation.privacy.names import find_names
from eval.datasets.curation.privacy.passage import SEAM, Passage
from eval.datasets.curation.privacy.signatures import signature_start

_JOINT = re.compile(
    r"(?<=[a-zà-ÿ]{2})(?=[A-Z]|\d{3})|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=\d{3})(?=[A-Z][a-z])"
)
_LOST_SPACE = re.compile(r"(?<=[a-z)]{2}[.!?,:])(?=[A-Z][a-z]|I\b)")
_LAST_WORD = re.compile(r"\b[A-Za-z][a-z]{6,24}(?=(?: [a-zA-Z]\.?)?\Z)")
_HIDDEN_LINK = re.compile("\ue000(\\d+)\ue001")
_COMMENT = re.compile(r"<!--(?:(?!<!--).){0,20000}?-->", re.S)
_TAG = re.compile(r"</?(?:a|b|i|u|p|br|div|span|em|strong|ul|ol|li|img|font)\b[^<>]{0,2000}>", re.I)
_FILE_NAME = re.compile(r"[\w.-]{1,120}\.(?:jpe?g|png|heic|gif|docx?)\b", re.I)
_NAME = r"(?:(?:Dr|Mr|Mrs|Ms|Prof)\.?\s?)?\[name\]"
_NICKNAME = re.compile(r"\[name\] (?:\[name\]|[(\"“]\w{1,12}[)\"”] (?:\[name\]|[A-Z][a-z]+\b))")
_GREETED = re.compile(rf"\A((?:Hi|Hello|Hey|Good \w+)),?\s{_NAME}(?=\s?[,!.:\n-])", re.I)
_ADDRESSED = re.compile(rf"\A(?:Dear\s)?{_NAME}\s?[,:\n-]\s*(?=(?-i:[A-Z]))", re.I)


class Scrubber:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._full_names: set[tuple[str, str]] = set()

    def learn(
        self, messages: Sequence[str], people: Iterable[str] = (), title: str = ""
    ) -> set[str]:
        """The words of a thread's names. Full names are remembered for every thread."""
        words = {folded(word) for person in people for word in TOKEN.findall(person)}
        for message in filter(None, [*messages, title]):
            text, _ = self._prepared(message)
            for name in find_names(Passage(text, self._lexicon, message in messages)):
                words.update(name.words)
                self._full_names.update(pairwise(word for word in name.words if len(word) > 1))
        words -= self._lexicon.everyday - self._lexicon.familiar_family - self._lexicon.familiar
        return {word for word in words if len(word) > 2 or word in self._lexicon.familiar}

    def scrub(self, text: str, known: set[str], is_message: bool = True) -> str:
        """`known` comes from `learn`. A title or a county is no message: it has no signature."""
        text, links = self._prepared(text)
        passage = Passage(text, self._lexicon, is_message)
        names = list(find_names(passage, known | self._met_elsewhere(text)))
        if is_message and (signed := signature_start(passage, names)):
            text = text[:signed].rstrip(" ,-–—~\n" + SEAM)
            names = [name for name in names if name.end < signed]
        for name in reversed(names):
            text = f"{text[: name.start]}[name]{text[name.end :]}"
        text = re.sub(rf"{SEAM}(?=\[)|(?<=\]){SEAM}", " ", text).replace(SEAM, "")
        text = contacts.without_address_after_name(_NICKNAME.sub("[name]", text))
        text = _ADDRESSED.sub("", _GREETED.sub(r"\1", strip_litter(text)))
        return _HIDDEN_LINK.sub(lambda found: self._link(links[int(found[1])], known), text)

    def scrub_place(self, place: str, known: set[str]) -> str:
        """A state or county. Many bear a person's name, so a name alone is taken for a place."""
        if re.fullmatch(r"[^\W\d]+(?:[.'’ -]{1,2}[^\W\d]+)?(?: County| Parish)?", place):
            words = {folded(word) for word in TOKEN.findall(place)}
            if len(words & known) < 2:
                return place
        return self.scrub(place, known, is_message=False)

    def without_contacts(self, text: str) -> str:
        text, links = self._prepared(text)
        return _HIDDEN_LINK.sub(
            lambda found: self._link(links[int(found[1])], set()), text.replace(SEAM, "")
        )

    def finds_any(self, text: str, known: set[str]) -> bool:
        """For an id, in which five digits are a serial number and no postcode."""
        return "[" in self.scrub(text, known, is_message=False).replace("[postcode]", "")

    def _prepared(self, text: str) -> tuple[str, list[str]]:
        """The text without contact details, and its links, which numbered marks stand in for."""
        links: list[str] = []

        def hide(found: re.Match[str]) -> str:
            link, rest = parted(found[0], found.end() == len(found.string), self._lexicon)
            links.append(link)
            return f"\ue000{len(links) - 1}\ue001 {rest}".rstrip()

        text = _TAG.sub(_untagged, _COMMENT.sub("", html.unescape(text))).replace("\r\n", "\n")
        text = re.sub(r"[\0-\x08\x0e-\x1f\xad\u200b-\u200d\ufeff\ud800-\ue001]", "", text)
        text = re.sub(r"[^\S\n]", " ", unicodedata.normalize("NFC", text)).strip()
        text = re.sub(r"(?<=[^=\s(/\"'<\[])(?=https?://)", " ", text)
        text = contacts.without_emails(contacts.LINK.sub(hide, text), self._lexicon.may_be_name)
        text = _JOINT.sub(SEAM, _LOST_SPACE.sub(" ", _FILE_NAME.sub("[photo]", text)))
        text = _LAST_WORD.sub(self._unjoined, text)
        return re.sub(r" {2,}", "  ", contacts.without_numbers(text)), links

    def _unjoined(self, word: re.Match[str]) -> str:
        name = self._lexicon.name_at_end(word[0].lower())
        return word[0].removesuffix(name) + SEAM + name if name else word[0]

    def _met_elsewhere(self, text: str) -> set[str]:
        words = [folded(word) for word in TOKEN.findall(text)]
        pairs = self._full_names.intersection(pairwise(words))
        return {word for pair in pairs for word in pair if word not in self._lexicon.everyday}

    def _link(self, link: str, known: set[str]) -> str:
        return "[link]" if names_someone(link, known, self._full_names, self._lexicon) else link


def _untagged(tag: re.Match[str]) -> str:
    if target := re.search(r"href=[\"']?(http[^\s\"'>]+)", tag[0]):
        return f" {target[1]} "
    return "\n" if re.match(r"</?(?:p|br|div|li)\b", tag[0], re.I) else ""
