"""Small invented files, under the names that the manual uses."""

import json
from itertools import product

import pyarrow
import pyarrow.parquet
from PIL import Image
from safetensors.numpy import save_file

from tests.documents.making import Pdf

PLANTS = ["tomato", "rose", "maple", "squash", "fern", "apple", "bean", "lilac", "pepper", "oak"]
TROUBLES = ["has spots", "is wilting", "has holes", "turned yellow", "drops leaves", "is sticky"]
QUESTIONS = [f"My {plant} {trouble}. Why?" for trouble, plant in product(TROUBLES, PLANTS)]
SCORES = {"accuracy": 4, "relevance": 3, "completeness": 2, "parsimony": 1}


def write_all(folder):
    for write in (_photos, _documents, _benchmarks, _results, _hub_copy, _adapter):
        write(folder)


def _save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str):
        lines = path.suffix == ".jsonl"
        content = "\n".join(map(json.dumps, content)) if lines else json.dumps(content)
    path.write_text(content, encoding="utf-8")


def _numbered(rows, first):
    return [{"id": f"#{number}"} | row for number, row in enumerate(rows, first)]


def _dialogues(questions, first):
    asking = {"decision": "<Clarify>", "utterance": "How old is it?", "missing_goal": ["its age"]}
    telling = {"decision": "<Respond>", "utterance": "Water it less.", "missing_goal": []}
    rows = [
        {"dialog_context": f"user: {question}", "known_goal": ["the plant"]}
        | (asking, telling)[n % 2]
        for n, question in enumerate(questions)
    ]
    return _numbered(rows, first)


def _consultations(questions, first):
    gold = {
        "answer": "Aphids.",
        "category": "Insect and Pest Identification",
        "entity_name": "aphid",
    }
    return _numbered([{"question": question} | gold for question in questions], first)


def _photos(folder):
    names = ["leaf.jpg", "beetle.heic", "images/Tomato,Early Blight/1.jpg"]
    names += [f"new-pests/{label}/1.jpg" for label in ("spotted lanternfly", "blight 2025")]
    for number, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        image = Image.effect_noise((320, 240), 40 + 10 * number).convert("RGB")
        image.save(folder / name, "JPEG")  # a photo is read whatever its extension


def _documents(folder):
    garlic = (
        "Plant garlic in October, about six weeks before the ground freezes, and mulch it well."
    )
    _save(folder / "fact-sheets/garlic.md", f"# Garlic\n\n{garlic} {garlic}")
    slugs = Pdf(folder / "fact-sheets/slugs.pdf")
    slugs.write(
        50, 200, "Slugs chew ragged holes in hosta leaves at night.", "Trap them under boards."
    )
    slugs.save()
    _save(
        folder / "answers.csv",
        "title,text,url\nMoss,Moss grows in shade.,https://example.org/moss\n",
    )
    _save(
        folder / "questions.jsonl",
        [{"question": "Where does moss grow?", "urls": ["https://example.org/moss"]}],
    )
    threads = [
        {
            "question": question,
            "answers": [
                {
                    "role": "expert",
                    "text": ("How old is the plant?", "It is early blight. Water at the base.")[
                        n % 2
                    ],
                },
                {"role": "asker", "text": "It has been there for a year or so."},
                {"role": "expert", "text": "Remove the worst leaves and mulch the bed."},
            ],
        }
        for n, question in enumerate(QUESTIONS[:40])
    ]
    _save(folder / "archive.jsonl", _numbered(threads, 500))


def _benchmarks(folder):
    for name in ("decomp_test.json", "test.json", "tasks/decomp_test.json"):
        _save(folder / name, _dialogues(QUESTIONS[:2], 1))
    for name in ("dev_decomp_chat_updated.json", "dev.json", "tasks/decomp_train.json"):
        _save(folder / name, _dialogues(QUESTIONS[2:22], 100))
    for name in ("sample_standard_benchmark.json", "curated/standard_benchmark.json"):
        _save(folder / name, _consultations(QUESTIONS[30:32], 200))
    _save(folder / "curated/standard_train.json", _consultations(QUESTIONS[32:34], 300))
    choice = {"question": "What is it?", "options": ["ant", "bee"], "answer": "bee", "letter": "B."}
    stored = {"qwen2.5-vl-mcq": {"answer": "B"}}
    _save(
        folder / "questions.json",
        [{"faq-id": 1, "qtype": "species", "agmmu_question": choice, "llm_answers": stored}],
    )
    sick = {"question_id": 1, "question": "What is this?", "answer": "Tomato with early blight."}
    _save(folder / "disease_diagnosis.json", [sick | {"image": "Tomato,Early Blight/1.jpg"}])
    case = {"text": "How do I treat early blight on my tomato?", "accept": ["early blight"]}
    cases = [case | {"text_suffices": True}] * 20
    _save(folder / "diagnosis.jsonl", _numbered(cases, 1))


def _results(folder):
    """As the reference scripts write them."""
    _save(folder / "results/standard_MG_score/judge/score_model.json", [{"id": 1, "score": SCORES}])
    answered = [row | {"gpt-4o-mini": "Aphids."} for row in _consultations(QUESTIONS[:1], 1)]
    _save(folder / "gpt-4o-mini.json", answered)
    output = '<output>{"decision": "Clarify", "utterance": "How old is it?"}</output>'
    _save(folder / "zero-shot.log", f"Sample #1: {output}\nSample #2: {output}\n")


def _hub_copy(folder):
    shards = {
        "hub/MMST_Standard/test": _consultations(QUESTIONS[30:32], 200),
        "hub/MMST_Standard/train": _consultations(QUESTIONS[32:34], 300),
        "hub/MMST_Contextual/test": _consultations(QUESTIONS[34:36], 400),
        "hub/MMMT_Decomp/test": _dialogues(QUESTIONS[:2], 1),
        "hub/MMMT_Decomp/train": _dialogues(QUESTIONS[2:22], 100),
        "MMST_Standard/train": _consultations(QUESTIONS[32:34], 300),
    }
    for name, rows in shards.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        table = pyarrow.Table.from_pylist([row | {"image_1": None} for row in rows])
        pyarrow.parquet.write_table(table, folder / f"{name}-00000-of-00001.parquet")


def _adapter(folder):
    config = {"base_model_name_or_path": "Qwen/Qwen2.5-VL-3B-Instruct", "peft_type": "LORA", "r": 8}
    _save(folder / "tuned/epoch-4/adapter_config.json", config)
    save_file({}, folder / "tuned/epoch-4/adapter_model.safetensors")
