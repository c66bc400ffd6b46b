"""Which plant a message is about, as opposed to the ones it merely mentions."""

import re
from dataclasses import dataclass

from agent.reading.statements import Speller, Statement
from agent.state import Fact
from retrieval.handbook.book import Handbook
from retrieval.handbook.names import Mention
from retrieval.places import find_place
from retrieval.words import cue_pattern

MAX_PLANTS = 3

_DETERMINER = r"(?:(?:a|an|the|my|our|some|two|his|her|their) )?"
_COMPARISON = re.compile(rf"\b(?:like|size of|than|as big as|resembl\w+) {_DETERMINER}(?:\w+ )?$")
_BYSTANDER = re.compile(
    r"\b(?:near|next to|beside|under|underneath|beneath|among|behind|close to|shaded by|nearby|"
    rf"neighbor's|there (?:is|are)|also have|other) {_DETERMINER}(?:\w+ ){{0,2}}$"
)
_OWNED = re.compile(r"\b(?:my|our|on|this|these|have an?|planted) (?:[\w']+ ){0,3}$")
_NOT_THE_PLANT = re.compile(
    r" ?(?:sized?|size|color\w*|green|shaped|like|mulch|chips|straw|cider|oil|juice|fence|"
    r"deck|boards?|clippings|county|creek|street|st\b|road|rd\b|lane|ave\w*|drive|park|hills?|"
    r"valley|grove|city|mower|service|company|care|chair|furniture|of my hand|up\b|pi[ez]\w*)\b"
)
# These are colors and other things more often than plants.
_NEEDS_CONTEXT = {"orange", "lime", "olive", "violet", "box", "plane", "flag", "pink", "mum"}
_PLANT_NOUN = re.compile(r"s? (?:trees?|plants?|bush\w*|shrubs?|hedges?|seedlings?)\b")
_KINDS = {
    "conifer": cue_pattern("conifers?|evergreen (trees?|hedge)|evergreens"),
    "fruit-tree": cue_pattern("fruit trees?"),
    "houseplant": cue_pattern("house ?plants?|indoor plants?"),
    "succulent": cue_pattern("succulents?"),
    "tree": cue_pattern("trees?"),
    "shrub": cue_pattern("shrubs?|bush(es)?|hedges?"),
    "vegetable": cue_pattern("vegetables?|veggies?"),
    "perennial": cue_pattern("perennials?"),
}
_UNLISTED = re.compile(
    r"\b(?:my|our|an?|prune|grow|plant|water|for) (?:(?:with|near|beside|under|around|from) )?"
    r"((?:[a-z]{4,} ?){1,2})"
)

_CARED_FOR = re.compile(
    r"\b(?:prune|trim|cut back|grow|repot|propagate|overwinter|fertilize|transplant|care for) "
    r"(?:my|our|an?) ([a-z]+(?: [a-z]+){0,2})\W*$"
)
_PROPER_NAME = re.compile(r"\b(?:[Mm]y|[Oo]ur) ((?:[A-Z][a-z]+ ){1,2}[a-z-]{4,})(?=[.?!]|$)")


@dataclass
class Sighting:
    fact: Fact
    weight: float


def sight_plants(
    statement: Statement, mentions: list[Mention], book: Handbook, speller: Speller
) -> list[Sighting]:
    sightings = []
    for mention in mentions:
        before, after = statement.text[: mention.start], statement.text[mention.end :]
        said = statement.text[mention.start : mention.end]
        alone = not before and not after.strip(".!? ")
        doubtful = said in _NEEDS_CONTEXT and not alone and not _PLANT_NOUN.match(after)
        if doubtful or _NOT_THE_PLANT.match(after) or _COMPARISON.search(before[-60:]):
            continue
        plant = book.plants[mention.ids[0]]
        denied = re.search(
            rf"(?:\bnot|n't|\bno|instead of|thought it was|i (?:said|wrote|typed)) {_DETERMINER}$",
            before,
        )
        fact = Fact(
            slot="plant",
            value=_unlisted_kind(statement, mention, speller) or plant.name,
            status="absent" if denied else "present",
            quote=statement.quote(mention.start),
            ref=plant.id,
        )
        bystander = _BYSTANDER.search(before[-60:])
        weight = 0.3 if bystander else 2.0 if _OWNED.search(before[-60:]) else 1.0
        sightings.append(Sighting(fact, weight / 2 if plant.id == "lawn" else weight))
    return sightings


def affected_plants(sightings: list[Sighting], book: Handbook) -> list[Fact]:
    """The plant most talked about, then any listed in the same breath."""
    denied = {s.fact.ref for s in sightings if s.fact.status == "absent"}
    facts: dict[str, Fact] = {}
    weights: dict[str, float] = {}
    for sighting in sightings:
        if (ref := sighting.fact.ref) and ref not in denied:
            first = not facts and sighting.weight > 0.3
            facts.setdefault(ref, sighting.fact)
            weights[ref] = weights.get(ref, 1.5 * first) + sighting.weight
    for ref in list(weights):  # "Japanese maple" and then "the maple" are one plant
        for wider in book.lineage(book.plants[ref])[1:]:
            if ref in weights and wider.id in weights:
                weights[ref] += weights.pop(wider.id)
    ranked = sorted(weights, key=lambda ref: -weights[ref])
    together = [
        ref
        for ref in ranked[1:]
        if weights[ref] >= 1 and facts[ref].quote == facts[ranked[0]].quote
    ]
    return [facts[ref] for ref in ranked[:1] + together][:MAX_PLANTS]


def plant_kind(statements: list[Statement]) -> Fact | None:
    for statement in statements:
        for kind, pattern in _KINDS.items():
            if found := pattern.search(statement.text):
                quote = statement.quote(found.start())
                return Fact(slot="plant_kind", value=kind.replace("-", " "), quote=quote, ref=kind)
    return None


def unlisted_plant(statements: list[Statement], speller: Speller) -> Fact | None:
    """A plant that the handbook lacks: a word that nothing knows, where a plant's name would be."""
    for statement in statements:
        if (named := _PROPER_NAME.search(statement.original)) and not find_place(named[1]):
            return Fact(slot="plant", value=named[1], quote=named[0])
        cared_for = _CARED_FOR.search(statement.text)
        if cared_for and not all(map(speller.is_garden_word, cared_for[1].split())):
            return Fact(slot="plant", value=cared_for[1], quote=statement.quote(cared_for.start()))
        for found in _UNLISTED.finditer(statement.text):
            words = found[1].split()
            while words and speller.is_word(words[-1]):
                words.pop()
            if words:
                quote = statement.quote(found.start())
                return Fact(slot="plant", value=" ".join(words), quote=quote)
    return None


def _unlisted_kind(statement: Statement, mention: Mention, speller: Speller) -> str | None:
    """The whole name, where an unknown word before it may make it another plant altogether."""
    before = re.search(r"(\b(?:my|our|an?) )?([a-z]{4,}) $", statement.text[: mention.start])
    if not before or (not before[1] and before[2].endswith(("ed", "ing", "ly"))):
        return None  # "the shade has disallowed grass" holds a verb
    is_ordinary = speller.is_garden_word if before[1] else speller.is_word
    if not is_ordinary(before[2]):
        return f"{before[2].title()} {statement.text[mention.start : mention.end]}"
    return None
