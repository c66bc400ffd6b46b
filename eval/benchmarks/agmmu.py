"""Score AgMMU's multiple-choice questions, by category: new answers, or ones stored in the file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from eval.benchmarks.choices import chosen_letter, lettered
from eval.benchmarks.fields import Record, optional, place_of, required
from eval.benchmarks.overlap import Taken
from eval.benchmarks.photo_files import find_photo, photo_folders
from eval.benchmarks.rows import read_rows
from eval.benchmarks.single_turn import Item, answer_all, one_off
from eval.benchmarks.tally import Summary, account, answered, conclude, share, without_replies
from eval.runner.plan import Run
from eval.runner.run import Result
from eval.runner.selection import Selection
from retrieval.errors import InputError

PUBLISHED_ROWS = (767,)
INSTRUCTION = "Pick the one option that fits best, and reply with its letter alone."


def evaluate_agmmu(data: Path, run: Run) -> Summary:
    if run.subject == "embedded":
        raise InputError(
            "the embedded engine cannot choose among options; give --base-url and --model, "
            "or --stored to score answers that the file holds"
        )
    folders = photo_folders(data, run.photos, "copied_images")
    items = read_rows([data], lambda row: _item(row, folders), run.selection)
    taken = Taken((item.gold["id"], item.gold["question"]) for item in items.values())
    answer_all(run.manifest("agmmu", [data], len(items)), items, run, _marks, taken)
    return conclude(run.out, summarize)


def summarize(manifest: dict[str, Any], samples: Iterable[Result]) -> Summary:
    results = without_replies(samples)
    return account(results, manifest["subject"], PUBLISHED_ROWS) | _by_category(results)


def score_stored(data: Path, name: str, selection: Selection | None = None) -> Summary:
    """Score the answers under `name` in each row's `llm_answers`. A row without one has failed."""
    names: set[str] = set()

    def result_of(record: Record) -> Result:
        gold, stored = _gold(record), record.get("llm_answers") or {}
        names.update(stored)
        if (stored.get(name) or {}).get("answer") is None:
            return gold | {"error": "no stored answer"}
        result = gold | {"answer": optional(stored[name], "answer")}
        return result | _marks(result)

    results = list(read_rows([data], result_of, selection).values())
    if name not in names:
        held = ", ".join(sorted(names)) or "none"
        raise InputError(f"{data}: has no stored answers named {name}; it has {held}")
    caveat = "stored answers do not say whether the photos were seen"
    return account(results, name, PUBLISHED_ROWS, caveat) | _by_category(results)


def _gold(record: Record) -> Result:
    asked = record["agmmu_question"]
    if not isinstance(asked["options"], list) or len(asked["options"]) < 2:
        raise ValueError("its options should be a list of two or more")
    choices = lettered([str(option).strip() for option in asked["options"]])
    right = [letter for letter in choices if choices[letter] == optional(asked, "answer")]
    letter = optional(asked, "letter").strip("().").upper() or "".join(right)
    if letter not in (right or choices):
        raise ValueError("its letter and answer do not point to one of its options")
    lines = [optional(asked, "question_background"), required(asked, "question")]
    lines += [f"{letter}. {option}" for letter, option in choices.items()]
    return {
        "id": required(record, "faq-id"),
        "category": required(record, "qtype"),
        "question": "\n".join([*lines, INSTRUCTION]).strip(),
        "options": list(choices.values()),
        "expert_answer": letter,
    }


def _item(record: Record, folders: list[Path]) -> Item:
    gold = _gold(record)
    id = gold["id"]
    names = [
        f"{id}/{id}{mark}1.{ending}" for mark in "_-" for ending in ("jpg", "png", "jpeg", "JPG")
    ]
    photo = next(filter(None, (find_photo(name, folders) for name in names)), None)
    place, date = place_of(record, "county", "state"), optional(record, "created")
    return Item(one_off(gold["question"], [photo], place, date), gold)


def _marks(result: Result) -> Result:
    letter = chosen_letter(result["answer"], result["options"])
    return {"letter": letter, "correct": letter == result["expert_answer"]}


def _by_category(results: list[Result]) -> Summary:
    return _scores(results) | {
        "categories": {
            category: _scores([result for result in results if result["category"] == category])
            for category in sorted({result["category"] for result in results})
        }
    }


def _scores(results: list[Result]) -> Summary:
    """An unparsed answer earns nothing, or a model could gain by hedging when unsure."""
    done = answered(results)
    parsed = [result["correct"] for result in done if result["letter"]]
    return share([result["correct"] for result in done]) | {
        "n": len(results),
        "failed": len(results) - len(done),
        "unparsed": len(done) - len(parsed),
        "accuracy_of_parsed": share(parsed)["accuracy"],
    }
