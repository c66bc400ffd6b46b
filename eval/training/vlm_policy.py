"""Keep labelled dialogues for a model to go by, and calibrate the probability that it gives."""

import random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import log_loss
from sklearn.model_selection import GroupKFold

from agent import ClinicError, Settings
from agent.engines.vlm.engine import VlmEngine
from agent.findings import Log
from agent.llm.errors import ServerFault
from agent.policy.precedents import (
    FEATURE_VERSION,
    UNCHANGED,
    Precedent,
    Precedents,
    VlmPolicy,
    calibration_features,
)
from agent.reading.litter import strip_litter
from agent.state import Conversation
from agent.steps.intake import take_in
from eval.benchmarks.mmmt_data import Row, apart_from
from eval.runner.run import Result, fingerprint, run_rows
from eval.runner.subject import describe, scratch_desk

FOLDS = 5
KEPT_CHARACTERS = 700
MOST_FAILED = 0.2
CAUTION = 2.0  # pulls the fit toward the model's own probability, which matters on few rows

Array = NDArray[np.float64]


def train_vlm_policy(
    rows: list[Row], settings: Settings, data: str, asked_rows: int, workers: int
) -> VlmPolicy:
    """The rows that the model is asked about are not among the examples that it is shown."""
    asked = random.Random(settings.seed).sample(rows, min(asked_rows, len(rows) // 2))
    policy = VlmPolicy(
        engine="vlm",
        model=settings.model or "",
        encoder=settings.encoder,
        feature_version=FEATURE_VERSION,
        data="",
        terms="",
        cross_validated={},
        bias=0.0,
        coefficients=UNCHANGED,
        precedents=[_precedent(row) for row in apart_from(rows, asked)],
    )
    views = _views(asked, policy, settings, workers)
    done = [(row, view) for row, view in zip(asked, views, strict=True) if "error" not in view]
    threads = [row.thread for row, _ in done]
    if len(done) < (1 - MOST_FAILED) * len(asked) or len(set(threads)) < FOLDS:
        why = next((view["error"] for view in views if "error" in view), "too few conversations")
        raise ClinicError(f"only {len(done)} of {len(asked)} rows can be used: {why}", "no_fit")
    inputs = np.array(
        [
            [1.0, *calibration_features(view["p_clarify"], _precedent(row).stage).values()]
            for row, view in done
        ]
    )
    asks = np.array([row.decision == "Clarify" for row, _ in done])
    chances = np.zeros(len(done))
    for fitted_on, held_out in GroupKFold(FOLDS).split(inputs, groups=threads):
        chances[held_out] = expit(inputs[held_out] @ _fit(inputs[fitted_on], asks[fitted_on]))
    bias, *coefficients = _fit(inputs, asks).round(4).tolist()
    scores = {
        "accuracy": np.mean((chances > 0.5) == asks),
        "log_loss": log_loss(asks, chances, labels=[False, True]),
        "accuracy_uncalibrated": np.mean((inputs[:, 1] > 0) == asks),
    }
    failed = len(asked) - len(done)
    return policy.model_copy(
        update={
            "data": f"{len(rows)} rows of {data}, calibrated on {len(done)} ({failed} failed)",
            "cross_validated": {name: round(float(score), 3) for name, score in scores.items()},
            "bias": bias,
            "coefficients": dict(zip(UNCHANGED, coefficients, strict=True)),
            "precedents": [_precedent(row) for row in rows],
        }
    )


def _precedent(row: Row) -> Precedent:
    def said(role: str) -> list[str]:
        texts = (strip_litter(m.text) for m in row.dialogue.messages if m.role == role)
        return [" ".join(text.split())[:KEPT_CHARACTERS] for text in texts] or [""]

    reply = said("adviser")[-1]
    return Precedent(
        opening=said("gardener")[0],
        reply=reply,
        latest=said("gardener")[-1] if reply else "",
        photos=bool(row.dialogue.images),
        decision=row.decision or "Respond",
        missing=(row.missing or [])[:3],
    )


def _views(rows: list[Row], policy: VlmPolicy, settings: Settings, workers: int) -> list[Result]:
    """Only the tracking call is made. Its results are cached, so that a broken fit resumes."""
    manifest = describe(settings) | {"policy": fingerprint(policy.model_dump())}
    manifest |= {"rows": fingerprint([row.dialogue.text for row in rows])}
    with scratch_desk(settings) as desk:
        knowledge, photos = desk.resources.knowledge, desk.resources.photos
        engine = VlmEngine(settings, desk.tracker, knowledge, photos)
        engine.precedents = Precedents(policy, knowledge.encoder, settings.cache)

        def view(at: int) -> Result:
            conversation = Conversation()
            take_in(conversation, *rows[at].dialogue.as_turn([]), photos)
            engine.track(conversation, Log())
            if not conversation.case.view:
                raise ServerFault("its reply was not the JSON that was asked for")
            return {"p_clarify": conversation.case.view.p_clarify}

        folder = settings.cache / "calibration" / fingerprint(manifest)
        return list(run_rows(folder, manifest, len(rows), view, workers, label="Calibrating"))


def _fit(inputs: Array, asks: NDArray[np.bool_]) -> Array:
    unchanged = np.array([0.0, *UNCHANGED.values()])

    def loss(weights: Array) -> float:
        scores = inputs @ weights
        misfit = np.sum(np.logaddexp(0, scores) - asks * scores)
        return float(misfit + CAUTION / 2 * np.sum((weights - unchanged) ** 2))

    return np.asarray(minimize(loss, unchanged).x)
