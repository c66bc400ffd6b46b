"""The baselines of the MIRAGE paper, and two trivial ones."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from agent import InputError
from eval.benchmarks.mmmt_data import Row, apart_from, read_mmmt, require_labels
from eval.stats.decisions import score_decisions

# Dongre et al. 2025, section 5.5 and table 23.
PUBLISHED = {"dialogue": 0.6979, "goal": 0.7134, "goal_state": 0.8927, "rule_oracle": 0.9845}
PUBLISHED_GPT_4O = 0.655
PRIVILEGED = ("goal_state", "rule_oracle")

View = Callable[[Row], str]


def _dialogue(row: Row) -> str:
    return row.dialogue.text


def _with_goal(row: Row) -> str:
    return f"{row.dialogue.text}\nGoal: {row.goal}"


def _with_goal_state(row: Row) -> str:
    known, missing = ("; ".join(facts or ["none"]) for facts in (row.known, row.missing))
    return f"{row.dialogue.text}\nKnown: {known}\nMissing: {missing}"


def run_baselines(train_file: Path, test_file: Path) -> dict[str, dict[str, Any]]:
    test = require_labels(read_mmmt(test_file), test_file)
    train = apart_from(require_labels(read_mmmt(train_file, split="train"), train_file), test)
    if len({row.decision for row in train}) < 2:
        raise InputError(
            f"{train_file}: needs both decisions in conversations that are not in test"
        )
    for path, rows in ((train_file, train), (test_file, test)):
        if all(row.missing is None for row in rows):
            raise InputError(f"{path}: has no gold goal state; give the decomposed file")
    asks = {
        "always_clarify": [True] * len(test),
        "first_turn": [row.dialogue.is_first_turn for row in test],
        "dialogue": _regression(train, test, _dialogue),
        "goal": _regression(train, test, _with_goal),
        "goal_state": _regression(train, test, _with_goal_state),
        "rule_oracle": [bool(row.missing) for row in test],
    }
    gold, threads = [row.decision for row in test], [row.thread for row in test]
    return {
        name: score_decisions(gold, ["Clarify" if ask else "Respond" for ask in predicted], threads)
        | {"published": PUBLISHED.get(name), "privileged": name in PRIVILEGED}
        for name, predicted in asks.items()
    }


def _regression(train: list[Row], test: list[Row], view: View) -> list[bool]:
    """Logistic regression on TF-IDF. The paper gives no settings, so these are the defaults."""
    model = make_pipeline(TfidfVectorizer(), LogisticRegression(max_iter=1000))
    model.fit([view(row) for row in train], [row.decision == "Clarify" for row in train])
    return [bool(ask) for ask in model.predict([view(row) for row in test])]
