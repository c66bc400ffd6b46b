"""Conversations last, and a turn that fails changes nothing."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from agent import Clinic, ClinicError, InputError, Settings, Turn
from agent.state import Conversation


def query(home, sql):
    with closing(sqlite3.connect(home / "conversations.sqlite")) as db, db:
        return db.execute(sql).fetchall()


def test_a_conversation_survives_a_restart_with_each_turn(home):
    for text in ("My basil is wilting", "Not sure", "The soil is soggy"):
        with Clinic() as clinic:
            reply = clinic.reply(Turn(text=text, conversation="c"))
    assert (reply.turn, reply.goal_state.known[0].value) == (3, "basil")
    assert query(home, "SELECT number FROM turn") == [(1,), (2,), (3,)]


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ({"text": " \n\u200b"}, "empty_message"),
        ({"text": "x" * 50_001}, "message_too_long"),
        ({"text": "It is a rose", "photos": ["absent.jpg"]}, "photo_missing"),
        ({"text": "It is a rose", "photos": [__file__]}, "photo_unreadable"),
        ({"photos": ["a.jpg"] * 9}, "too_many_photos"),
    ],
)
def test_bad_input_changes_nothing(clinic, bad, code):
    id = clinic.reply("My basil is wilting").conversation
    with pytest.raises(InputError) as raised:
        clinic.reply(Turn(conversation=id, **bad))
    assert raised.value.code == code
    reply = clinic.reply(Turn(text="Since Monday", conversation=id))
    assert (reply.turn, reply.goal_state.known[0].value) == (2, "basil")


def test_an_abandoned_turn_changes_nothing(clinic):
    events = clinic.stream(Turn(text="How do I treat aphids?", conversation="abandoned"))
    next(events)
    events.close()
    assert clinic.reply(Turn(text="My basil is wilting", conversation="abandoned")).turn == 1


def test_of_two_overlapping_turns_the_later_is_refused(clinic):
    slow = clinic.stream(Turn(text="My basil is wilting", conversation="race"))
    next(slow)
    clinic.reply(Turn(text="My rose is wilting", conversation="race"))
    with pytest.raises(ClinicError, match="send this one again"):
        list(slow)
    reply = clinic.reply(Turn(text="Not sure", conversation="race"))
    assert (reply.turn, reply.goal_state.known[0].value) == (2, "rose")


def test_conversations_in_parallel_stay_apart(talk):
    plants = ["basil", "rose", "hosta", "tomato", "maple", "kale"]
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda plant: talk(f"My {plant} is wilting", "Not sure"), plants)
    assert [reply.goal_state.known[0].value for reply in replies] == plants


def test_odd_characters_are_only_text(talk):
    reply = talk("'); DROP TABLE conversations; -- my rose \ud83c \x00 (is [wilting 🌹", "ok")
    assert json.loads(reply.model_dump_json())["turn"] == 2


def test_newer_formats_are_refused(home):
    Clinic().close()
    query(home, "UPDATE store_version SET version = 99")
    with pytest.raises(InputError, match="newer plantclinic"):
        Clinic()
    with pytest.raises(InputError, match="newer plantclinic"):
        Conversation.restore({"version": 99})


def test_a_damaged_database_is_named(home):
    home.mkdir()
    (home / "conversations.sqlite").write_text("not a database" * 100)
    with pytest.raises(ClinicError, match="cannot keep conversations"):
        Clinic(Settings(home=home))
