import json

import pyarrow
import pyarrow.parquet
import pytest

from agent import InputError, Settings, Turn
from eval.benchmarks.agmmu import evaluate_agmmu, score_stored
from eval.benchmarks.cddm import evaluate_cddm
from eval.benchmarks.mmst import evaluate_mmst
from eval.benchmarks.photo_files import find_photo
from eval.runner.plan import Run
from eval.runner.selection import Selection
from eval.runner.subject import describe, scratch_desk
from tests.evaluation import test_mmmt
from tests.evaluation.test_mmmt import predictions
from tests.scripted_server import refuse, stock

save = test_mmmt.save  # a fixture

INSTRUCTION = "Please answer the following in one paragraph, with an identification.\nUser: "
CONTEXT = " (asked at 2023-05-03 23:18:55, Lane County, Oregon)"


def mmst_row(question="What is on my rose?", **changes):
    return {
        "id": "#1",
        "question": question,
        "answer": "SECRET advice",
        "images": [],
        "category": "Insect and Pest Identification",
        "entity_name": "aphid",
        "entity_scientific_name": "Secretus aphis L., 1758",
        "entity_common_names": ["greenfly"],
        "meta_data_state": "Oregon",
        "meta_data_county": "Lane County",
        "meta_data_asked_time": "2023-05-03 19:18:00",
    } | changes


def agmmu_row(id, qtype="species", **changes):
    asked = {"question": "What is it?", "options": ["ant", "bee"], "answer": "bee", "letter": "B."}
    row = {"faq-id": id, "qtype": qtype, "species": "SECRET", "answer": "SECRET"}
    return row | {"agmmu_question": asked | changes}


def cddm_row(id, folder, answer):
    image = f"/somewhere/else/{folder}/leaf.jpg"
    return {"question_id": id, "question": "What is this?", "image": image, "answer": answer}


@pytest.fixture
def run(server, tmp_path):
    def run(bare=True, out="run", limit=None, **settings):
        settings = Settings(base_url=server.url, model="m", **settings)
        return Run(tmp_path / out, settings, "bare" if bare else None, selection=Selection(limit))

    return run


def photos_sent(server):
    return [json.dumps(request).count("data:image/jpeg") for request in server.requests]


def test_mmst_splits_scores_and_counts_failures_apart(save, server, run, tmp_path):
    rows = [
        mmst_row(),
        mmst_row("Is it a greenfly?"),
        mmst_row(),
        mmst_row(),
        mmst_row(entity_name=None, entity_scientific_name="", entity_common_names=None),
        mmst_row(category="plant disease management "),
        mmst_row(category="Others"),
    ]
    server.will("Secretus aphis.", "Greenflies.", "Scale.", refuse(400, "no"), "Aphids.")
    summary = evaluate_mmst(save(rows), run())
    scores = summary["splits"]["identification"]
    assert [split["n"] for split in summary["splits"].values()] == [5, 1, 1]
    assert (summary["failed"], summary["name_match"], scores["no_listed_name"]) == (1, 0.6667, 1)
    assert scores["name_not_in_question"]["accuracy"] == 0.5
    assert summary["splits"]["other"]["name_match"]["ci95"] == [0.2065, 1]  # Wilson's, for 1 of 1
    assert server.requests[0]["messages"] == [{"role": "user", "content": "What is on my rose?"}]
    saved = predictions(tmp_path / "run")[0]
    assert (saved["answer"], saved["expert_answer"]) == ("Secretus aphis.", "SECRET advice")
    asked = len(server.requests)
    assert evaluate_mmst(save(rows), run())["failed"] == 0
    assert len(server.requests) == asked + 1


@pytest.mark.parametrize("metadata", [True, False])
def test_the_agent_gets_no_gold_and_metadata_only_when_allowed(save, server, run, metadata):
    server.will(stock(), "Aphids.")
    row = mmst_row(INSTRUCTION + "What is on my rose?" + CONTEXT)
    summary = evaluate_mmst(save([row]), run(bare=False), metadata)
    sent = json.dumps(server.requests)
    assert (summary["name_match"], summary["sets"]) == (1, {"contextual": 1})
    assert "secret" not in sent.lower() and "in one paragraph" in sent
    assert ("Lane County" in sent, "2023" in sent) == (metadata, metadata)


def test_the_command_reports_lost_photos_and_spares_embedded_the_format(cli, save, tmp_path):
    (tmp_path / "#1_1.jpg").write_text("not a photo")
    question = "How do I treat apple scab?"
    images = ["../gone/#1_0.jpg", "#1_1.jpg"]
    data = save([mmst_row(text, images=images) for text in (question, INSTRUCTION + question)])
    shown = cli("eval", "mmst", data, "--out", tmp_path / "run").stdout
    assert "Not comparable" in shown and "0 found, 2 missing, 2 unreadable" in shown
    summary = json.loads(cli("eval", "mmst", data, "--out", tmp_path / "run", "--json").stdout)
    assert not summary["comparable"] and "photos missing: 2" in summary["not_comparable_because"]
    plain, instructed = predictions(tmp_path / "run")
    assert plain["reply"]["goal_state"] == instructed["reply"]["goal_state"]
    assert instructed["question"].startswith(INSTRUCTION)


def test_photos_that_the_server_refuses_are_not_counted_as_seen(save, server, run, photo):
    server.will(refuse(400, "this model takes no image input"), "Aphids.")
    summary = evaluate_mmst(save([mmst_row(images=[photo.name])]), run())
    assert (summary["photos"]["found"], summary["photos"]["unsent"]) == (0, 1)


def test_parquet_shards_give_their_embedded_photos(server, run, photo, tmp_path):
    image = {"bytes": photo.read_bytes(), "path": "a.jpg"}
    cells = [(image, image, None), (image, {"bytes": b"junk", "path": None}, None)]
    cells.append(({"bytes": None, "path": "gone.jpg"}, None, None))
    rows = [mmst_row(image_1=one, image_2=two, image_3=three) for one, two, three in cells]
    (folder := tmp_path / "shards").mkdir()
    for name, part in {"test-0": rows[:2], "test-1": rows[2:], "train-0": rows}.items():
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(part), folder / f"{name}.parquet")
    server.will("Aphids.")
    for _ in range(2):  # the second time resumes, though the photos are unpacked elsewhere
        photos = evaluate_mmst(folder, run())["photos"]
    assert photos == {"found": 3, "missing": 1, "unreadable": 1, "unsent": 0, "rows_without": 1}
    assert photos_sent(server) == [2, 1, 0]
    assert evaluate_mmst(folder, run(out="short", limit=1))["n"] == 1
    (folder / "test-1.parquet").write_text("a download that broke off")
    with pytest.raises(InputError, match=r"test-1\.parquet: not readable as Parquet"):
        evaluate_mmst(folder, run())


@pytest.mark.parametrize(
    ("changes", "fault"),
    [({"question": " "}, "has no question"), ({"meta_data_asked_time": "01/02/2024"}, "date")],
)
def test_a_bad_row_is_named_before_anything_runs(save, run, changes, fault):
    with pytest.raises(InputError, match=f"data.json, row 1: {fault}"):
        evaluate_mmst(save([mmst_row(), mmst_row(**changes)]), run())


def test_examples_may_not_hold_a_question_of_the_run(save, run):
    examples = save([{"question": "what is on my rose?", "answer": "Aphids."}], "examples.jsonl")
    with pytest.raises(InputError, match="is question #1 of this run"):
        evaluate_mmst(save([mmst_row()]), run(bare=False, examples=examples))


def test_a_data_file_cannot_name_a_photo_outside_the_folders(photo, tmp_path):
    (folder := tmp_path / "images").mkdir()
    assert not any(find_photo(name, [folder]) for name in (str(photo), "../leaf.jpg", "x" * 999))
    assert find_photo(r"C:\photos\leaf.jpg", [tmp_path]) == photo


def test_the_manifest_follows_stages_examples_and_gallery(save, home):
    data, examples = save([mmst_row()]), save([1], "examples.jsonl")
    changes = [{}, {"captions": False}, {"thorough": True}, {"examples": examples}]
    seen = [describe(Settings(**change), data) for change in changes]
    examples.write_text("[2]")
    seen.append(describe(Settings(examples=examples), data))
    (home / "gallery").mkdir(parents=True)
    (home / "gallery" / "note").write_text("new")
    seen.append(describe(Settings(), data))
    assert len(set(map(json.dumps, seen))) == len(seen)
    assert describe(Settings(timeout=5, api_key="key"), data) == seen[-1]
    with scratch_desk(Settings()) as desk:
        desk.take(Turn(text="Thanks"))
    assert [path.name for path in home.iterdir()] == ["gallery"]


def test_the_stored_qwen_answers_score_as_published(data):
    summary = score_stored(data / "agmmu" / "questions.json", "qwen2.5-vl-mcq")
    assert (summary["correct"], summary["n"], summary["unparsed"]) == (436, 562, 0)


def test_agmmu_counts_unparsed_answers_apart(save, server, run, photo):
    photo.rename(photo.with_name("1-1.jpg"))
    server.will("B", "An ant.", "Who knows?", refuse(400, "no"))
    summary = evaluate_agmmu(
        save([agmmu_row(1), *(agmmu_row(n, "pest") for n in (2, 3, 4))]), run()
    )
    assert (summary["accuracy"], summary["unparsed"], summary["failed"]) == (0.3333, 1, 1)
    assert [scores["accuracy"] for scores in summary["categories"].values()] == [0, 1]
    assert (photos_sent(server), summary["photos"]["missing"]) == ([1, 0, 0, 0], 3)
    assert "SECRET" not in json.dumps(server.requests)


def test_what_cannot_be_run_is_refused(save, run, tmp_path):
    with pytest.raises(InputError, match="needs --base-url"):
        Run(tmp_path, Settings(), bare=True)
    with pytest.raises(InputError, match="embedded engine cannot choose"):
        evaluate_agmmu(save([agmmu_row(1)]), Run(tmp_path, Settings()))
    with pytest.raises(InputError, match="no stored answers named x"):
        score_stored(save([agmmu_row(1)]), "x")
    with pytest.raises(InputError, match="row 0: its letter and answer"):
        evaluate_agmmu(save([agmmu_row(1, letter="A.")]), run())


def test_cddm_gives_the_official_ratio_and_a_bounded_one(save, server, run):
    rows = [
        cddm_row("1", "Apple,Leaf Rust", "An apple leaf with Leaf Rust."),
        cddm_row("2", "Apple,Leaf Rust", "An apple leaf."),
        cddm_row("3", "Corn,Healthy", "A corn leaf."),
    ]
    server.will("APPLE, with leaf rust.", "A pear with leaf rust.", "Healthy corn.")
    summary = evaluate_cddm(save(rows), run())
    assert (summary["crop"]["official"], summary["disease"]["official"]) == (0.6667, 3)
    assert summary["disease"]["where_expected"]["accuracy"] == 1
    assert "Apple" not in json.dumps(server.requests)


def test_cddm_keeps_knowledge_answers_that_share_an_id(save, server, run, photo, tmp_path):
    (folder := tmp_path / "dataset" / "images" / "Rice,Blast").mkdir(parents=True)
    photo.rename(folder / photo.name)
    server.will(*map(str, range(20)))
    summary = evaluate_cddm(save([cddm_row("knowledge_1", "Rice,Blast", "Drain it.")] * 20), run())
    assert (summary["knowledge_answers"], summary["comparable"]) == (20, True)
    assert [p["answer"] for p in predictions(tmp_path / "run")] == list(map(str, range(20)))


def test_stage_options_reach_the_run(cli, save, server, tmp_path):
    server.will("Corn.")
    data = save([cddm_row("1", "Corn,Healthy", "Corn.")])
    flags = ["--no-captions", "--refine-captions", "--two-answers", "--thorough"]
    flags += ["--examples", save([{"question": "Why?", "answer": "Rust."}], "examples.jsonl")]
    flags += ["--base-url", server.url, "--model", "m"]
    result = cli("eval", "cddm", data, "--out", tmp_path / "bare", "--bare", *flags)
    assert "1 of 1" in result.stdout and "no effect on bare answers" in result.stderr
    cli("eval", "cddm", data, "--out", tmp_path / "run", *flags)
    manifest = json.loads((tmp_path / "run" / "manifest.json").read_text())
    assert all(
        manifest[name] for name in ("refine_captions", "two_answers", "thorough", "examples")
    )
    assert manifest["captions"] is False


def test_a_model_alone_is_sampled_as_in_the_paper_unless_told_otherwise(save, server, run):
    server.will("Aphids.")
    evaluate_mmst(save([mmst_row()]), run(top_p=0.5))
    sent = server.requests[0]
    assert (sent["temperature"], sent["top_p"], sent["max_tokens"]) == (0.8, 0.5, 4096)
