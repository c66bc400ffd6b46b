"""Saved pages and PDFs as their publishers made them, from `kb add` to a cited reply."""

import json

import pytest
from typer.testing import CliRunner

from agent import Clinic, Settings, Turn
from agent.resources import load_library
from ui.cli.main import app

# A question, the title and page of its source, and a few words of the fact.
FACTS = [
    ("How big are early blight spots on tomato?", "Early Blight", None, "0.25 to 0.5 inch"),
    ("At what humidity does late blight infect tomato?", "Late Blight", None, "above 90%"),
    ("Which races of Fusarium wilt do tomato varieties resist?", "Fusarium Wilt", None, "Race 1"),
    ("How deep should I dig holes for organic tomatoes?", "Techno guide", 2, "15cm"),
    ("How many grams of tomato seed does a hectare need?", "Tomato Production Guide", 6, "100-200"),
]
MENUS = (
    "Master Gardeners", "Weed Gallery", "On This Page", "Follow Us", "Nondiscrimination",
    "Feedback", "Protect bees", "Beet Armyworm", "Regents", "Tomato Production Guide",
)  # fmt: skip


def kb(settings, *arguments):
    home = {"PLANTCLINIC_HOME": str(settings.home)}
    ran = CliRunner().invoke(app, ["kb", *arguments], env=home, catch_exceptions=False)
    assert ran.exit_code == 0, ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def settings(data, tmp_path_factory, knowledge):
    settings = Settings(home=tmp_path_factory.mktemp("home"))
    with pytest.MonkeyPatch.context() as patch:  # so that each command need not load it anew
        patch.setattr("agent.resources.load_knowledge", lambda _: knowledge)
        kb(settings, "add", str(data / "documents" / "formats"))
        yield settings


def test_a_fact_from_each_is_found(settings):
    for question, title, _, fact in FACTS:
        best = json.loads(kb(settings, "search", question, "--documents-only", "--json"))[0]
        assert best["title"].startswith(title) and fact in best["text"], question


def test_a_fact_from_each_is_cited_with_its_page(settings):
    with Clinic(settings) as clinic:
        for question, title, page, fact in FACTS:
            cited = clinic.reply(Turn(text=question, answer_now=True)).citations
            quoting = [each for each in cited if each.kind == "document" and fact in each.quote]
            assert quoting and quoting[0].title.startswith(title), (question, cited)
            assert quoting[0].page == page


def test_no_menu_or_running_header_is_stored(settings, knowledge):
    library = load_library(settings, knowledge)
    stored = " ".join(passage.text for passage in library.passages(library.passage_ids()))
    assert len(stored) > 15_000 and [menu for menu in MENUS if menu in stored] == []
