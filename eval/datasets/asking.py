"""Ask a model for one JSON object of a given shape, the same way each time."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from agent import Settings
from agent.findings import Log
from agent.llm.client import ModelClient
from agent.llm.errors import ServerFault
from agent.llm.output import json_object
from agent.llm.request import Prompt
from eval.prompts import render
from eval.runner.run import fingerprint
from retrieval.errors import first_fault

Shape = TypeVar("Shape", bound=BaseModel)


class Asker:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._client = ModelClient(settings)
        self.model, self.seed = settings.model, seed
        self.described = settings.model_dump(include={"model", "temperature", "top_p"})
        self.described["seed"] = seed

    def __call__(
        self, shape: type[Shape], template: str, photos: Sequence[bytes] = (), **variables: Any
    ) -> Shape:
        """`template` holds the instructions, and `template`_case the data."""
        system, user = render(template), render(f"{template}_case", **variables)
        schema = shape.model_json_schema() | {"additionalProperties": False}
        reply = self._client.complete(Prompt(system, user, photos, schema, seed=self.seed), Log())
        try:
            return shape.model_validate(json_object(reply))
        except ValidationError as error:
            raise ServerFault(f"its reply did not fit ({first_fault(error)})") from error

    def manifest(self, *templates: str) -> dict[str, Any]:
        """What a stage's results depend on, beside its rows."""
        prompts = fingerprint([render(template) for template in templates])
        return self.described | {"prompts": prompts, "labels": "model-labelled"}
