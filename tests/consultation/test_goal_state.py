"""What the embedded engine takes from a gardener's words."""

import pytest

from agent import Logged, Turn


def known(reply, slot, status="present"):
    return [f.value for f in reply.goal_state.known if (f.slot, f.status) == (slot, status)]


@pytest.mark.parametrize(
    ("text", "plant"),
    [
        ("my cucmbers are wilting", "cucumber"),
        ("The hydranga has brown leafs", "hydrangea"),
        ("Orange spots on my pear leaves", "pear"),
        ("The hostas under my oak have holes in the leaves", "hosta"),
        ("Pea-sized lumps on the twigs of our Japanese maple. The maple is old.", "Japanese maple"),
        ("Things like pine cones hang from my arborvitae", "arborvitae"),
        ("I put cedar mulch around the box woods and now they are yellow", "boxwood"),
        ("Japanese beetles are eating my grapes", "grape"),
        ("The shade has disallowed grass under the trees", "lawn"),
        ("Which variety should I plant with Borealis?", "borealis"),
    ],
)
def test_the_affected_plant(talk, text, plant):
    assert known(talk(text), "plant") == [plant]


def test_facts_quote_the_gardener(talk):
    text = "My SQUASH is droopng.  There's a White, powdery film too!"
    facts = talk(text).goal_state.known
    assert {"squash", "wilting or drooping", "white powder"} <= {fact.value for fact in facts}
    assert all(fact.quote and fact.quote in text for fact in facts)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("There is no webbing.", "absent"),
        ("I don't see any holes, slugs or webbing.", "absent"),
        ("Haven't noticed any signs of webs.", "absent"),
        ("No holes, but lots of webbing.", "present"),
        ("No idea why there is webbing.", "present"),
        ("I can't get rid of the webbing.", "present"),
        ("I am not sure if there is webbing.", "unsure"),
    ],
)
def test_ruling_out(talk, text, status):
    assert known(talk(f"My juniper is turning brown. {text}"), "residue", status) == [
        "fine webbing"
    ]


@pytest.mark.parametrize(
    "correction",
    [
        "Oops, I meant pepper.",
        "Actually it's a pepper plant",
        "It isn't a potato, it is a pepper.",
        "pepper, not potato",
        "My mistake: they're peppers",
    ],
)
def test_a_correction_replaces_the_plant_and_keeps_the_rest(talk, correction):
    reply = talk("My potato leaves are curling.", correction)
    assert known(reply, "plant") == ["pepper"]
    assert known(reply, "symptom") == ["curled or twisted growth"]


def test_a_correction_replaces_a_sign(talk):
    reply = talk(
        "My fern is wilting and the soil is soggy.", "Actually I checked and it is bone dry."
    )
    assert known(reply, "watering") == ["dry, with little rain or watering"]


@pytest.mark.parametrize(
    "second",
    [
        "Another question: my peach leaves are red and puckered.",
        "Also, my peach tree has red, puckered leaves. What's that?",
        "Thanks! Now my peach has puckered red leaves",
        "On another note, how do I treat peach leaf curl?",
    ],
)
def test_a_change_of_subject_starts_a_new_case(talk, second):
    reply = talk("Gray fuzz on my strawberries. No chemicals, please.", second, answer_now=True)
    assert reply.candidates[0].id == "peach-leaf-curl"
    assert not known(reply, "residue")
    assert known(reply, "limit") == ["no chemicals"]


@pytest.mark.parametrize(
    "second",
    ["There is a juniper nearby.", "Will it spread to my roses?", "It grows next to a walnut."],
)
def test_a_bystander_is_no_change_of_subject(talk, second):
    assert known(talk("My apple has orange spots on its leaves.", second), "plant") == ["apple"]


@pytest.mark.parametrize(
    ("answer", "plant"),
    [("basil", "basil"), ("It's a Meyer lemon", "citrus"), ("a zorbleaf", "zorbleaf")],
)
def test_a_short_reply_names_the_plant(talk, answer, plant):
    assert known(talk("Help, it's dying", answer), "plant") == [plant]


def test_a_choice_can_be_tapped_numbered_or_refused(clinic):
    def after(answer):
        asked = clinic.reply("Something is wrong with my boxwood")
        reply = clinic.reply(Turn(text=answer(asked.choices), conversation=asked.conversation))
        return asked.choices, [(f.value, f.status) for f in reply.goal_state.known[1:]]

    choices, facts = after(lambda choices: choices[1])
    assert facts == [(choices[1].lower(), "present")]
    assert after(lambda choices: "2")[1] == facts
    assert after(lambda choices: "none of those")[1] == [(c.lower(), "absent") for c in choices[:4]]
    assert after(lambda choices: "dunno")[1] == [("not sure", "unsure")]


def test_an_advisers_words_are_not_facts(clinic):
    history = [
        Logged(role="gardener", text="My maple is wilting."),
        Logged(role="adviser", text="Is the soil soggy? Could be aphids on a dogwood."),
    ]
    reply = clinic.reply("It began suddenly.", history)
    assert {fact.slot for fact in reply.goal_state.known} == {"plant", "symptom", "onset"}
    assert reply.turn == 1


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Why are my pepper leaves curling?", "diagnose"),
        ("What is this beetle in my kitchen?", "identify"),
        ("How can I kill poison ivy?", "manage"),
        ("I've got slugs all over my hostas", "manage"),
        ("What do I do about rust on hollyhocks?", "manage"),
        ("Could this be fire blight on my pear?", "diagnose"),
        ("How deep do I plant garlic?", "care"),
        ("What shrubs would do well in wet shade?", "choose"),
    ],
)
def test_intent(talk, text, intent):
    assert talk(text).goal_state.intent == intent
