"""Put the library's quotes into an answer. An office's own guidance goes before the handbook's."""

import re

from agent.engines.embedded.care import ASK_THE_OFFICE, NOT_COVERED
from agent.engines.embedded.causes import LIKELY
from agent.findings import Brief, Excerpt
from agent.policy.need import handbook_answers, seeks_a_cause
from agent.quoting import header_of
from retrieval.words import in_a_sentence


def with_quotes(paragraphs: list[str], brief: Brief) -> list[str]:
    """`paragraphs` are the handbook's answer."""
    paragraphs = list(filter(None, paragraphs))
    if not (chosen := quoted(brief)):
        return paragraphs
    best, case = chosen[0], brief.conversation.case
    quotes = [paragraph for excerpt in chosen for paragraph in _quote(excerpt)]
    if case.dangers:
        return [*paragraphs, f"From {_source(best)}:", *quotes]
    if best.role == "lookalike":
        if any(c.probability >= LIKELY for c in brief.weighing.candidates[:1]):
            return [*paragraphs, f"Compare it also with this, from {_source(best)}:", *_quote(best)]
        return [_may_be(best), *quotes, _otherwise(brief)]
    if best.role == "precedent":
        lead = f"An adviser answered a similar question, in {_source(best)}:"
    elif best.role == "closest":
        lead = f"The closest that I have is from {_source(best)}:"
    else:
        lead = f"From {_source(best)}:"
    local = [lead, *quotes]
    if best.role == "cause" and seeks_a_cause(brief):
        at = next(
            (at for at, p in enumerate(paragraphs) if p.endswith(":**", 0, p.find("\n"))), None
        )
        if at is None or best.locality < 0:
            return [*paragraphs, *local]
        return [*paragraphs[:at], *local, _precedence(best), *paragraphs[at:]]
    has_answer = handbook_answers(brief) or (seeks_a_cause(brief) and best.role == "precedent")
    if best.role == "subject" and case.intent not in ("care", "choose"):
        return local  # the handbook's advice would be for some relative of this pest
    if not has_answer or not paragraphs or NOT_COVERED in paragraphs:
        sure = best.role not in ("closest", "precedent") and best.locality >= 0
        return local if sure else [*local, ASK_THE_OFFICE]
    if best.locality < 0 or (best.role == "precedent" and best.locality < 1):
        is_new = best.quote.splitlines()[0].lstrip("•*- ") not in _said(brief)
        return [*paragraphs, *local] if is_new else paragraphs
    return [*local, _precedence(best), *paragraphs]


def before_a_question(brief: Brief) -> list[str]:
    """A sheet that fits the description is shown at once, for the gardener to compare."""
    chosen = quoted(brief)
    if not chosen or chosen[0].role != "lookalike" or chosen[0].title in _said(brief):
        return []
    return [_may_be(chosen[0]), *_quote(chosen[0])]


def quoted(brief: Brief) -> list[Excerpt]:
    """The best excerpt, with its sheet's advice if that was fetched."""
    first, second = brief.evidence.excerpts[:1], brief.evidence.excerpts[1:2]
    return [e for e in first if e.role] + [e for e in second if e.is_advice]


def _said(brief: Brief) -> str:
    return " ".join(m.text for m in brief.conversation.case_messages if m.role == "clinic")


def _precedence(excerpt: Excerpt) -> str:
    state = excerpt.passage.state if excerpt.locality < 1 else None
    if_theirs = f" if you garden in {state}" if state else ""
    return (
        f"My handbook's advice is more general, so where they differ, go by the above{if_theirs}."
    )


def _may_be(excerpt: Excerpt) -> str:
    return f"Compare yours with this, from {_source(excerpt)}:"


def _otherwise(brief: Brief) -> str:
    guesses = [
        in_a_sentence(c.name) for c in brief.weighing.candidates[:2] if c.probability >= 0.05
    ]
    instead = f"If that isn't it, my handbook suggests {' or '.join(guesses)}. " if guesses else ""
    return f"{instead}Your local extension office can check it from photos or a sample."


def _source(excerpt: Excerpt) -> str:
    passage = excerpt.passage
    details = [
        f"page {passage.page}" if passage.page else "",
        f"written for {passage.state}" if passage.state and excerpt.locality < 1 else "",
        "as a model read the picture" if passage.is_described else "",
    ]
    said = ", ".join(filter(None, details))
    return f"**{excerpt.title}**" + (f" ({said})" if said else "")


def _quote(excerpt: Excerpt) -> list[str]:
    """A row means nothing without its header."""
    header = header_of(excerpt.passage)
    columns = f"> {header}\n>\n" if header and header != excerpt.quote else ""
    lines = re.sub(r"(?m)^[•*] ", "- ", excerpt.quote).splitlines()
    return [columns + "\n".join(f"> {line.strip()}" for line in lines) + f" [{excerpt.id}]"]
