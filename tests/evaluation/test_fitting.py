"""The shipped weights are current, and the simulation measures what it says."""

import json

import numpy as np
import pytest

from agent import InputError, Settings
from agent.policy import clues, decision
from agent.policy.weights import SHIPPED, load_weights
from eval.benchmarks.cases import read_cases
from eval.benchmarks.gardeners import slots_of
from eval.benchmarks.mmmt_data import apart_from, read_mmmt
from eval.benchmarks.simulate import simulate
from eval.runner.subject import scratch_desk
from eval.training.policy import SAMPLED, tabulate, train_policy
from eval.training.ranker import train_ranker
from retrieval.encoders import DEFAULT_ENCODER

STALE = "the shipped weights are stale: run make weights"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with scratch_desk(Settings(home=tmp_path_factory.mktemp("home"))) as desk:
        yield desk


@pytest.mark.parametrize(
    ("name", "module"),
    [("ranker", clues), ("decision", decision), ("decision-no-retrieval", decision)],
)
def test_weights_say_what_they_are_for(home, name, module):
    weights = load_weights(name, module.FEATURE_VERSION, home)
    assert (weights.engine, weights.encoder) == ("embedded", DEFAULT_ENCODER)
    assert "CC BY-SA" in weights.terms
    assert ("retrieved_leader" in weights.coefficients) == (name == "decision")


def test_a_users_weights_win_unless_they_are_for_another_version(home):
    (home / "weights").mkdir(parents=True)
    mine = json.loads((SHIPPED / "ranker.json").read_text()) | {"bias": 42}
    (home / "weights" / "ranker.json").write_text(json.dumps(mine))
    assert load_weights("ranker", clues.FEATURE_VERSION, home).bias == 42
    with pytest.raises(InputError, match="another version"):
        load_weights("ranker", clues.FEATURE_VERSION + 1, home)


def test_weights_from_a_newer_version_or_with_an_unknown_feature_are_refused(home):
    (home / "weights").mkdir(parents=True)
    newer = json.loads((SHIPPED / "ranker.json").read_text()) | {"format_version": 2}
    (home / "weights" / "ranker.json").write_text(json.dumps(newer))
    with pytest.raises(InputError, match="newer plantclinic"):
        load_weights("ranker", clues.FEATURE_VERSION, home)
    with pytest.raises(InputError, match="unknown feature"):
        load_weights("decision", decision.FEATURE_VERSION, home).score({"first_turn": 1.0})


def test_the_ranker_refits_to_what_is_shipped(data, desk):
    refit = train_ranker(read_cases(data / "cases/diagnosis.jsonl"), desk.resources.knowledge, "")
    shipped = desk.resources.ranker
    assert refit.coefficients == pytest.approx(shipped.coefficients, rel=0.05, abs=0.05), STALE
    assert refit.cross_validated["core_top3"] >= 0.55


@pytest.fixture(scope="module")
def dev(data):
    dev, test = (
        read_mmmt(data / f"mmmt/{n}.json") for n in ("dev_decomp_chat_updated", "decomp_test")
    )
    return apart_from(dev, test)


@pytest.fixture(scope="module")
def sample(dev, desk):
    return tabulate(dev[SAMPLED], desk)


@pytest.mark.parametrize("name", ["decision", "decision-no-retrieval"])
def test_the_decision_model_scores_its_data_as_when_it_was_fitted(home, dev, sample, name):
    shipped = load_weights(name, decision.FEATURE_VERSION, home)
    table = sample if name == "decision" else sample.without_retrieval()
    assert shipped.data.startswith(f"{len(dev)} rows"), STALE
    assert list(shipped.coefficients) == table.names, STALE
    assert np.abs(table.scores(shipped) - shipped.sample_scores).mean() < 0.03, STALE


def test_a_fit_keeps_the_scores_by_which_it_is_checked(dev, sample):
    fitted = train_policy(dev[SAMPLED], sample, DEFAULT_ENCODER, "")
    assert fitted.sample_scores == pytest.approx(sample.scores(fitted)[SAMPLED], abs=0.01)
    assert np.std(fitted.sample_scores) > 0


def test_a_hidden_fact_belongs_to_its_slot(desk):
    assert "watering" in slots_of("The soil stays soggy.", desk)
    assert "watering" not in slots_of("I saw small green caterpillars.", desk)


def test_the_gardener_tells_only_what_is_asked(tmp_path):
    case = {
        "id": "1",
        "text": "The leaves have spots.",
        "host": "tomato",
        "accept": ["early blight"],
        "hidden": ["The spots have rings like a target.", "Its flowers are yellow."],
    }
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    summary = simulate(tmp_path / "cases.jsonl", tmp_path / "run", Settings(), True, False, 1)
    lines = (tmp_path / "run/predictions.jsonl").read_text().splitlines()
    by_arm = {result["arm"]: result for result in map(json.loads, lines)}
    assert by_arm["chosen"]["asked"][:2] == ["plant", "spot_pattern"]
    assert [by_arm[arm]["facts_told"] for arm in ("none", "chosen", "tells_all")] == [0, 2, 3]
    assert summary["arms"]["chosen"]["core_top1"] == 1
    assert summary["gains"]["none"]["p_right"]["gain"] > 0.3
