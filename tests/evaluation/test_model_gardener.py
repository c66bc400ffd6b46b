import json

import pytest
from typer.testing import CliRunner

from retrieval.errors import InputError
from tests.scripted_server import refuse
from ui.cli.main import app

RINGS, FLOWERS = "The spots have rings like a target.", "Its flowers are yellow."
CASE = {
    "id": "1",
    "text": "The leaves have spots.",
    "host": "tomato",
    "accept": ["early blight"],
    "hidden": [RINGS, FLOWERS, "A neighbor says that it is early blight."],
}
FIRST, NONE = '{"items": [1]}', '{"items": []}'


@pytest.fixture
def play(tmp_path, server):
    (tmp_path / "cases.jsonl").write_text(json.dumps(CASE))

    def play(*replies, model="player"):
        server.will(*replies)
        arguments = ["eval", "simulate", tmp_path / "cases.jsonl", "--out", tmp_path / "run"]
        arguments += ["--gardener-url", server.url, "--gardener-model", model, "--json"]
        ran = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        lines = (tmp_path / "run/predictions.jsonl").read_text().splitlines()
        return ran.exit_code, json.loads(ran.stdout), json.loads(lines[0])

    return play


def said(row):
    return [message["text"] for message in row["dialogue"][1:] if message["role"] == "gardener"]


def test_the_model_words_only_what_was_asked_and_never_sees_the_cause(play, server, monkeypatch):
    monkeypatch.setenv("PLANTCLINIC_API_KEY", "the-agents-key")
    code, summary, row = play(FIRST, "It's a tomato.", FIRST, "Rings, like a target.", NONE)
    assert said(row)[:2] == ["It's a tomato.", "Rings, like a target."]
    assert (code, row["facts_told"], row["rank"], summary["gardener"]) == (0, 2, 1, "player")
    picking, wording = (json.dumps(request) for request in server.requests[:2])
    assert RINGS in picking
    assert RINGS not in wording
    assert "blight" not in json.dumps(server.requests).lower()
    assert "the-agents-key" not in json.dumps(server.requests)
    with pytest.raises(InputError, match="gardener"):
        play(NONE, model="another")


def test_a_guess_at_the_cause_is_replaced_and_counted(play):
    _, summary, row = play(FIRST, "A tomato, with Early Blight I bet.", NONE)
    assert said(row)[:2] == ["It is on tomato.", "I'm not sure."]
    assert summary["leaks_blocked"] == 1


@pytest.mark.parametrize("replies", [["Gladly!"], ['{"items": [9]}'], [FIRST, ""]])
def test_a_gardener_that_fails_is_counted_and_in_no_score(play, replies):
    code, summary, row = play(*replies)
    assert (code, summary["failed"], summary["gardener_failed"]) == (1, 1, 1)
    assert summary["arms"]["chosen"]["core_top1"] is None
    assert (row["arm"], row["error_code"]) == ("chosen", "gardener_failed")


def test_a_refused_key_stops_the_run_and_names_the_gardeners_variable(play):
    with pytest.raises(InputError, match="PLANTCLINIC_GARDENER_API_KEY"):
        play(refuse(401, "no"))
