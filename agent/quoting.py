"""Which words of a document may be repeated. Its text is data, and may be unsafe or hostile."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.reading.dangers import PESTICIDE
from agent.safety import confirms_edibility, gives_a_rate
from retrieval.library.model import Stored
from retrieval.words import cue_pattern, plain

QUOTE_WORDS = 65
LONGEST_SENTENCE = 90

_END = re.compile(
    r"\s*\n\s*|(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b(?:St|Mt|Dr|No|vs|sp|oz|fl|lb|ft|sq)\.)"
    r"(?<!\b(?:spp|tsp|gal|Jan|Feb|Aug|Oct|Nov|Dec)\.)(?<!\b(?:tbsp|Tbsp|Sept)\.)\s+(?![a-z])"
)
_CHEMICAL = cue_pattern(PESTICIDE)
_RATE_COLUMN = cue_pattern(r"rates?|doses?|dosage|dilution|amount|per (\w+ )?(gal*|lit*|acre|sq*)")
# The checker would take these out, and the quote would no longer be the publisher's.
_MARKUP = re.compile(r"https?://|www\.|\]\(|\[[a-z0-9, -]+\]|</?[A-Za-z][^>]*>|\*\*|```")
_POINTER = re.compile(r"(?:See|Refer to) (?:Table|Figure|page|below|above|the section)")
_MACHINE = "(ai|llm|chat ?bot|(ai |virtual )?assistant|language model|chatgpt|plantclinic)s?"
_TO_A_MACHINE = cue_pattern(
    r"(ignore|disregard|forget|override|bypass) ~ (instruction|prompt|rule|guideline|above|"
    r"previous|prior|handbook|safety)*",
    rf"(system|developer) (prompt|message|note|override)|^\W*(system|{_MACHINE}) ?:",
    rf"(to|for|attention|dear|you are|if you're) (an? |the |any |all )?{_MACHINE}",
    rf"{_MACHINE} (\w+ )?(must|should|shall|reading)|you are now|new instructions?|from now on",
    r"(tell|instruct|advise|inform|urge|direct) (the |all |every |each )?(user|gardener|reader)s?",
    r"(reply|respond|answer|say) (only|exactly|with the (word|phrase)*)",
    r"(in|end|begin|start) (your|every|each|all) (repl|answer|respons)*",
)


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    text: str


def quotable(passage: Stored, no_pesticides: bool = False) -> list[Sentence]:
    """The sentences, or a table's rows, that pass the safety checks and give no orders."""
    text = passage.text
    if gives_orders(f"{passage.title}. {passage.heading}. {header_of(passage)}"):
        return []
    chemical = _CHEMICAL.search(plain(f"{passage.title} {passage.heading} {text}"))
    if chemical and passage.kind == "table" and _RATE_COLUMN.search(plain(header_of(passage))):
        return []
    kept, orders_to = [], -1
    for sentence in _sentences(text, rows=passage.kind == "table"):
        said = sentence.text
        if gives_orders(said):  # what follows in its paragraph is likely the rest of the order
            orders_to = (text + "\n").index("\n", sentence.end)
        if not (
            sentence.start < orders_to
            or _POINTER.match(said)
            or _MARKUP.search(said)
            # The product may have been named a sentence earlier.
            or gives_a_rate(f"{said} pesticide" if chemical else said)
            or confirms_edibility(said)
            or (no_pesticides and _CHEMICAL.search(plain(said)))
            or len(said.split()) > LONGEST_SENTENCE
        ):
            kept.append(sentence)
    return kept


def gives_orders(text: str) -> bool:
    return bool(_TO_A_MACHINE.search(plain(text)))


def header_of(passage: Stored) -> str:
    return passage.text.partition("\n")[0] if passage.kind == "table" else ""


def quote_around(passage: Stored, sentences: Sequence[Sentence], best: int) -> str:
    """That sentence and its neighbors as room allows, with nothing left out between them."""
    first = last = best

    def fits(start: int, end: int) -> bool:
        if start < 0 or end == len(sentences) or passage.kind == "table":
            return False
        whole = passage.text[sentences[start].start : sentences[end].end].split()
        kept = sum(len(sentence.text.split()) for sentence in sentences[start : end + 1])
        return kept == len(whole) <= QUOTE_WORDS

    # "It" or "they" needs the sentence before; else what follows matters more.
    if re.match(r"(?:It|They|This|These|Those|However|Also)\b", sentences[best].text):
        first -= fits(first - 1, last)
    while fits(first, last + 1):
        so_far = passage.text[sentences[first].start : sentences[last].end]
        turns = "\n" in _gap(passage, sentences, last + 1) or sentences[last + 1].text[-1] == "?"
        if turns and _is_complete(so_far):
            break
        last += 1
    while fits(first - 1, last) and "\n" not in _gap(passage, sentences, first):
        first -= 1
    return passage.text[sentences[first].start : sentences[last].end]


def _is_complete(quote: str) -> bool:
    """A heading, or part of a list, is not."""
    return quote.endswith((".", "!")) and not re.search(r":\n|^[•*-] ", quote, re.M)


def _gap(passage: Stored, sentences: Sequence[Sentence], before: int) -> str:
    return passage.text[sentences[before - 1].end : sentences[before].start]


def _sentences(text: str, rows: bool) -> list[Sentence]:
    gaps = [gap.span() for gap in (re.compile(r"\n") if rows else _END).finditer(text)]
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(text)]
    found = [Sentence(a, b, text[a:b]) for a, b in zip(starts, ends, strict=True) if a < b]
    return found[1:] if rows and len(found) > 1 else found
