"""Fit the decision model on MMMT dialogues, choosing its settings by cross-validation."""

from dataclasses import dataclass
from itertools import compress, product

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import GroupKFold, cross_val_predict

from agent.desk import Desk
from agent.policy.decision import FEATURE_VERSION, decision_features, dialogue_vector
from agent.policy.weights import Weights
from eval.benchmarks.mmmt_data import Row
from retrieval.errors import InputError
from retrieval.progress import progress_bar

FOLDS = 10
STRENGTHS = (0.03, 0.06, 0.1, 0.3)
TEXT_SCALES = (0.0, 2.0, 3.0, 4.0)  # how freely the encoder's dimensions may weigh in
SAMPLED = slice(None, None, 16)  # the rows whose scores are kept with the weights

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Table:
    names: list[str]
    features: Array
    vectors: Array

    def without_retrieval(self) -> "Table":
        kept = [not name.startswith("retrieved_") for name in self.names]
        return Table(list(compress(self.names, kept)), self.features[:, kept], self.vectors)

    def scores(self, weights: Weights) -> Array:
        linear = self.features @ [weights.coefficients[name] for name in self.names]
        return np.asarray(weights.bias + linear + self.vectors @ weights.text_coefficients)


def tabulate(rows: list[Row], desk: Desk) -> Table:
    """What the decision model sees of each row, as the agent itself reads it."""
    features, vectors = [], []
    with progress_bar("Reading dialogues", len(rows)) as advance:
        for row in rows:
            brief = desk.take(*row.dialogue.as_turn([]))["brief"]
            brief.conversation.messages.pop()  # the reply, which the decision came before
            features.append(decision_features(brief))
            vectors.append(dialogue_vector(brief.conversation, desk.resources.knowledge.encoder))
            advance(1)
    names = list(features[0])
    return Table(
        names, np.array([[f[name] for name in names] for f in features]), np.array(vectors)
    )


def check_enough(rows: list[Row]) -> None:
    for label in ("Clarify", "Respond"):
        if len({row.thread for row in rows if row.decision == label}) < FOLDS:
            raise InputError(
                f"a fit needs {FOLDS} conversations labelled {label} that are not in test"
            )


def train_policy(rows: list[Row], table: Table, encoder: str, data: str) -> Weights:
    asks = np.array([row.decision == "Clarify" for row in rows])
    threads = [row.thread for row in rows]

    def inputs(text_scale: float) -> Array:
        return np.hstack([table.features, text_scale * table.vectors])

    def held_out(strength: float, text_scale: float) -> Array:
        model = LogisticRegression(C=strength, max_iter=2000)
        folds = GroupKFold(FOLDS, shuffle=True, random_state=0)
        chances = cross_val_predict(
            model, inputs(text_scale), asks, groups=threads, cv=folds, method="predict_proba"
        )
        return np.asarray(chances[:, 1])

    tried = {setting: held_out(*setting) for setting in product(STRENGTHS, TEXT_SCALES)}
    strength, text_scale = min(tried, key=lambda setting: log_loss(asks, tried[setting]))
    chances = tried[strength, text_scale]
    model = LogisticRegression(C=strength, max_iter=2000).fit(inputs(text_scale), asks)
    fitted, count = model.coef_[0], len(table.names)
    weights = Weights(
        engine="embedded",
        encoder=encoder,
        feature_version=FEATURE_VERSION,
        data=f"{len(rows)} rows of {data}",
        terms="",
        cross_validated={
            "accuracy": round(float(np.mean((chances > 0.5) == asks)), 3),
            "log_loss": round(float(log_loss(asks, chances)), 3),
        },
        bias=round(float(model.intercept_[0]), 4),
        coefficients=dict(zip(table.names, fitted[:count].round(4).tolist(), strict=True)),
        text_coefficients=(text_scale * fitted[count:]).round(3).tolist(),
    )
    weights.sample_scores = table.scores(weights)[SAMPLED].round(2).tolist()
    return weights
