"""Scores from 1 to 10, as the judges of captions and answers give them."""

from collections.abc import Mapping, Sequence

from agent.engines.vlm.stock import Schema, closed_object
from agent.llm.errors import ServerFault


def scores_schema(comment: str, groups: Mapping[str, Sequence[str]]) -> Schema:
    """The comment comes first, so that the scores follow from it."""
    score = {"type": "integer", "minimum": 1, "maximum": 10}
    scored = {
        name: closed_object(**dict.fromkeys(criteria, score)) for name, criteria in groups.items()
    }
    return closed_object(**{comment: {"type": "string"}}, **scored)


def read_scores(raw: object, criteria: Sequence[str]) -> dict[str, float]:
    try:
        scores = {name: float(raw[name]) for name in criteria}  # type: ignore[index]
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise ServerFault("its scores were missing or not numbers") from error
    if not all(1 <= score <= 10 for score in scores.values()):
        raise ServerFault("its scores were not from 1 to 10")
    return scores
