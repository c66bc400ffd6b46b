"""The model in its expert's role, asked one structured question at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import ValidationError

from agent.findings import Log
from agent.llm.client import NO_VISION, ModelClient, Prompt
from agent.llm.errors import ServerFault
from agent.llm.output import json_object
from eval.datasets.qa.material import Shown
from eval.datasets.qa.model import Pair
from eval.datasets.qa.replies import Persona, Reply
from eval.prompts import render
from retrieval.errors import InputError, first_fault

Wanted = TypeVar("Wanted", bound=Reply)
Item = TypeVar("Item")


@dataclass(frozen=True)
class Expert:
    client: ModelClient
    seed: int
    persona: Persona | None = None

    def ask(
        self,
        wanted: type[Wanted],
        passages: Sequence[Shown] = (),
        *,
        candidates: Sequence[Shown] = (),
        pairs: Sequence[Pair] = (),
        topics: Sequence[str] = (),
        query: str = "",
        pictures: Sequence[bytes] = (),
        most: int = 0,
    ) -> Wanted:
        system = render(f"qa/{wanted.prompt}", persona=self.persona, most=most)
        user = render(
            "qa/material",
            passages=passages,
            candidates=candidates,
            pairs=pairs,
            topics=topics,
            query=query,
        )
        photos = [*pictures, *(jpeg for each in (*passages, *candidates) for jpeg in each.pictures)]
        schema, fault = wanted.model_json_schema(), ""
        for seed in (self.seed, self.seed + 1):
            log = Log()
            completion = self.client.ask(Prompt(system, user, photos, schema, seed), log)
            if NO_VISION in log.warnings:
                raise InputError("the model refuses pictures; add --without images", "bad_server")
            try:
                if completion.cut_short:  # mending it would pass off half an answer as whole
                    raise ServerFault("it was cut short; raise PLANTCLINIC_MAX_TOKENS")
                return wanted.model_validate(json_object(completion.text))
            except ValidationError as error:
                fault = first_fault(error)
            except ServerFault as error:
                fault = str(error)
        raise ServerFault(f"its reply to the {wanted.prompt} prompt was unusable twice ({fault})")


def numbered(items: Sequence[Item], numbers: Sequence[int]) -> list[Item]:
    """The items that a reply names, from 1, without repeats or numbers that it made up."""
    return [items[number - 1] for number in dict.fromkeys(numbers) if 1 <= number <= len(items)]
