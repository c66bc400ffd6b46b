"""Files that the first release wrote still work, and those of a newer one are refused."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from retrieval.photos.album import read_album
from retrieval.photos.gallery import Recognizer
from tests.scripted_server import stock

GALLERY = "home/gallery/sample.npz"
POLICY = "home/weights/vlm-sample.json"
GO_ON = ("ask", "Since Monday", "--conversation", "basil", "--json")

pytestmark = pytest.mark.usefixtures("stored")


def test_a_conversation_goes_on(run):
    reply = json.loads(run(*GO_ON).out)
    assert (reply["turn"], reply["place"]) == (3, "Ohio")
    assert reply["goal_state"]["known"][0]["value"] == "basil"


def test_a_library_is_searched_and_added_to(run):
    Path("moss.md").write_text("# Moss\n\nMoss thrives in damp shade.")
    assert run("kb", "add", "moss.md").status == 0
    found = json.loads(
        run("kb", "search", "glowing flies on a fig", "--documents-only", "--json").out
    )
    assert (found[0]["title"], found[0]["publisher"]) == ("Lantern gnats", "Sample County")


def test_a_gallery_knows_its_photos(run):
    labels = json.loads(run("gallery", "list", "--json").out)
    assert [(one["entry"], one["added"]) for one in labels] == [(None, 2), ("powdery-mildew", 2)]
    album = read_album(Path(GALLERY))
    recognizer = Recognizer(album)
    for photo, vector in zip(album.contents.photos, album.vectors, strict=True):
        assert recognizer.names[recognizer.recognize(vector)[1].argmax()] == photo.label


def test_a_judged_run_is_totalled_reported_and_judged_again(run, server):
    assert json.loads(run("eval", "scores", "run", "--json").out)["missing_coverage"] == 2
    assert run("eval", "report", "run").status == 0
    assert "sample-judge" in Path("run/report.html").read_text("utf-8")
    scores = {"utterance_goal_relevance": 1, "known_accuracy": 1, "missing_coverage": 1}
    server.will(json.dumps(scores | {"spurious": 0}))
    judged = run("eval", "judge", "run", "--judge", f"another={server.url}", "--json")
    assert json.loads(judged.out)["missing_coverage"] == 1


def test_a_backup_is_restored(run, monkeypatch):
    monkeypatch.setenv("PLANTCLINIC_HOME", str(Path("elsewhere").absolute()))
    assert run("host", "restore", "backup.sqlite").status == 0
    assert json.loads(run(*GO_ON).out)["turn"] == 3
    assert "Lantern gnats" in run("kb", "list", "--json").out


def test_a_models_policy_calibrates_it(run, server):
    server.will(stock(p_clarify=0.5), "It is blight.")
    model = ("--base-url", server.url, "--model", "sample")
    reply = json.loads(run("ask", "Spots on my tomato", *model, "--json").out)
    assert (reply["calibrated"], round(reply["p_clarify"], 2)) == (True, 0.27)
    assert "My quince has curled leaves" in json.dumps(server.requests[0])


def in_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


def in_json(path):
    path.write_text('{"format_version": 99}')


def in_arrays(path):
    np.savez(path, contents=np.frombuffer(b'{"format_version": 99}', np.uint8))


NEWER_STORE = in_sql("UPDATE store_version SET version = 99")
NEWER_STATE = in_sql("""UPDATE conversation SET state = '{"version": 99}'""")
NEWER_LIBRARY = in_sql("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("file", "make_newer", "command"),
    [
        ("home/conversations.sqlite", NEWER_STORE, "ask aphids"),
        ("home/conversations.sqlite", NEWER_STATE, "ask yes --conversation basil"),
        ("backup.sqlite", NEWER_STORE, "host restore backup.sqlite --replace"),
        ("home/library/library.sqlite", NEWER_LIBRARY, "kb search figs"),
        ("home/library/library.sqlite", NEWER_LIBRARY, "kb remove --all"),
        (GALLERY, in_arrays, "gallery remove fig"),
        ("run/manifest.json", in_json, "eval report run"),
        ("run/manifest.json", in_json, "eval scores run"),
        ("run/manifest.json", in_json, "eval mmmt rows.json --out run"),
        ("run/scores.json", in_json, "eval report run"),
        (POLICY, in_json, "ask aphids --base-url {server} --model sample"),
    ],
)
def test_a_file_from_a_newer_version_is_refused_and_kept(run, server, file, make_newer, command):
    Path("rows.json").write_text('{"id": "1", "dialog_context": "User: My fig wilts."}')
    make_newer(Path(file))
    before = Path(file).read_bytes()
    ending = run(*command.format(server=server.url).split())
    assert (ending.status, "newer plantclinic" in ending.line) == (2, True)
    assert Path(file).read_bytes() == before
