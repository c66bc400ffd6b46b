"""Batches and benchmarks as people save them, and what once broke a parser."""

import datetime
import io
import json
import sys

import pytest

from agent import InputError, Turn
from agent.engines.vlm.scoring import read_scores
from agent.llm.errors import ServerFault
from eval.benchmarks.mmmt_bare import read_reply
from eval.benchmarks.mmmt_data import read_mmmt

REQUESTS = [
    {"conversation": "c", "text": "My café rose is wilting", "place": float("nan")},
    {"conversation": "c", "text": "Not sure"},
]
LINES = "\r\n".join(json.dumps(request, ensure_ascii=False) for request in REQUESTS)


def assert_both_answered(ending):
    first, second = map(json.loads, ending.out.splitlines())
    assert "café" in first["goal_state"]["known"][0]["quote"]
    assert second["turn"] == 2


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(REQUESTS),
        "\n".join(json.dumps(r, indent=2) for r in REQUESTS),
        f"{LINES}\r\n\x1a",
    ],
    ids=["array", "indented", "old Windows"],
)
def test_a_batch_in_another_layout(run, tmp_path, text):
    (tmp_path / "batch").write_text(text, "utf-8-sig")
    assert_both_answered(run("ask", "--batch", tmp_path / "batch"))


def test_a_batch_piped_as_utf_16(run, monkeypatch):
    pipe = io.BufferedReader(io.BytesIO(LINES.encode("utf-16")))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    assert_both_answered(run("ask", "--batch", "-"))


@pytest.mark.parametrize("date", ["2 Jul 2025", "July 2nd, 2025", "02-Jul-2025 10:30", "2025/7/2"])
def test_a_date_that_leaves_no_doubt(date):
    assert Turn(date=date).date == datetime.date(2025, 7, 2)


def test_speakers_may_be_indented_or_capitalised(tmp_path):
    chat = [{"from": "Human", "value": " User: My fig\n  Expert: Yes?"}]
    (tmp_path / "rows").write_text(json.dumps({"id": 1, "conversations": chat}))
    assert read_mmmt(tmp_path / "rows")[0].dialogue.text == "gardener: My fig\nadviser: Yes?"


def test_labels_that_are_not_json_are_placed(tmp_path):
    chat = [{"from": "human", "value": "User: My fig"}, {"from": "gpt", "value": "Clarify"}]
    (tmp_path / "rows").write_text(json.dumps({"id": 1, "conversations": chat}))
    with pytest.raises(InputError, match=r"row 0: its gpt turn.*invalid JSON"):
        read_mmmt(tmp_path / "rows")


def test_half_an_emoji_from_a_model_is_replaced():
    assert read_reply('{"decision": "Respond", "utterance": "\\ud83c"}')["utterance"] == "\ufffd"


def test_a_score_too_large_for_a_float_is_refused():
    with pytest.raises(ServerFault):
        read_scores({"evidence": 10**400}, ["evidence"])
