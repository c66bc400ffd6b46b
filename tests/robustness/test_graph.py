"""Whatever a gardener or a model says: every turn ends, no question repeats, and a turn that fails
changes nothing."""

from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent import ClinicError, InputError, Reply, Settings, Turn
from agent.desk import Desk
from agent.steps.decide import MAX_QUESTIONS
from agent.store.records import LOCAL
from tests.robustness.test_parsers import GAP, seeded, soup
from tests.scripted_server import Say, ScriptedServer, refuse, stock

OPENINGS = ["My tomato has spots", "Something is wrong with my maple", "My plant is sick"]
# None of these changes the subject, after which a question may fairly come again.
ANSWERS = ["Not sure", "yes", "no", "?", "It began last week", "they are turning yellow", "🌹"]
BAD = [{"text": " "}, {"text": "yes", "photos": ["absent.jpg"]}, {"text": "x" * 50_001}]
ASKS = [stock(missing=[GAP | {"question": q}], p_clarify=0.9) for q in ("How sunny?", "How wet?")]
FAULTS = [refuse(400, "no"), Say("It is bli", finish=None), Say(body="<html>"), ""]

moves = st.lists(st.sampled_from(ANSWERS + BAD) | st.integers(0, 4), min_size=2, max_size=6)


@pytest.fixture(scope="module")
def model():
    with ScriptedServer() as server:
        yield server


@pytest.fixture(scope="module")
def desks(tmp_path_factory, model):
    home = tmp_path_factory.mktemp("home")
    with (
        closing(Desk(Settings(home=home), fallback=False)) as embedded,
        closing(Desk(Settings(home=home, base_url=model.url, model="m"), fallback=False)) as vlm,
    ):
        yield embedded, vlm


def converse(desk, opening, moves):
    """A number taps that choice. Gives the replies of the turns that did not fail."""
    replies = []
    for move in [opening, *moves]:
        id = replies[0].conversation if replies else None
        if isinstance(move, int):
            choices = (replies and replies[-1].choices) or ["Not sure"]
            move = choices[move % len(choices)]
        before = id and (desk.store.latest(LOCAL, id), desk.store.transcript(LOCAL, id))
        try:
            fields = move if isinstance(move, dict) else {"text": move}
            reply = desk.take(Turn(conversation=id, **fields))["reply"]
        except ClinicError:
            assert before == (
                id and (desk.store.latest(LOCAL, id), desk.store.transcript(LOCAL, id))
            )
        else:
            assert reply.turn == len(replies) + 1
            assert Reply.model_validate_json(reply.model_dump_json()) == reply
            assert reply.utterance.strip()
            assert sum(cause.probability for cause in reply.candidates) <= 1.001
            replies.append(reply)
    return replies


def assert_no_repeats(replies):
    asked = [reply.utterance for reply in replies if reply.decision == "Clarify"]
    assert len(set(asked)) == len(asked) <= MAX_QUESTIONS


@settings(seeded, max_examples=15)
@given(st.sampled_from(OPENINGS), moves)
def test_on_the_embedded_engine(desks, opening, moves):
    replies = converse(desks[0], opening, moves)
    assert len(replies) == 1 + sum(move not in BAD for move in moves)
    assert_no_repeats(replies)


@settings(seeded, max_examples=15)
@given(moves, st.lists(st.sampled_from(ASKS * 3 + FAULTS) | soup, min_size=3, max_size=9))
def test_on_a_model_that_misbehaves(desks, model, moves, script):
    model.will(ASKS[0], *script)
    assert_no_repeats(converse(desks[1], OPENINGS[0], moves))


@settings(seeded, max_examples=40)
@given(soup | st.text(st.characters(), max_size=40))
def test_any_message_is_answered_or_refused(desks, text):
    with suppress(InputError):
        assert desks[0].take(Turn(text=text, place=text[:50]))["reply"].utterance
        return
    assert not any(character.isalnum() for character in text)
