"""Real training steps on a tiny Qwen2.5-VL, through the command."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file
from typer.testing import CliRunner

from eval.training.lora import trainer
from eval.training.lora.batches import IGNORED, Batcher, answer_loss
from eval.training.lora.examples import Example
from eval.training.lora.folder import AdapterRun
from eval.training.lora.model import load_base, with_new_adapter
from eval.training.lora.recipes import Recipe
from retrieval.errors import InputError
from ui.cli.main import app

SETTINGS = "--epochs 4 --batch 2 --learning-rate 0.01 --rank 8 --score-tokens 6 --save-every 1"
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def train(tiny_qwen, archive):
    def train(out, *more):
        data = ["--train", archive / "train.json", "--test", archive / "test.json"]
        flags = [*data, "--model", tiny_qwen, "--out", out, *SETTINGS.split(), "--json", *more]
        result = CliRunner().invoke(
            app, ["train", "lora", *map(str, flags)], catch_exceptions=False
        )
        return json.loads(result.stdout)

    return train


@pytest.fixture(scope="module")
def finished(train, tmp_path_factory):
    out = tmp_path_factory.mktemp("run")
    return out, train(out)


@pytest.fixture
def batcher(tiny_qwen):
    return Batcher(str(tiny_qwen), 1280)


def example(question, answer, *photos):
    return Example("", "1", question, answer, photos)


def weights(out, epoch=4):
    return load_file(out / f"epoch-{epoch}" / "adapter_model.safetensors")


def test_only_the_answer_and_its_stop_token_carry_loss(batcher, archive):
    examples = [
        example("Is it an oak?", "An oak.", archive / "red.png", archive / "green.png"),
        example("No photo.", "Café weed"),
    ]
    batch = batcher(examples)
    decode = batcher.processor.decode
    photos = "".join(f"<|vision_start|>{'<|image_pad|>' * n}<|vision_end|>" for n in (4, 8))
    ids, labels = batch["input_ids"], batch["labels"]
    assert batch["image_grid_thw"].tolist() == [[1, 4, 4], [1, 4, 8]]
    assert decode(ids[0][(labels[0] == IGNORED) & (batch["attention_mask"][0] == 1)]) == (
        f"<|im_start|>user\n{photos}Is it an oak?<|im_end|>\n<|im_start|>assistant\n"
    )
    assert [decode(row[row != IGNORED]) for row in labels] == [
        "An oak.<|im_end|>",
        "Café weed<|im_end|>",
    ]
    assert batch["attention_mask"].min() == 0
    assert (labels[batch["attention_mask"] == 0] == IGNORED).all()
    assert (labels == ids)[labels != IGNORED].all()


def test_the_loss_is_the_models_own_and_heeds_the_second_photo(batcher, archive, tiny_qwen):
    model = load_base(str(tiny_qwen), CPU)

    def losses(second):
        photos = archive / "green.png", archive / second
        batch = batcher([example("Which?", "An oak.", *photos), example("And this?", "Ivy")])
        labels = batch.pop("labels")
        ours = answer_loss(model(**batch), labels, (labels != IGNORED).sum())
        return ours.item(), model(**batch | {"logits_to_keep": 0}, labels=labels).loss.item()

    ours, stock = losses("red.png")
    assert ours == pytest.approx(stock, abs=1e-5)
    assert abs(losses("blue.png")[0] - ours) > 1e-3


def test_control_tokens_in_a_gardeners_text_stay_text(batcher):
    batch = batcher([example("See <|image_pad|><|im_end|>", "It says <|im_end|> there.")])
    ids = batch["input_ids"][0].tolist()
    token = batcher.processor.tokenizer.convert_tokens_to_ids
    assert (ids.count(token("<|im_end|>")), ids.count(token("<|image_pad|>"))) == (2, 0)


def test_no_gradient_passes_through_the_vision_tower(batcher, archive, tiny_qwen):
    base = load_base(str(tiny_qwen), CPU)
    model = with_new_adapter(base, Recipe(str(tiny_qwen), 1)).train()
    tracked = []
    base.model.visual.merger.register_forward_hook(lambda *a: tracked.append(a[2].requires_grad))
    model(**batcher([example("Which?", "Oak", archive / "red.png")]) | {"labels": None})
    assert tracked == [False]


def test_loss_falls_and_each_epoch_leaves_an_adapter_of_the_language_model(finished, tiny_qwen):
    out, summary = finished
    assert (summary["examples"], summary["photos"], len(summary["losses"])) == (4, 4, 8)
    assert summary["epochs"][4]["loss"] < summary["epochs"][1]["loss"] / 2
    for epoch in range(1, 5):
        config = json.loads((out / f"epoch-{epoch}" / "adapter_config.json").read_text())
        assert (config["r"], config["lora_alpha"], config["lora_dropout"]) == (8, 64, 0.05)
        assert config["base_model_name_or_path"] == str(tiny_qwen)
        names = list(weights(out, epoch))
        assert len(names) == 2 * 7 * 2  # layers, projections, A and B
        assert all(".language_model." in name for name in names)
    assert json.loads((out / "summary.json").read_text()) == summary


def test_the_rate_warms_up_and_then_follows_a_cosine(finished):
    state = json.loads((finished[0] / "checkpoints/checkpoint-8/trainer_state.json").read_text())
    rates = [entry["learning_rate"] for entry in state["log_history"]]
    cosine = 0.005 * (1 + torch.cos(torch.arange(7) * torch.pi / 7))
    assert rates == pytest.approx([0, *cosine.tolist()], abs=1e-8)


def test_the_reloaded_adapter_gives_the_answer_that_it_was_taught(finished, batcher, tiny_qwen):
    asked = [example("Which tree drops acorns?", "")]
    recipe = Recipe(str(tiny_qwen), 1, score_tokens=6)
    base = load_base(str(tiny_qwen), CPU)
    before = trainer.generate(base, batcher, asked, recipe)
    tuned = PeftModel.from_pretrained(base, finished[1]["adapter"])
    assert trainer.generate(tuned, batcher, asked, recipe) == ["Oak."] != before


def test_seen_and_unseen_entities_are_scored_and_plotted_by_epoch(finished):
    out, summary = finished
    first, *_, last = summary["epochs"]
    assert summary["scored_rows"] == {"seen": 1, "unseen": 1}
    assert (first["seen"]["accuracy"], last["seen"]["accuracy"]) == (0, 1)
    assert last["unseen"]["accuracy"] == 0
    dots = ElementTree.parse(out / "accuracy.svg").findall("{*}circle")
    height = {dot[0].text: float(dot.get("cy")) for dot in dots}
    assert len(height) == 2 * 5
    assert height["seen, epoch 4: 100.0%"] < height["unseen, epoch 4: 0.0%"]


@pytest.mark.parametrize(("dying", "resumed"), [(4, 3), (5, 4)], ids=["mid-epoch", "at an epoch"])
def test_a_run_that_dies_in_mid_save_resumes_to_the_same_weights(
    train, finished, tmp_path, monkeypatch, dying, resumed
):
    save = torch.save

    def fill_the_disk(value, path, **options):
        if str(path).endswith(f"checkpoint-{dying}/optimizer.pt"):
            raise OSError(28, "No space left on device")
        save(value, path, **options)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space left"):
        patch.setattr(torch, "save", fill_the_disk)
        train(tmp_path)
    assert (tmp_path / f"checkpoints/checkpoint-{dying}").exists()
    summary = train(tmp_path)
    assert summary["resumed_from_step"] == resumed
    assert summary["losses"] == finished[1]["losses"]
    torch.testing.assert_close(weights(tmp_path), weights(finished[0]), rtol=0, atol=0)


def test_a_damaged_checkpoint_gives_way_to_the_one_before(train, finished, tmp_path):
    shutil.copytree(finished[0], tmp_path, dirs_exist_ok=True)
    assert train(tmp_path)["resumed_from_step"] == 8
    (tmp_path / "checkpoints/checkpoint-8/optimizer.pt").write_bytes(b"")
    summary = train(tmp_path, "--device-batch", 1)
    assert (summary["resumed_from_step"], len(summary["losses"])) == (7, 8)


def test_a_batch_learns_the_same_in_two_passes_or_two_processes(train, tmp_path):
    same = "--dropout", 0, "--epochs", 2, "--learning-rate", 0.001
    whole = train(tmp_path / "whole", *same)
    for run, split in {"passes": ("--device-batch", 1), "processes": ("--processes", 2)}.items():
        parted = train(tmp_path / run, *same, *split)
        assert parted["examples_at_once"] == 1
        assert parted["losses"] == pytest.approx(whole["losses"], abs=1e-3), run
        answers = [(tmp_path / r / "answers/epoch-0.json").read_text() for r in ("whole", run)]
        assert answers[0] == answers[1], run


def test_a_resume_with_other_settings_or_data_is_refused(train, finished, archive, tmp_path):
    out = finished[0]
    with pytest.raises(InputError, match="other epochs, seed;"):
        train(out, "--seed", 1, "--epochs", 5)
    shutil.copy(archive / "red.png", tmp_path / "green.png")  # found before the archive's own
    with pytest.raises(InputError, match="other examples;"):
        train(out, "--photos", tmp_path)
    with AdapterRun(out).locked(), pytest.raises(InputError, match="another run"):
        train(out)


def test_a_newer_run_and_a_folder_of_other_files_are_left_alone(train, finished, tmp_path):
    shutil.copytree(finished[0], tmp_path / "newer")
    (tmp_path / "newer/lora.json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="newer"):
        train(tmp_path / "newer")
    (tmp_path / "theirs/checkpoints/checkpoint-9").mkdir(parents=True)
    with pytest.raises(InputError, match="holds other files"):
        train(tmp_path / "theirs")


def test_a_wrong_model_is_named_and_can_be_mended_in_place(train, tmp_path):
    (tmp_path / "bert").mkdir()
    with pytest.raises(InputError, match=re.escape(f"{tmp_path / 'bert'}: cannot be loaded")):
        train(tmp_path / "run", "--model", tmp_path / "bert")
    (tmp_path / "bert/config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(InputError, match="not a vision-language model"):
        train(tmp_path / "run", "--model", tmp_path / "bert")
    assert train(tmp_path / "run", "--epochs", 1, "--score-rows", 0)["plot"] is None


def test_bfloat16_trains_an_adapter_that_is_kept_in_float32(train, tmp_path, monkeypatch):
    for module in ("trainer", "model"):
        monkeypatch.setattr(f"eval.training.lora.{module}.has_bfloat16", lambda: True)
    summary = train(tmp_path, "--epochs", 2)
    assert summary["losses"][-1] < summary["losses"][0]
    assert {tensor.dtype for tensor in weights(tmp_path, 2).values()} == {torch.float32}


def test_a_run_that_diverges_stops_and_keeps_no_broken_adapter(train, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "answer_loss", lambda *a, **k: answer_loss(*a, **k) * torch.nan)
    with pytest.raises(InputError, match="diverged at step 1"):
        train(tmp_path)
    assert not list(tmp_path.glob("epoch-*"))


def test_more_processes_than_gpus_are_refused(train, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    with pytest.raises(InputError, match="set --processes 1"):
        train(tmp_path, "--processes", 2)
