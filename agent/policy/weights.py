"""Fitted weights on disk. Each file says what it was fitted to, and what it is valid for."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, TypeVar, cast

import numpy as np
from pydantic import BaseModel, ValidationError

from retrieval.errors import InputError, first_fault
from retrieval.handbook.profiles import Column
from retrieval.records import read_text

SHIPPED = Path(__file__).parent / "fitted"

Value = TypeVar("Value", float, Column)


class Weights(BaseModel):
    format_version: Literal[1] = 1
    engine: str
    encoder: str
    feature_version: int
    data: str
    terms: str
    cross_validated: dict[str, float]
    bias: float
    coefficients: dict[str, float]
    text_coefficients: list[float] = []  # one for each dimension of the encoder
    sample_scores: list[float] = []  # of some rows of its data: if they drift, it is stale

    def score(self, features: dict[str, float]) -> float:
        return self.bias + self.weigh(features)

    def weigh(self, features: Mapping[str, Value]) -> Value:
        if unknown := self.coefficients.keys() - features.keys():
            raise InputError(
                f"the weights in your data folder hold the unknown feature {min(unknown)!r}; "
                "refit or delete them",
                "bad_weights",
            )
        return cast(Value, sum(w * features[name] for name, w in self.coefficients.items()))


Kind = TypeVar("Kind", bound=Weights)


def load_weights(name: str, feature_version: int, home: Path) -> Weights:
    """The user's own fit if there is one, else the shipped one."""
    path = home / "weights" / f"{name}.json"
    return read_weights(path if path.exists() else SHIPPED / path.name, feature_version, Weights)


def read_weights(path: Path, feature_version: int, kind: type[Kind]) -> Kind:
    try:
        weights = kind.model_validate_json(read_text(path))
    except ValidationError as error:
        versions = [e["input"] for e in error.errors() if e["loc"] == ("format_version",)]
        if any(isinstance(version, int) and version > 1 for version in versions):
            raise InputError(
                f"{path}: written by a newer plantclinic; upgrade", "newer_format"
            ) from error
        raise InputError(f"{path}: {first_fault(error)}", "bad_weights") from error
    if weights.feature_version != feature_version:
        raise InputError(f"{path}: fitted for another version; refit or delete it", "bad_weights")
    return weights


def sigmoid(score: float) -> float:
    return float(1 / (1 + np.exp(-np.clip(score, -30, 30))))
