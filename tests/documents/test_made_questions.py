"""`data make-qa` against a loopback model that answers each stage by rule."""

import json
import re

import numpy as np
import pytest
from typer.testing import CliRunner

from agent import Settings
from agent.resources import load_library
from eval.datasets.qa.duplicates import near_duplicates
from eval.datasets.qa.measures import divergence
from eval.datasets.qa.model import Pair
from eval.datasets.qa.topics import find_topics
from retrieval.errors import InputError
from retrieval.library.adding import Reading, add_files
from tests.documents.making import png
from tests.scripted_server import Say
from ui.cli.main import app

MORE = "This note is for home gardeners in every county, and the office reviews it each year."
SHEETS = {
    "Clubroot signs": f"Cabbages with clubroot wilt at noon and have swollen roots. {MORE}",
    "Clubroot control": f"Against clubroot, lime the cabbage bed to a pH of 7.2 in fall. {MORE}",
    "Voles": "Voles make runways in lawns.",
    "Moss": "Moss grows in shade.",
    "Bees": "Mason bees nest in holes.",
}
QUESTION = "My cabbages wilt at noon and have swollen roots. What pH should I aim for?"


class Model:
    """Stands in for the server's queue of replies, and chooses one by the request."""

    def __init__(self, server):
        self.server, self.asked, self.changes = server, [], {}
        server.script = self

    def __len__(self):
        return 1

    def __getitem__(self, _):
        request = self.server.requests[-1]
        stage = request["response_format"]["json_schema"]["schema"]["title"]
        user = request["messages"][1]["content"]
        text = user if isinstance(user, str) else user[-1]["text"]
        self.asked.append(stage)
        reply = self.changes.get(stage, {})
        return reply if isinstance(reply, Say) else Say(json.dumps(self.say(stage, text) | reply))

    def say(self, stage, text):
        passages, candidates = (
            re.findall(rf'<{tag} number="(\d)">\nFrom: (.*)\n(.*)', text)
            for tag in ("passage", "candidate")
        )
        numbers = [int(number) for number, _, _ in passages]
        evidence = [{"passage": int(number), "quote": body[:40]} for number, _, body in passages]
        pair = {"question": QUESTION, "answer": "Lime to 7.2.", "evidence": evidence}
        verdicts = [
            {"candidate": int(n), "reason": "", "verdict": "fills_gap" if "Club" in title else "no"}
            for n, title, _ in candidates
        ]
        claims = [{"claim": "c", "supported": held} for held in (True, True, True, False)]
        passed = {"stands_alone": True, "supported": True, "needs_context": True}
        return {
            "Persona": {"domain": "Vegetables", "role": "Crop adviser"},
            "Gaps": {"missing": "", "complete": len(passages) > 1, "queries": ["clubroot"]},
            "Ranking": {"order": [99, 1, 1]},
            "Admissions": {"verdicts": verdicts},
            "Drafts": {"links": "", "pairs": [pair]},
            "Merged": {"links": "", "pairs": [pair | {"answer": "Clubroot: lime to 7.2."}]},
            "Verification": {"reason": "", "needed": numbers, **passed},
            "Assessment": {"claims": claims, "steps": ["a", "b"], "relevance": 9, "difficulty": 6},
            "Grounding": {
                "features": [{"feature": "f", "visible": seen} for seen in (True, False)]
            },
        }[stage]


@pytest.fixture
def library(tmp_path, knowledge, monkeypatch):
    monkeypatch.setattr("agent.resources.load_knowledge", lambda _: knowledge)
    rows = [json.dumps({"title": title, "text": text}) for title, text in SHEETS.items()]
    (tmp_path / "sheets.jsonl").write_text("\n".join(rows))
    add_files(library := load_library(Settings()), [tmp_path / "sheets.jsonl"])
    return library


@pytest.fixture
def model(server):
    return Model(server)


@pytest.fixture
def make(library, server, model, tmp_path):
    def make(*flags, status=0):
        model.asked.clear()
        where = ["--out", str(tmp_path / "qa"), "--base-url", server.url, "--model", "m", "--json"]
        ran = CliRunner().invoke(app, ["data", "make-qa", *where, *flags], catch_exceptions=False)
        assert ran.exit_code == status, ran.stderr
        lines = (tmp_path / "qa" / "questions.jsonl").read_text().splitlines()
        return json.loads(ran.stdout), list(map(json.loads, lines))

    return make


def test_two_seeds_meet_in_one_merged_question_that_eval_retrieval_reads(make, server, tmp_path):
    summary, (row,) = make()
    assert (row["answer"], row["merged_from"]) == ("Clubroot: lime to 7.2.", 2)
    assert {hop["title"] for hop in row["hops"]} == {"Clubroot signs", "Clubroot control"}
    expected = {
        "n": 1, "drafted": 2, "merged_away": 1, "faithfulness": 0.75, "relevance": 0.9,
        "difficulty": 0.6, "reasoning_hops": 2, "passages_needed": 2, "visual_grounding": None,
    }  # fmt: skip
    assert {name: summary[name] for name in expected} == expected
    assert "Crop adviser" in server.requests[1]["messages"][0]["content"]
    questions = str(tmp_path / "qa" / "questions.jsonl")
    scores = json.loads(CliRunner().invoke(app, ["eval", "retrieval", questions, "--json"]).stdout)
    assert (scores["model_generated"], scores["all_hops_recall"]) == (1, 1)


@pytest.mark.parametrize(
    ("stage", "unasked"),
    [
        ("persona", {"Persona"}),
        ("multihop", {"Gaps", "Ranking", "Admissions"}),
        ("rerank", {"Ranking"}),
        ("verify", {"Verification"}),
        ("merge", {"Merged"}),
    ],
)
def test_each_stage_can_be_switched_off(make, model, stage, unasked):
    summary, _ = make("--without", stage)
    every = {"Persona", "Gaps", "Ranking", "Admissions", "Drafts", "Verification", "Merged"}
    assert (every - set(model.asked), summary["without"]) == (unasked, [stage])


def test_a_context_that_is_never_complete_stops_at_its_depth(make, model):
    every = [{"candidate": n, "reason": "", "verdict": "complements"} for n in (1, 2, 3)]
    model.changes = {"Gaps": {"complete": False}, "Admissions": {"verdicts": every}}
    _, (row,) = make("--seeds", "1", "--depth", "1")
    assert (model.asked.count("Gaps"), len(row["hops"])) == (1, 4)


INVENTED = {"question": "Q?", "answer": "A.", "evidence": [{"passage": 1, "quote": "Use bleach"}]}


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"Verification": {"supported": False}}, "unsupported"),
        ({"Verification": {"needs_context": False}}, "needs_no_context"),
        ({"Verification": {"stands_alone": False}}, "not_standalone"),
        ({"Drafts": {"pairs": [INVENTED]}}, "misquoted"),
    ],
)
def test_what_fails_verification_is_counted_and_left_out(make, model, changes, why):
    model.changes = changes
    summary, rows = make(status=1)
    assert (summary["rejected"], summary["faithfulness"], rows) == ({why: 2}, None, [])


def test_a_rerun_asks_only_for_what_failed_or_is_new(make, model):
    model.changes = {"Assessment": {"relevance": 90}}
    summary, _ = make("--seeds", "1", status=1)
    assert summary["failed"] == 1 and "from 0 to 10" in summary["first_error"]
    model.changes = {}
    assert make("--seeds", "1")[0]["n"] == 1
    assert model.asked == ["Drafts", "Verification", "Assessment"]
    whole = make("--seeds", "2")
    assert model.asked.count("Drafts") == 1
    assert make("--seeds", "2") == whole and not model.asked
    with pytest.raises(InputError, match="other depth"):
        make("--depth", "3")


@pytest.mark.parametrize("without", ["rerank", "images", "descriptions"])
def test_a_figure_is_shown_as_its_picture_and_its_words(make, library, server, tmp_path, without):
    (tmp_path / "root.png").write_bytes(png())
    (tmp_path / "gall.md").write_text("# Galls\n![](root.png)")
    described = Reading(describe=lambda _: f"A root with round galls. {MORE}")
    add_files(library, [tmp_path / "gall.md"], described)
    summary, _ = make("--without", "multihop", "--without", "merge", "--without", without)
    sent = json.dumps(server.requests[1:])
    assert summary["visual_grounding"] == (None if without == "images" else 0.5)
    assert ("image_url" in sent, "round galls" in sent) == (
        without != "images",
        without != "descriptions",
    )


def test_like_questions_merge_only_if_their_answers_and_sources_agree(knowledge):
    def pair(answer, context):
        return Pair(question="When do I prune apples?", answer=answer, context=context, hops=[])

    pairs = [
        pair("Prune in late winter, while the tree is dormant.", [1, 2]),
        pair("Cut them back in late winter, when the tree is still dormant.", [1, 2]),
        pair("Cut them back in late winter, when the tree is still dormant.", [8]),
        pair("Bait the voles first.", [1, 2]),
    ]
    assert near_duplicates([pairs[0], pairs[1], pairs[3]], knowledge.encoder) == [[0, 1]]
    assert near_duplicates([pairs[0], pairs[2], pairs[3]], knowledge.encoder) == []


def test_topics_follow_the_passages_subjects(knowledge):
    words = ["aphids honeydew ladybugs"] * 40 + ["mowing turf thatch"] * 20
    noise = np.random.default_rng(0).normal(0, 0.02, (60, 384)).astype(np.float32)
    vectors = knowledge.encoder.encode(words) + noise
    topics = find_topics(words, vectors, knowledge.encoder)
    of = topics.of(vectors)
    assert not set(of[:40]) & set(of[40:])
    assert "aphids" in topics.keywords[of[0]] and "turf" in topics.keywords[of[-1]]


def test_divergence_is_in_bits():
    half = np.array([0.5, 0.5])
    assert divergence(half, np.array([7, 7])) == 0
    assert divergence(np.array([1, 0]), np.array([0, 1])) == 1
    assert divergence(half, np.array([1, 0])) == 0.3113
