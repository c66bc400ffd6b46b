"""A real `train lora` run on SmolVLM-256M, on the CPU: does it learn, reload and resume?

Four short examples with PlantDoc photos (from BENCHMARK_DATA) are trained for twelve steps. The
command is killed with SIGKILL a step after a checkpoint, and run again. Then the last adapter is
loaded afresh, and answers two of its training questions beside the base model. That shows that the
machinery works, and nothing about accuracy. `--quick` takes four steps, on one photo.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
PHOTO_SIZE = 512  # one tile
EXAMPLES = [
    ("What ails my squash?", "squash_powdery_mildew_leaf", 1, "Powdery mildew. Give it more air."),
    ("My basil is flowering. What now?", "", 0, "Pinch off the buds, and it will branch."),
    ("What are these spots?", "apple_rust_leaf", 2, "Cedar-apple rust. Rake up fallen leaves."),
    ("When do I plant garlic?", "", 0, "In autumn, a month before the ground freezes."),
]


def main() -> None:
    quick = "--quick" in sys.argv
    data = Path(os.environ.get("BENCHMARK_DATA", "../shared/data")) / "photos" / "plantdoc"
    if not data.is_dir():
        sys.exit(f"{data}: no such folder; set BENCHMARK_DATA")
    rows = [
        {
            "id": str(number),
            "question": question,
            "answer": answer,
            "images": [f"{label}/{p.name}" for p in sorted((data / label).iterdir())[:photos]],
        }
        for number, (question, label, photos, answer) in enumerate(EXAMPLES[: 2 if quick else 4])
    ]
    with tempfile.TemporaryDirectory() as scratch:
        train, test = Path(scratch, "train.json"), Path(scratch, "test.json")
        train.write_text(json.dumps(rows))
        test.write_text(json.dumps([{"id": "t", "question": "Is this a weed?", "answer": "No."}]))
        epochs, killed_at = (4, 3) if quick else (6, 5)
        flags = f"--model {MODEL} --epochs {epochs} --batch 2 --photo-size {PHOTO_SIZE} --json"
        command = [str(Path(sys.executable).with_name("plantclinic")), "train", "lora"]
        command += [*flags.split(), "--learning-rate", "0.001", "--photos", str(data)]
        command += ["--train", str(train), "--test", str(test), "--out", f"{scratch}/run"]
        before = run_until_killed(command, killed_at)
        summary = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        base, tuned = answers(train, data, Path(summary["adapter"]))
    first, last = summary["epochs"][1]["loss"], summary["epochs"][-1]["loss"]
    # The step after the checkpoint was taken twice, by two processes.
    drift = max(abs(a - b) for a, b in zip(before, summary["losses"], strict=False))
    figures = {
        "steps": len(summary["losses"]),
        "loss_by_epoch": [epoch["loss"] for epoch in summary["epochs"][1:]],
        "last_over_first_loss": round(last / first, 4),
        "killed_after_step": len(before),
        "resumed_from_step": summary["resumed_from_step"],
        "repeated_loss_difference": round(drift, 4),
        "answers_changed": sum(a != b for a, b in zip(base, tuned, strict=True)) / len(base),
        "base_answers": base,
        "adapter_answers": tuned,
        "targets": {
            "last_over_first_loss": "< 1",
            "resumed_from_step": "> 0",
            "repeated_loss_difference": "<= 0.0001",
            "answers_changed": "> 0",
        },
    }
    print(json.dumps(figures, indent=1))


def run_until_killed(command: list[str], steps: int) -> list[float]:
    losses = []
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        for line in process.stderr or []:
            print(line, end="", file=sys.stderr)
            if step := re.match(r"Step .* loss ([\d.]+)", line):
                losses.append(float(step[1]))
            if len(losses) == steps:
                process.kill()
    if process.returncode != -signal.SIGKILL:
        sys.exit("the run ended before it could be killed")
    return losses


def answers(train: Path, photos: Path, adapter: Path) -> tuple[list[str], list[str]]:
    import torch
    from peft import PeftModel

    from eval.training.lora.batches import Batcher
    from eval.training.lora.data import with_photos
    from eval.training.lora.examples import read_examples
    from eval.training.lora.model import load_base
    from eval.training.lora.recipes import Recipe
    from eval.training.lora.trainer import generate

    rows = read_examples([train], "train", photos, train.parent)[:2]
    asking = (
        Batcher(MODEL, PHOTO_SIZE),
        with_photos(rows, train.parent, PHOTO_SIZE),
        Recipe(MODEL, device_batch=1, score_tokens=20),
    )
    model = load_base(MODEL, torch.device("cpu"))
    base = generate(model, *asking)
    return base, generate(PeftModel.from_pretrained(model, adapter), *asking)


if __name__ == "__main__":
    main()
