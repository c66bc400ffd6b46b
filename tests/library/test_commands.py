"""`kb` and `eval retrieval`, with the real encoder."""

import json
import math
import subprocess

import pytest

from agent import Settings
from eval.benchmarks.mmst_library import add_training_answers
from eval.benchmarks.overlap import Taken
from eval.benchmarks.retrieval_scores import Outcome, summarize
from eval.runner.subject import describe, scratch_desk
from retrieval.errors import InputError
from tests.conftest import COMMAND
from tests.library.conftest import SHEETS, write_rows


def test_add_list_search_and_remove(run, tmp_path):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.4 cut short")
    paths = [SHEETS, tmp_path / "broken.pdf", tmp_path / "absent.txt"]
    added = run("kb", "add", *paths, "--state", "MN", "--json", status=2)
    assert added["documents"] == 6
    assert "broken.pdf" in added["skipped"][0] and "absent.txt" in added["skipped"][1]
    assert "Quillback Weevil" in [source["title"] for source in run("kb", "list", "--json")]
    [found] = run("kb", "search", "what does it cost to have dirt analyzed", "-k", 1, "--json")
    assert ("$18" in found["text"], found["state"], found["url"]) == (True, "Minnesota", None)
    both = run("kb", "search", "slugs", "--json")
    assert {result["kind"] for result in both} == {"document", "handbook"}
    assert run("kb", "search", "capital of France", "--documents-only", "--json") == []
    assert run("kb", "remove", SHEETS / "slugs.md", "--json") == {"removed": 1}
    assert "Slugs in" not in run("kb", "search", "slugs", "--documents-only")
    assert "removed: 5" in run("kb", "remove", "--all")
    assert "empty" in run("kb", "list")


def test_removing_one_of_two_copies_says_why_the_text_stays(run, tmp_path):
    copy = tmp_path / "copy.md"
    copy.write_bytes((SHEETS / "slugs.md").read_bytes())
    run("kb", "add", SHEETS / "slugs.md", copy)
    assert "another file holds a copy" in run("kb", "remove", copy)
    assert run("kb", "remove", SHEETS / "slugs.md") == "Documents removed: 1\n"


def test_after_a_kill_the_library_answers_and_a_rerun_completes_it(run, tmp_path):
    rows = [{"title": f"Plot {n}", "text": f"Plot {n} grows okra."} for n in range(600)]
    path = write_rows(tmp_path / "plots.jsonl", rows)
    with subprocess.Popen([COMMAND, "kb", "add", path], stderr=subprocess.PIPE, text=True) as add:
        assert any(line.startswith("Adding") for line in add.stderr)
        add.kill()
    [cut_short] = run("kb", "list", "--json")
    assert 0 < cut_short["documents"] < 600 and not cut_short["complete"]
    assert "okra" in run("kb", "search", "okra", "--documents-only")
    assert run("kb", "add", path, "--json")["documents"] == 600 - cut_short["documents"]
    [whole] = run("kb", "list", "--json")
    assert (whole["documents"], whole["passages"], whole["complete"]) == (600, 600, True)


def test_the_measures_of_retrieval():
    scores = summarize([Outcome([2], 1, False), Outcome([1, 4], 2, True), Outcome([], 2, True)])
    two_hops = (1 + 1 / math.log2(5)) / (1 + 1 / math.log2(3))
    assert scores["ndcg"] == pytest.approx((1 / math.log2(3) + two_hops) / 3, abs=1e-4)
    assert (scores["hit_at_1"], scores["hit_at_3"]) == (0.3333, 0.6667)
    assert (scores["mrr"], scores["all_hops_recall"]) == (0.5, 0.5)


def test_generated_questions_are_scored_by_their_hops(run, tmp_path):
    hops = [{"title": "Quillback Weevil"}, {"title": "Yard Waste and Burning"}]
    asked = {"question": "May I burn lilac leaves that weevils rolled?", "model_generated": True}
    path = write_rows(tmp_path / "qa.jsonl", [asked | {"hops": hops}, asked | {"urls": ["gone"]}])
    with pytest.raises(InputError, match="library is empty"):
        run("eval", "retrieval", path)
    run("kb", "add", SHEETS)
    scores = run("eval", "retrieval", path, "--json")
    assert (scores["hit_at_3"], scores["all_hops_recall"]) == (0.5, 1)
    assert (scores["model_generated"], scores["not_in_library"]) == (2, 1)
    with pytest.raises(InputError, match="row 0: needs `urls` or `hops`"):
        run("eval", "retrieval", write_rows(path, [asked]))


def test_real_questions_find_their_sheets(run, data, tmp_path):
    """The opening of each labelled sheet and of as many others; all of them take minutes."""
    questions = data / "cases" / "retrieval.jsonl"
    wanted = {url for line in questions.open() for url in json.loads(line)["urls"]}
    sheets = list(map(json.loads, (data / "documents" / "uc-ipm.jsonl").open()))
    some = [s for number, s in enumerate(sheets) if s["url"] in wanted or number % 25 == 0]
    run(
        "kb",
        "add",
        write_rows(tmp_path / "some.jsonl", [s | {"text": s["text"][:500]} for s in some]),
    )
    scores = run("eval", "retrieval", questions, "--json")
    assert scores["hit_at_3"] >= 0.72
    assert scores["mrr"] > scores["ablation"]["keywords_alone"]["mrr"]


def test_a_benchmarks_own_rows_are_kept_out_of_its_search(run, tmp_path):
    asked = ["Why do my figs drop?", "Why do my figs split?", "Why do my figs stay green?"]
    rows = [{"id": f"#{n}", "question": q, "answer": f"Cause {n}."} for n, q in enumerate(asked)]
    settings = Settings()
    assert describe(settings)["library"] is None
    assert add_training_answers(settings, [write_rows(tmp_path / "t.json", rows)], "CC BY") == 3
    assert describe(settings)["library"]
    with scratch_desk(settings, Taken([("0", "Other words"), ("77", asked[1])])) as desk:
        [hit] = desk.resources.library.search("figs")
    assert hit.passage.text == "Cause 2." and "CC BY" in hit.passage.publisher


def test_a_publisher_given_by_flag_tells_the_state(run, tmp_path):
    (sheet := tmp_path / "okra.txt").write_text("Sow okra once the soil is warm.")
    run("kb", "add", sheet, "--publisher", "University of Maine Extension")
    assert run("kb", "list", "--documents", "--json")[0]["state"] == "Maine"
