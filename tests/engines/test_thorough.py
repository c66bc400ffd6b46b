"""Captions, and the stages of Agri-CPJ."""

import json

import pytest

from agent import Clinic, InputError, Settings, Turn
from agent.engines.vlm import captions, two_answers
from tests.scripted_server import stock


@pytest.fixture
def consult(server, home, knowledge, monkeypatch, photo):
    monkeypatch.setattr("agent.resources.load_knowledge", lambda settings: knowledge)

    def consult(photos=(photo,), **settings):
        with Clinic(Settings(home=home, base_url=server.url, model="m", **settings)) as clinic:
            return clinic.reply(Turn(text="What is on my tomato?", photos=photos, answer_now=True))

    return consult


def caption_score(score, feedback="Say more."):
    return json.dumps({"feedback": feedback, "scores": dict.fromkeys(captions.CRITERIA, score)})


def verdict(first, second):
    scores = {"first": first, "second": second}
    return json.dumps(
        {"reason": "Closer."}
        | {k: dict.fromkeys(two_answers.CRITERIA, v) for k, v in scores.items()}
    )


def prompt(request):
    content = request["messages"][-1]["content"]
    return content if isinstance(content, str) else content[-1]["text"]


def test_names_in_a_caption_are_masked_and_descriptions_are_not(consult, server):
    leaky = "A Tomato leaf with early blight, or mildew. Orange, pea-sized black spots."
    server.will(leaky, stock(), "Done.")
    (step,) = consult().trail
    masked = "A [plant] leaf with [unnamed], or [unnamed]. Orange, pea-sized black spots."
    assert masked in prompt(server.requests[1])
    assert "tomato, early blight, mildew" in step.text


def test_without_captions_the_photo_is_still_sent(consult, server):
    server.will(stock(), "Done.")
    assert consult(captions=False).trail == []
    assert [len(request["messages"][-1]["content"]) for request in server.requests] == [2, 2]


def test_a_caption_is_rewritten_from_feedback_until_it_scores_eight(consult, server):
    server.will(
        "Draft A.",
        caption_score(5, "Name the color."),
        "Draft B.",
        caption_score(8),
        stock(),
        "Done.",
    )
    reply = consult(refine_captions=True)
    assert "Name the color." in prompt(server.requests[2])
    assert [step.scores.get("overall") for step in reply.trail] == [5, 8, None]
    assert reply.trail[-1].text == "Draft B."


def test_rewriting_is_bounded_and_keeps_the_best(consult, server):
    rounds = [
        "Draft A.",
        caption_score(4),
        "Draft B.",
        caption_score(7),
        "Draft C.",
        caption_score(6),
    ]
    server.will(*rounds, stock(), "Done.")
    assert consult(refine_captions=True).trail[-1].text == "Draft B."
    assert len(server.requests) == 8


def test_a_caption_with_a_name_cannot_pass(consult, server):
    server.will(
        "A tomato leaf.", caption_score(10), "A lobed leaf.", caption_score(9), stock(), "Done."
    )
    assert consult(refine_captions=True).trail[-1].text == "A lobed leaf."


@pytest.mark.parametrize("unusable", ["Looks great!", caption_score(11), caption_score("high")])
def test_an_unusable_judge_leaves_the_drafts_standing(consult, server, unusable):
    server.will("Draft A.", unusable, stock(), "One.", "Two.", unusable)
    reply = consult(thorough=True)
    assert (reply.engine, reply.utterance) == ("vlm", "One.")
    assert reply.trail[0].step == "caption unscored"
    assert "judge failed" in reply.trail[-1].text


def test_the_judge_sees_both_orders_and_no_photo(consult, server):
    # It adds two points to whichever it reads first; the second answer is one point better.
    server.will("A lobed leaf.", stock(), "One.", "Two.", verdict(8, 7), verdict(9, 6))
    reply = consult(two_answers=True)
    assert reply.utterance == "Two."
    *_, disease, crop, choice = reply.trail
    assert (disease.scores["overall"], crop.scores["overall"]) == (7, 8)
    assert "crop answer" in choice.text
    first, second = (request["messages"][-1]["content"] for request in server.requests[-2:])
    assert "<first>One." in first
    assert "<first>Two." in second
    assert "A lobed leaf." in first


def test_advice_is_argued_from_treatment_and_mechanism(consult, server):
    server.will(stock(intent="manage"), "One.", "Two.", verdict(5, 5))
    steps = [step.step for step in consult(photos=(), two_answers=True).trail]
    assert steps[:2] == [
        "answer from the treatment viewpoint",
        "answer from the mechanism viewpoint",
    ]


def test_examples_reach_the_answering_call(consult, server, tmp_path):
    (tmp_path / "examples.jsonl").write_text('{"question": "Is it ill?", "answer": "Quite well."}')
    server.will(stock(), "Done.")
    consult(photos=(), examples=tmp_path / "examples.jsonl")
    assert "Quite well." in server.requests[1]["messages"][0]["content"]
    (tmp_path / "examples.jsonl").write_text('{"question": "Is it ill?"}')
    with pytest.raises(InputError, match="answer"):
        consult(examples=tmp_path / "examples.jsonl")
