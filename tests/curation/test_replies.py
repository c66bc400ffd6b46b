import pytest

from eval.datasets.curation.replies import reason_to_drop
from retrieval.handbook.names import NameFinder


@pytest.fixture(scope="module")
def names(book):
    return NameFinder(book)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Please call your county extension office. They can help: [phone]", "refers_elsewhere"),
        ("Thanks! This fact sheet covers it: https://example.edu/figs", "refers_elsewhere"),
        ("I have forwarded your question to our turf specialist.", "refers_elsewhere"),
        ("You should hire a certified arborist to look at the tree.", "refers_elsewhere"),
        ("Take a sample to the plant diagnostic clinic for testing.", "refers_elsewhere"),
        ("Could you send a photo of the whole plant? How often do you water?", "asks_for_more"),
        ("The picture is too blurry. Please upload a sharper photo.", "asks_for_more"),
        ("I need more information before I can advise. What variety is it?", "asks_for_more"),
        ("I'm not sure what this is, sorry.", "unsure"),
        ("Hard to say from here. It could be any number of things.", "unsure"),
        ("I honestly don't know what is causing that.", "unsure"),
        ("Sorry, we cannot help with legal disputes.", "cannot_help"),
        ("Unfortunately that is outside my area of expertise.", "cannot_help"),
        ("Hello, and thanks for writing!", "no_answer"),
        ("Hi,", "no_answer"),
        ("", "no_answer"),
        ("Pokeweed.", None),
        ("It looks like sooty mold. See https://example.edu/mold", None),
        ("Probably Ailanthus altissima https://example.edu/trees", None),
        ("Those are aphids. Have you tried a jet of water?", None),
        ("I'm not sure of the variety, but it is a crabapple.", None),
        ("Prune it in late winter. Contact your extension office if it worsens.", None),
        ("Water deeply once a week. Can you send a photo in a month?", None),
        ("Yes, they are safe to eat.", None),
        ("Contact sprays such as insecticidal soap must hit the aphids to kill them.", None),
    ],
)
def test_a_reply_is_dropped_only_if_it_holds_no_answer(names, reply, reason):
    assert reason_to_drop(reply, names) == reason
