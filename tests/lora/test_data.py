"""What `train lora` would train on, and what it refuses. No model is loaded."""

import json

import pyarrow
import pyarrow.parquet
import pytest
from PIL import Image
from typer.testing import CliRunner

from eval.benchmarks.mmmt_bare import read_reply
from eval.training.lora.data import usable
from eval.training.lora.examples import read_examples
from eval.training.lora.recipes import choose_recipe
from retrieval.errors import InputError
from retrieval.extras import install_line
from tests.lora.conftest import mmst_row
from ui.cli.main import app

DIALOGUE = {
    "id": "#20",
    "dialog_context": "User: My fern is brown.\nExpert: Since when?\nUser: May.",
    "decision": "<Clarify>",
    "utterance": "How often do you water it?",
    "known_goal": ["plant: fern"],
    "missing_goal": ["watering"],
    "images": ["red.png", "gone.png", "damaged.png"],
}


def save(path, *rows):
    path.write_text(json.dumps(rows))
    return path


@pytest.fixture
def plan(archive, tmp_path):
    def plan(train, *more, test=archive / "test.json", json_form=True):
        flags = ["--train", train, "--test", test, "--out", tmp_path / "run", "--dry-run", *more]
        flags += ["--photos", archive, *["--json"] * json_form]
        result = CliRunner().invoke(
            app, ["train", "lora", *map(str, flags)], catch_exceptions=False
        )
        assert not (tmp_path / "run").exists()
        return json.loads(result.stdout) if json_form else result.stdout

    return plan


def test_the_defaults_are_the_papers_and_the_plan_shows_the_arithmetic(plan, tmp_path):
    rows = save(tmp_path / "t.json", *(mmst_row(f"r{n}", f"Tree {n}?", "Oak") for n in range(300)))
    text = plan(rows, "--recipe", "qwen2.5-vl-32b", json_form=False)
    assert "Qwen/Qwen2.5-VL-32B-Instruct" in text
    assert "128 = processes 2 × examples at once 2 × passes 32" in text
    assert "24 = epochs 8 × 3" in text
    assert "alpha 64, dropout 0.05" in text
    assert "cosine, warm-up 0.03" in text


def test_a_batch_stays_exact_or_is_refused():
    recipe = choose_recipe("qwen2.5-vl-3b", batch=60, processes=2)
    assert (recipe.at_once, recipe.accumulation) == (6, 5)
    with pytest.raises(InputError, match="128 cannot be shared evenly by 3"):
        choose_recipe("qwen2.5-vl-3b", processes=3)
    with pytest.raises(InputError, match="learning-rate"):
        choose_recipe("qwen2.5-vl-3b", learning_rate=float("nan"))
    with pytest.raises(InputError, match="choose one of qwen"):
        choose_recipe("7b")


@pytest.mark.parametrize(
    "leak",
    [
        mmst_row("10", "Reworded, but the same thread.", "Oak"),
        mmst_row("#99", "what  grows by my GATE", "Oak"),
        DIALOGUE | {"dialog_context": "User: What is on my wall?\nExpert: Where?"},
    ],
    ids=["by id", "by its words", "across tasks"],
)
def test_overlap_with_the_benchmark_is_refused_or_left_out(plan, archive, tmp_path, leak):
    both = archive / "train.json", "--train", save(tmp_path / "leak.json", leak)
    with pytest.raises(InputError, match=r"leak.json, row 0: .* 1 of 5 rows"):
        plan(*both)
    planned = plan(*both, "--drop-overlap")
    assert (planned["examples"], planned["left_out"]) == (4, {"in_test_data": 1})


def test_every_row_left_out_is_counted_by_its_reason(plan, archive, tmp_path):
    (tmp_path / "damaged.png").write_text("not a photo")
    Image.new("RGB", (600, 2)).save(tmp_path / "sliver.png")
    blind = mmst_row("a", "First?", "Oak", "gone.png", "damaged.png", "sliver.png")
    single = [blind, mmst_row("b", "Second?", "Oak", "red.png", "gone.png")]
    single.append(mmst_row("c", "Third?", "Oak " * 5000))
    multi = save(tmp_path / "multi.json", DIALOGUE, DIALOGUE | {"utterance": ""})
    planned = plan(save(tmp_path / "single.json", *single), "--train", multi)
    assert planned["left_out"] == {"too_long": 1, "no_answer": 1, "no_usable_photo": 1}
    assert planned["tasks"] == {"mmst": 1, "mmmt": 1}
    assert (planned["photos"], planned["photos_unusable"]) == (2, 3)
    with pytest.raises(InputError, match=r"no example is left.*--photos"):
        plan(save(tmp_path / "blind.json", blind))


def test_a_dialogue_is_taught_in_the_form_that_the_bare_evaluation_reads(archive, tmp_path):
    (tmp_path / "damaged.png").write_text("not a photo")
    rows = read_examples([save(tmp_path / "multi.json", DIALOGUE)], "train", archive, tmp_path)
    [example], _ = usable(rows, [], False, tmp_path / "photos", 1280)
    assert "<adviser>Since when?</adviser>" in example.question
    assert "2 photos that you cannot see" in example.question
    assert "water" not in example.question
    reply = read_reply(example.answer)
    assert (reply["decision"], reply["utterance"]) == ("Clarify", DIALOGUE["utterance"])
    assert reply["goal_state"]["missing"] == [{"slot": "watering"}]


@pytest.mark.parametrize("row", [mmst_row("", "", "Oak"), DIALOGUE], ids=["mmst", "mmmt"])
def test_a_folder_of_shards_gives_its_training_split_with_photos(plan, archive, tmp_path, row):
    photo = {"bytes": (archive / "red.png").read_bytes(), "path": None}
    for name in ("train-0", "train-1", "test-0"):
        own = {"id": name, "question": f"{name}?", "image_1": photo, "image_2": photo}
        own |= {"dialog_context": f"User: {name}?"} if row is DIALOGUE else {}
        table = pyarrow.Table.from_pylist([row | own | {"images": None}])
        pyarrow.parquet.write_table(table, tmp_path / f"{name}.parquet")
    planned = plan(tmp_path, test=tmp_path)
    assert (planned["examples"], planned["photos"], planned["left_out"]) == (2, 4, {})


def test_photos_are_upright_shrunk_and_stripped(photo, tmp_path):
    file = save(tmp_path / "t.json", mmst_row("1", "Which?", "Oak", photo.name))
    rows = read_examples([file], "train", None, tmp_path)
    [example], _ = usable(rows, [], False, tmp_path / "photos", 200)
    with Image.open(example.photos[0]) as image:
        assert (image.size, dict(image.getexif())) == ((100, 200), {})


def test_the_published_dev_file_overlaps_the_test_file(plan, data):
    dev, test = data / "mmmt/dev_decomp_chat_updated.json", data / "mmmt/decomp_test.json"
    planned = plan(dev, "--drop-overlap", test=test)
    assert planned["left_out"]["in_test_data"] >= 132
    assert planned["examples"] + sum(planned["left_out"].values()) == 1556


def test_a_missing_extra_names_its_install_line(archive, tmp_path, monkeypatch):
    monkeypatch.setattr("eval.training.lora.run.find_spec", lambda name: None)
    flags = ["--train", archive / "train.json", "--test", archive / "test.json", "--out", tmp_path]
    result = CliRunner().invoke(app, ["train", "lora", *map(str, flags)])
    assert install_line("lora") in str(result.exception)
