"""Find where a message's signature begins. A job title and an office identify their bearer too."""

import re

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import TOKEN
from eval.datasets.curation.privacy.names import Name
from eval.datasets.curation.privacy.passage import Passage

LONGEST_SIGNATURE = 400
_SHORTEST_MESSAGE = 12
_JOB = re.compile(
    r"\b(?:Agent|Educator|Specialist|Advis[eo]r|Professor|Coordinator|Technician|Horticulturi?a?l?ist"
    r"|Director|Manager|[A-Z]\w+ologist)\b"
)
_SENTENCE = re.compile(r"(?:(?<=[a-z]{2}[.!?])\s+|\n)(?=[A-Z])")
_SMALL_INITIALS = re.compile(
    r"(?:(?<=[a-z]{2}[.!?])\s?[a-z]"
    r"|(?:(?<=[a-z]{2}[.!?,])|(?<=hanks|. Thx|k you))\s(?![ap]\.m)[a-z]\.[a-z])"
    r"\.?\Z"
)
_FILLER = re.compile(r"\[\w+\]|\b(?:of|and|for|in|at|the|from)\b")


def signature_start(passage: Passage, names: list[Name]) -> int | None:
    text = passage.text
    earliest = max(_SHORTEST_MESSAGE, len(text) - LONGEST_SIGNATURE)
    starts = [found.start() for found in _SMALL_INITIALS.finditer(text, earliest)]
    for name in (name for name in names if name.start >= earliest):
        title = cues.TITLE.search(passage.before(name.start))
        start = name.start - len(title[0]) if title else name.start
        closings = (cues.FAREWELL, cues.THANKS, cues.SENTENCE_START)
        closes = any(cue.search(passage.before(start)) for cue in closings)
        if closes and _is_a_block(passage, name.end):
            starts.append(start)
    # With a job title in it, the block goes even if its name is no more than plain words.
    for found in _SENTENCE.finditer(text, earliest):
        opening = re.split(r"[a-z]{2}[.!?]\s", text[found.end() : found.end() + 80])[0]
        if _JOB.search(opening) and _is_a_block(passage, found.end(), prose_share=0.1):
            starts.append(found.end())
    return min(starts, default=None)


def _is_a_block(passage: Passage, start: int, prose_share: float = 0.25) -> bool:
    """Whether the rest of the text is titles and places, with no sentence or plant in it."""
    rest = passage.text[start:]
    words = TOKEN.findall(_FILLER.sub("", rest))
    prose = sum(word.islower() for word in words) > prose_share * len(words) or "?" in rest
    return not prose and passage.living.isdisjoint(range(start, len(passage.text)))
