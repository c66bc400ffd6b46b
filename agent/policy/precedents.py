"""Labelled dialogues that show a model when advisers ask, and the calibration of its answer.

Left alone, a capable model hardly ever asks. Shown similar labelled cases, it gives a useful
probability.
"""

import math
import re
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel

from agent.policy.weights import Weights, read_weights, sigmoid
from agent.reply import Decision
from agent.state import Conversation
from retrieval.encoders import Encoder
from retrieval.index.vectors import encode_cached
from retrieval.words import opening_words

POLICY_PREFIX = "vlm-"
FEATURE_VERSION = 1
SHOWN = 24
COMPARED_CHARACTERS = 300
# The coefficients that calibrate nothing.
UNCHANGED = {"log_odds": 1.0, "first_turn": 0.0, "first_turn_with_photos": 0.0}


# Advisers ask at very different rates at each.
Stage = Literal["first", "first_with_photos", "later"]


class Precedent(BaseModel):
    opening: str
    reply: str = ""  # the adviser's latest, and then the gardener's, if it is not a first turn
    latest: str = ""
    photos: bool
    decision: Decision
    missing: list[str]

    @property
    def stage(self) -> Stage:
        return "later" if self.reply else "first_with_photos" if self.photos else "first"


class VlmPolicy(Weights):
    model: str
    precedents: list[Precedent]


def policy_name(model: str) -> str:
    return POLICY_PREFIX + re.sub(r"[^\w.-]+", "_", model)[-120:]


def policy_path(home: Path, model: str) -> Path:
    return home / "weights" / f"{policy_name(model)}.json"


def load_policy(home: Path, model: str) -> VlmPolicy | None:
    path = policy_path(home, model)
    policy = read_weights(path, FEATURE_VERSION, VlmPolicy) if path.exists() else None
    return policy if policy and policy.model == model else None


def calibration_features(p_clarify: float, stage: Stage) -> dict[str, float]:
    chance = min(max(p_clarify, 0.02), 0.98)
    return {
        "log_odds": math.log(chance / (1 - chance)),
        "first_turn": float(stage != "later"),
        "first_turn_with_photos": float(stage == "first_with_photos"),
    }


class Precedents:
    def __init__(self, policy: VlmPolicy, encoder: Encoder, cache: Path) -> None:
        self._policy, self._encoder = policy, encoder
        texts = [_compared(precedent.opening, precedent.latest) for precedent in policy.precedents]
        self._vectors = encode_cached(encoder, texts, cache, "dialogues")

    def like(self, conversation: Conversation) -> list[Precedent]:
        """The closest at the same stage, never the conversation itself, and the closest last."""
        said = [m.text for m in conversation.case_messages if m.role == "gardener"]
        stage, itself = stage_of(conversation), opening_words(said[0])
        query = self._encoder.encode([_compared(said[0], said[-1] if stage == "later" else "")])[0]
        shown: list[Precedent] = []
        for at in np.argsort(-(self._vectors @ query), kind="stable"):
            precedent = self._policy.precedents[at]
            if precedent.stage == stage and opening_words(precedent.opening) != itself:
                shown.insert(0, precedent)
                if len(shown) == SHOWN:
                    break
        return shown

    def calibrate(self, p_clarify: float, conversation: Conversation) -> float:
        features = calibration_features(p_clarify, stage_of(conversation))
        return sigmoid(self._policy.score(features))


def stage_of(conversation: Conversation) -> Stage:
    messages = conversation.case_messages
    if any(message.role != "gardener" for message in messages):
        return "later"
    photos = any(message.photos or message.unavailable_photos for message in messages)
    return "first_with_photos" if photos else "first"


def _compared(opening: str, latest: str) -> str:
    return f"{latest[:COMPARED_CHARACTERS]} {opening[:COMPARED_CHARACTERS]}".strip()
