"""An office's own handbook entries, and its name in replies."""

import shutil

import pytest
import yaml
from typer.testing import CliRunner

from agent import Clinic, Settings, Turn
from agent.office import Office
from retrieval.encoders import OnnxEncoder
from retrieval.errors import InputError
from retrieval.handbook.local import office_handbook
from ui.cli.main import app

CONTACT = "555-0100, https://extension.example.org/ask"


def write(home, name, text):
    (path := home / "handbook" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if isinstance(text, str) else yaml.safe_dump(text), encoding="utf-8")


def shown(id, /, **changes):
    return yaml.safe_load(CliRunner().invoke(app, ["handbook", "show", id]).stdout)[0] | changes


def test_own_entries_are_used_and_only_their_text_is_embedded(home, tmp_path, talk, monkeypatch):
    talk("How do I treat early blight on my tomato?")  # so that the shipped index exists
    cache = tmp_path / "cache"
    shutil.copytree(Settings().cache, cache)
    new = shown("early-blight", id="river-blotch", name="River blotch", synonyms=[])
    new["actions"] = [{"do": "Bring a leaf to your extension office.", "method": "expert"}]
    replaced = shown("late-blight", summary="Late blight has reached our county.")
    write(home, "causes/ours.yml", [new, replaced])
    listed = CliRunner().invoke(app, ["handbook", "check"]).stdout
    assert "new: river-blotch" in listed and "shipped one: late-blight" in listed
    embedded, encode = [], OnnxEncoder.encode
    monkeypatch.setattr(
        OnnxEncoder, "encode", lambda self, texts: embedded.extend(texts) or encode(self, texts)
    )
    settings = Settings(cache=cache, office_name="Example Extension", office_contact=CONTACT)
    with Clinic(settings) as clinic:
        ours = clinic.reply(Turn(text="How do I treat river blotch on my tomato?"))
        theirs = clinic.reply(Turn(text="My tomato has late blight. What is it?", answer_now=True))
    assert ours.candidates[0].id == "river-blotch"
    assert ours.utterance.endswith(f"Your extension office: Example Extension, {CONTACT}")
    assert "reached our county" in theirs.utterance
    assert {c.title for c in ours.citations if not c.model_written} == {"River blotch"}
    assert talk("How do I treat aphids on my rose?").citations[0].model_written
    assert len(embedded) < 600  # the turn's own cues too; the handbook has tens of thousands


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("causes/a.yaml", lambda: [shown("ants", hosts=["tomatoe"])], "ants: unknown host tomatoe"),
        ("causes/a.yaml", lambda: [shown("ants", id="tomato")], "more than one entry has this id"),
        ("plants/a.yaml", lambda: [{"id": "oca"}], "a.yaml, entry oca: name: Field required"),
        ("a.yaml", lambda: "- id: oca", "move it into causes/"),
        ("guides/a.yaml", lambda: "[" * 50 + "]" * 50, "nested more than 20"),
        ("guides/a.yaml", lambda: "- id: 2024-13-01", "invalid YAML"),
    ],
)
def test_a_faulty_entry_is_named(home, name, content, fault):
    write(home, name, content())
    with pytest.raises(InputError, match=fault):
        office_handbook(home, Settings().cache)


def test_the_office_is_named_only_where_a_reply_points_to_one():
    office = Office(contact="555-0100")
    for reply in ("Tell the weed board or extension office.", "Ask your county Extension."):
        assert office.referral(reply) == "Your extension office: 555-0100"
        assert not Office().referral(reply)
    for reply in ("Maryland Extension says to wait.", "Keep your extension cord dry."):
        assert not office.referral(reply)
