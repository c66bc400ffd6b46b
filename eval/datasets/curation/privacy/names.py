"""Find people's names: each run of words that may be one is judged by what stands around it."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.lexicon import folded, is_capitalised
from eval.datasets.curation.privacy.passage import Passage
from eval.datasets.curation.privacy.runs import Run, is_initial, is_possessive
from eval.datasets.curation.privacy.signers import signs


@dataclass(frozen=True)
class Name:
    start: int
    end: int
    words: tuple[str, ...]  # folded


def find_names(passage: Passage, known: Set[str] = frozenset()) -> Iterator[Name]:
    """`known` holds the words of names found elsewhere in the thread."""
    at, last = 0, None
    while at < len(passage.tokens):
        run = passage.run_at(at, known)
        if run and cues.IN_A_DATE.search(run.before + run.tokens[0][0]):
            run = None
        if run and (_recurs(run, known) or _joins(run, last) or signs(run) or _is_person(run)):
            tokens = run.tokens + passage.surname_after(run.tokens, at + len(run.tokens))
            last = tokens[-1].end()
            end = last - 2 * is_possessive(tokens[-1])
            yield Name(run.start, end, tuple(folded(token[0]) for token in tokens))
            at += len(tokens)
        else:
            at += 1


def _recurs(run: Run, known: Set[str]) -> bool:
    if folded(run.tokens[0][0]) not in known or (run.is_thing and (run.lookalike or run.english)):
        return False
    if run.everyday or run.lookalike:
        opens = run.word in cues.MOSTLY_WORDS and run.follows(cues.SENTENCE_START)
        hinted = run.follows(cues.THING, cues.PLACE, cues.PART_OF_PLACE) or opens
        return is_capitalised(run.tokens[0][0]) and not hinted
    return run.capital or run.familiar or not run.english or run.is_full_name


def _joins(run: Run, last: int | None) -> bool:
    """As in "and Ana", after another name."""
    near = last is not None and run.start - last < 6
    joined = near and run.passage.text[last : run.start] in (" and ", " & ")
    named = run.capital or (run.familiar and not run.everyday)
    return joined and named and bool(run.word) and run.lexicon.may_be_name(run.word)


def _is_person(run: Run) -> bool:
    if not run.word:
        return run.follows(cues.TITLE) and run.tokens[0][0] != "I"
    if run.follows(cues.INTRODUCTION):
        return not run.everyday or run.capital or "name" in run.before
    if run.follows(cues.QUOTED) and re.match(r"(?:\s\w+){0,2}[.,]?['’\"”]", run.after):
        return False
    if run.follows(cues.GREETING) and (run.given or not run.lookalike):
        plain = run.given and not (run.everyday or run.lookalike or run.is_thing)
        return plain or bool(cues.PAUSE.match(run.after))
    if run.capital and run.follows(cues.KIN):
        return True
    related = run.given and run.follows(cues.RELATION) and not is_possessive(run.tokens[-1])
    if run.is_thing and (not related or run.after.startswith(" County")):
        return False
    if title := cues.TITLE.search(run.before):
        grown = cues.THING.search(run.before[: title.start()]) and not run.acts  # "my Dr. Ada"
        in_a_list = re.search(r"(?:,|\band|\bor) $", run.before[: title.start()])
        grown = grown or run.is_grown or (in_a_list and run.is_listed_with_plants)
        return (run.capital or not run.everyday) and not grown
    if run.tokens[0][0].isupper() and len(run.tokens[0][0]) > 1 and not run.given:
        return False  # an acronym
    if cues.BEGINS_A_PLACE.match(run.passage.text, run.start):
        return False
    if run.follows(cues.RELATION):
        return _is_relation(run)
    return _is_spoken_of(run) or (run.capital and _stands_alone(run))


def _is_relation(run: Run) -> bool:
    """After "my neighbor" and the like."""
    if run.capital:
        unusual = run.lexicon.may_be_name(run.word) or len(run.tokens) > 1
        return run.given or (unusual and not (run.lookalike or run.is_latin))
    if run.everyday or run.word in cues.MOSTLY_WORDS:
        return run.is_full_name or (run.acts and run.word not in ("will", "may"))
    if run.english:
        return run.familiar or (run.given and (run.acts or len(run.words) > 1))
    return run.given or run.acts or (len(run.words) > 1 and run.words[-1] in run.lexicon.family)


def _is_spoken_of(run: Run) -> bool:
    """Whether it is thanked, addressed, consulted or said to do what people do."""
    lexicon, unusual = run.lexicon, not (run.everyday or run.lookalike)
    pauses = cues.PAUSE.match(run.after) or run.after.startswith(" for ")
    thanked = run.follows(cues.THANKS) and bool(pauses)
    if run.given and unusual and cues.REACHED_AT.match(run.after) and not run.follows(cues.PLACE):
        return (run.familiar and len(run.word) > 2) or run.follows(cues.SENTENCE_START)
    unlisted = thanked and unusual and not (run.english or lexicon.resembles_a_plant(run.word))
    if (
        thanked
        and run.capital
        and (run.given or unlisted or (unusual and run.word in lexicon.family))
    ):
        return True
    if run.given and unusual and (thanked or run.follows(cues.SELF, cues.DEALT_WITH)):
        return run.capital or run.familiar or not run.english
    if not run.capital:
        likely = run.familiar or (run.given and not run.english)
        acts = likely and run.acts and not (run.everyday or run.start - 2 in run.passage.living)
        return run.is_full_name or acts
    if unusual and not run.english and re.search(r"\bI(?: am|['’]m) $", run.before):
        return True
    if unusual and re.search(r"\b[Tt]he $", run.before):  # "the Okafor family", "the Smiths"
        household = run.after.startswith(" family") and run.word in lexicon.family
        return household or (run.word.endswith("s") and run.word[:-1] in lexicon.familiar_family)
    if run.passage.is_message and not run.before.strip() and cues.ADDRESSED.match(run.after):
        return run.familiar or (not run.lookalike and (run.given or not run.english))
    if run.follows(cues.PART_OF_PLACE, cues.PLACE):
        return False
    if run.acts and not run.follows(cues.THING) and (run.given or not run.lookalike):
        return len(run.words) > 1 or lexicon.may_be_name(run.word)
    reached = cues.REACHED_AT.match(run.after) or run.follows(cues.DEALT_WITH)
    named = any(map(lexicon.may_be_name, run.words)) and (run.given or not run.lookalike)
    return len(run.tokens) > 1 and bool(reached) and named


def _stands_alone(run: Run) -> bool:
    """With no cue beside it, a name must look like one, and not be among varieties or places."""
    lexicon, words, tokens = run.lexicon, run.words, run.tokens
    if run.follows(cues.PART_OF_PLACE, cues.PLACE) or not any(map(lexicon.may_be_name, words)):
        return False
    credentials = len(tokens) > 1 and bool(cues.CREDENTIALS.match(run.after))
    if run.follows(cues.THING) or re.match(r",?\s(?:[A-Z]{2}\b|Calif)", run.after):
        return run.is_full_name and credentials
    if credentials and tokens[-1].start() not in run.passage.lookalike:
        return not lexicon.everyday.issuperset(words)
    if run.is_grown:
        return False
    whole = len(tokens) > 2 or (run.after.startswith(".") and not run.lookalike)
    if whole and len(tokens) > 1 and is_initial(tokens[1]) and run.given:  # "Ana B.", "Ana B Voss"
        return True
    if run.is_among_varieties and not (len(tokens) > 1 and run.before.endswith(" by ")):
        return False
    if run.follows_a_plant or run.follows(cues.STYLED):
        return False
    if run.follows(cues.INSIDE_A_TITLE) and not run.is_full_name:
        return False
    if len(tokens) == 1:
        rare = (
            run.given and len(run.word) > 4 and not (run.english or cues.BOTANICAL.search(run.word))
        )
        plain = not (run.everyday or run.lookalike or run.is_latin or run.word in cues.MOSTLY_WORDS)
        return plain and (run.familiar or rare)
    if all(token.start() in run.passage.lookalike for token in tokens):
        return False
    if is_initial(tokens[0]):
        return tokens[0][0] not in "AI" and run.word in lexicon.family and not run.everyday
    if run.word in cues.MOSTLY_WORDS:  # "Will Botrytis spread?"
        return run.is_full_name or not run.follows(cues.SENTENCE_START)
    if run.familiar:
        return not run.everyday or words[-1] not in lexicon.everyday
    listed = run.given or (words[-1] in lexicon.family and not run.english)
    return listed and not run.lookalike and sum(w not in lexicon.everyday for w in words) > 1
