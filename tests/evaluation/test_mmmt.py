import json

import pytest
from sklearn.metrics import f1_score

from agent import InputError, Settings
from eval.benchmarks.baselines import run_baselines
from eval.benchmarks.mmmt import evaluate_mmmt
from eval.benchmarks.mmmt_data import apart_from, read_mmmt
from eval.runner.plan import Run
from eval.stats.decisions import score_decisions
from tests.scripted_server import refuse, stock


def row(id, dialogue, decision, **more):
    return {"id": id, "dialog_context": dialogue, "decision": f"<{decision}>", "images": [], **more}


ROWS = [
    row(
        "#1",
        "user: My fern is dying.",
        "Clarify",
        images=["./images/leaf.jpg", "./images/gone.jpg"],
    ),
    row("#1", "user: My fern is dying.\nexpert: Is it dry?\nuser: Thanks so much!", "Respond"),
    row(
        "#2",
        "user: How do I treat apple scab?",
        "Clarify",
        missing_goal=["SECRET"],
        utterance="SECRET",
    ),
]


@pytest.fixture
def save(tmp_path):
    def save(rows, name="data.json"):
        (tmp_path / name).write_text(json.dumps(rows))
        return tmp_path / name

    return save


def predictions(folder):
    return [json.loads(line) for line in (folder / "predictions.jsonl").read_text().splitlines()]


def test_the_command_scores_by_position_and_counts_photos(cli, save, photo, tmp_path):
    (tmp_path / "images").mkdir()
    photo.rename(tmp_path / "images" / "leaf.jpg")
    result = cli("eval", "mmmt", save(ROWS), "--out", tmp_path / "run", "--json")
    summary = json.loads(result.stdout)
    assert (summary["n"], summary["failed"], summary["decision_accuracy"]) == (3, 0, 0.6667)
    assert (summary["photos"]["found"], summary["photos"]["missing"]) == (1, 1)
    assert summary["confusion"]["Clarify"] == {"Clarify": 1, "Respond": 1}
    assert summary["later_turns"]["after_rules"]["n"] == 1
    saved = predictions(tmp_path / "run")
    assert [(p["row"], p["id"]) for p in saved] == [(0, "#1"), (1, "#1"), (2, "#2")]
    assert {"decision", "p_clarify", "utterance", "goal_state"} <= set(saved[0])
    table = cli("eval", "mmmt", tmp_path / "data.json", "--out", tmp_path / "run").stdout
    assert "0.667" in table


def test_a_server_failure_is_counted_and_no_gold_is_sent(save, server, tmp_path):
    server.will(refuse(400, "no"), stock(), "Rake the leaves.", stock(), "Rake the leaves.")
    settings = Settings(base_url=server.url, model="m")
    summary = evaluate_mmmt(save(ROWS), Run(tmp_path / "run", settings))
    assert (summary["failed"], summary["before_rules"]["n"]) == (1, 2)
    assert predictions(tmp_path / "run")[0]["error_code"] == "server_fault"
    assert "apple scab" in str(server.requests)
    assert "SECRET" not in str(server.requests)


def test_the_chat_form_reads_like_the_others(save):
    gold = {"decision": "<Respond>", "goal_state": {"known": {"plant": "fern"}, "missing": []}}
    said = "<image>\nUser: My fern is dying.\nExpert: Is it dry?\nUser: Thanks so much!"
    turns = [{"from": "human", "value": said}, {"from": "gpt", "value": json.dumps(gold)}]
    (chat,) = read_mmmt(save([{"id": "1", "image": [], "conversations": turns}]))
    assert chat.dialogue == read_mmmt(save(ROWS))[1].dialogue
    assert (chat.decision, chat.known, chat.missing) == ("Respond", ["plant: fern"], [])


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"id": "1"}, "row 1: has no dialog_context"),
        (row("1", "user: hi", "Maybe"), "row 1: .*Maybe"),
    ],
)
def test_a_bad_row_is_placed(save, bad, message):
    with pytest.raises(InputError, match=message):
        read_mmmt(save([ROWS[0], bad]))


def test_test_conversations_are_kept_out_by_id_and_by_text(save):
    dev = [
        row("1", "user: Other words.", "Clarify"),
        row("7", "User: HOW do I treat  apple scab", "Clarify"),
        row("8", "user: My rose is dying.", "Clarify"),
    ]
    assert [kept.id for kept in apart_from(read_mmmt(save(dev)), read_mmmt(save(ROWS)))] == ["8"]


def test_macro_f1_agrees_with_scikit_learn(save):
    rows = read_mmmt(save(ROWS * 3))
    guesses = ["Clarify"] * 7 + ["Respond"] * 2
    theirs = f1_score([row.decision for row in rows], guesses, average="macro")
    assert score_decisions([r.decision for r in rows], guesses, [r.id for r in rows])[
        "macro_f1"
    ] == pytest.approx(theirs, abs=1e-4)


def test_the_published_file_that_is_invalid_gets_one_line(command, data, tmp_path):
    result = command("eval", "mmmt", data / "mmmt/dev_direct_chat_updated.json", "--out", tmp_path)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert "dev_direct_chat_updated.json, line 860" in line


def test_blanking_the_gold_changes_no_prediction(data, save, tmp_path):
    real = json.loads((data / "mmmt/decomp_test.json").read_text("utf-8"))[:40]
    blank = [
        r | {"decision": "", "utterance": "", "known_goal": [], "missing_goal": []} for r in real
    ]
    for name, rows in (("real", real), ("blank", blank)):
        summary = evaluate_mmmt(save(rows, name + ".json"), Run(tmp_path / name, Settings()))
    assert predictions(tmp_path / "real") == predictions(tmp_path / "blank")
    assert (summary["unlabelled"], summary["decision_accuracy"]) == (40, None)


def test_baselines_land_near_the_known_figures(data):
    scores = run_baselines(
        data / "mmmt/dev_decomp_chat_updated.json", data / "mmmt/decomp_test.json"
    )
    accuracy = {name: score["accuracy"] for name, score in scores.items()}
    exact = {"always_clarify": 0.566, "first_turn": 0.661, "rule_oracle": 0.981}
    fitted = {"dialogue": 0.68, "goal": 0.68, "goal_state": 0.89}
    assert {name: accuracy[name] for name in exact} == pytest.approx(exact, abs=0.001)
    assert {name: accuracy[name] for name in fitted} == pytest.approx(fitted, abs=0.03)
