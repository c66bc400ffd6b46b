"""Editing a fact, photos as bytes, and the follow-up questions on offer."""

import json

import pytest
from pydantic import ValidationError

from agent import Clinic, Correction, InputError, Settings, Turn, Upload
from tests.scripted_server import stock

RINGS = "My tomato has brown spots with rings like a target on the lower leaves. Just answer."


def correct(clinic, reply, slot, value="", instead=""):
    correction = Correction(slot=slot, value=value, instead=instead)
    return clinic.reply(Turn(conversation=reply.conversation, correction=correction))


def say(clinic, reply, text):
    return clinic.reply(Turn(conversation=reply.conversation, text=text))


def known(reply, slot):
    return [fact.value for fact in reply.goal_state.known if fact.slot == slot]


def chance(reply, cause):
    return next((c.probability for c in reply.candidates if c.id == cause), 0)


def test_a_corrected_plant_is_diagnosed_as_if_it_had_been_said(clinic, talk):
    words = "My {} leaves are curling, with holes in them"
    after = correct(clinic, talk(words.format("tomato")), "plant", "tomato", "rose")
    assert known(after, "plant") == ["rose"]
    assert "rose" in after.goal_state.goal
    assert after.candidates == talk(words.format("rose")).candidates


def test_a_removed_plant_is_asked_for_and_an_unlisted_one_is_taken(clinic, talk):
    after = correct(clinic, talk("My tomato leaves have spots"), "plant")
    assert "What kind of plant" in after.utterance
    assert known(correct(clinic, talk(RINGS), "plant", instead="naranjilla"), "plant") == [
        "naranjilla"
    ]


def test_a_removed_sign_stops_counting_and_stays_away_until_said_again(clinic, talk):
    before = talk(RINGS)
    after = correct(clinic, before, "spot_pattern", "rings like a target")
    assert chance(after, "early-blight") < chance(before, "early-blight") - 0.2
    later = say(clinic, after, "It began last week. Just answer.")
    assert "rings like a target" not in known(later, "spot_pattern")
    assert "rings" not in later.utterance.partition("\n")[0].partition("Early blight")[0]
    again = say(clinic, later, "Now I do see rings like a target")
    assert "rings like a target" in known(again, "spot_pattern")


def test_a_mistapped_choice_is_replaced_or_asked_again(clinic, talk):
    question = talk("My tomato leaves have spots")
    tapped = say(clinic, question, "Rings like a target")
    assert correct(clinic, tapped, "spot_pattern").choices == question.choices
    tapped = talk("My tomato leaves have spots", "Rings like a target")
    after = correct(clinic, tapped, "spot_pattern", instead="tiny, with tan centers")
    assert after.candidates[0].id == "septoria-leaf-spot"


def test_a_corrected_place_changes_the_advice(clinic, talk):
    before = talk("Suggest an evergreen shrub for full sun. I live in Florida.")
    after = correct(clinic, before, "place", instead="Minnesota")
    assert (after.place, known(after, "place")) == ("Minnesota", ["Minnesota"])
    assert "zone 4" in after.utterance
    assert correct(clinic, after, "place").place is None


def test_a_fact_that_is_not_known_is_refused(clinic, talk):
    reply = talk(RINGS)
    with pytest.raises(InputError, match="no known fact 'plant oak'"):
        correct(clinic, reply, "plant", "oak", "elm")
    with pytest.raises(InputError, match="on its own"):
        clinic.reply(Turn(text="hi", correction=Correction(slot="plant")))


def test_a_model_is_told_of_a_correction_and_cannot_bring_the_fact_back(server, home):
    server.will(stock(), "Early blight.", stock(), "Noted.", stock(), "Yes.")
    with Clinic(Settings(home=home, base_url=server.url, model="m")) as clinic:
        after = correct(clinic, clinic.reply(RINGS), "plant", "tomato", "potato")
        later = say(clinic, after, "Is it serious?")
    assert (later.engine, known(after, "plant"), known(later, "plant")) == (
        "vlm",
        ["potato"],
        ["potato"],
    )
    assert "taken this back" in json.dumps(server.requests[-2]["messages"])


def test_a_photo_as_bytes_is_the_same_photo(clinic, photo):
    by_path = clinic.reply(Turn(text="My fig", photos=[photo]))
    by_bytes = clinic.reply(Turn(text="My fig", uploads=[Upload(data=photo.read_bytes())]))
    assert by_bytes.photos == by_path.photos != []
    with pytest.raises(InputError, match="second photo: damaged"):
        clinic.reply(Turn(uploads=[Upload(data=b"words", name="second photo")]))
    with pytest.raises(ValidationError):
        Turn.model_validate({"uploads": [{"data": "leaf.jpg"}]})


@pytest.mark.parametrize(
    "opening", [RINGS, "How do I get rid of slugs?", "When should I prune my lilac?"]
)
def test_each_question_on_offer_gets_a_new_cited_answer(clinic, talk, opening):
    first = talk(opening)
    assert 2 <= len(first.next_questions) <= 3
    for question in first.next_questions:
        reply = talk(opening, question)
        assert (reply.decision, reply.goal_state.known) == ("Respond", first.goal_state.known)
        assert reply.citations
        assert reply.utterance not in first.utterance
        assert question not in reply.next_questions


@pytest.mark.parametrize(("plant", "pruned"), [("garlic", False), ("blueberries", True)])
def test_pruning_is_offered_only_for_what_is_pruned(talk, plant, pruned):
    offered = talk(f"How should I water my {plant}?").next_questions
    assert offered
    assert ("When should I prune it?" in offered) == pruned


def test_nothing_is_offered_with_a_question_or_an_emergency(talk):
    assert talk("My tomato leaves have spots").next_questions == []
    assert talk("My dog just ate some yew berries").next_questions == []


def test_a_suggested_plant_can_be_asked_about(talk):
    opening = "Suggest a perennial for dry shade"
    question = talk(opening).next_questions[0]
    reply = talk(opening, question)
    assert (reply.decision, reply.goal_state.intent) == ("Respond", "care")
    assert reply.citations[0].title.lower() in question.lower()


def test_correcting_the_plant_keeps_an_emergency(clinic, talk):
    after = correct(clinic, talk("My dog just ate some of my boxwood"), "plant", instead="yew")
    assert after.decided_by == "danger"
    assert "Yew is poisonous" in after.utterance


def test_signs_that_were_read_from_a_wrong_name_go_with_it(clinic, talk):
    before = talk("How do I get rid of aphids on my kale?")
    after = correct(clinic, before, "named_problem", instead="whiteflies")
    assert after.candidates[0].id == "whiteflies"
    assert not set(known(before, "creature")) <= set(known(after, "creature"))
