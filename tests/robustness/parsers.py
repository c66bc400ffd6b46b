"""What must hold of each parser on any input, for the property tests and the fuzzer."""

import json
from contextlib import suppress
from pathlib import Path

from agent import InputError
from agent.engines.vlm.scoring import read_scores
from agent.engines.vlm.stock import read_view, require_stock
from agent.llm.errors import ServerFault
from agent.llm.output import json_object, stream_without_reasoning, without_reasoning
from agent.llm.request import Completion
from agent.reading.litter import strip_litter
from agent.state import ModelView, storable
from eval.benchmarks import mmmt_data
from eval.benchmarks.choices import chosen_letter
from eval.benchmarks.fields import read_record
from eval.benchmarks.mmmt_bare import listed_facts, read_reply
from eval.benchmarks.mmst_data import gardeners_words
from eval.judges.rubrics import SCALES, TASKS, read_verdict
from retrieval.places import find_place

SAID = "My tomato has brown spots, and no wilting."


def savable(value):
    json.dumps(value, ensure_ascii=False, allow_nan=False).encode()


def reasoning(text):
    with suppress(ServerFault):
        savable(without_reasoning(text))
    assert _streamed([text]) in (_streamed(text), None) or _streamed(text) is None


def _streamed(pieces):
    with suppress(ServerFault):
        return "".join(stream_without_reasoning(pieces))


def stock(text):
    with suppress(ServerFault):
        view = read_view(require_stock(json_object(text)), SAID, saw_photos=False)
        assert ModelView.model_validate_json(view.model_dump_json()) == view
        assert all(0 <= p <= 1 for p in [view.p_clarify, *(c.probability for c in view.proposals)])
        assert all(fact.quote and fact.quote in SAID for fact in view.known)
        assert all(gap.question and 1 <= len(gap.choices) <= 5 for gap in view.gaps)


def verdict(text):
    with suppress(ServerFault):
        read = read_verdict(Completion(text, False), list(TASKS["identification"]))
        savable(read)
        assert all(SCALES[name][0] <= n <= SCALES[name][1] for name, n in read["scores"].items())
    with suppress(ServerFault):
        assert 1 <= read_scores(json_object(text), ["evidence"])["evidence"] <= 10


def decision(text):
    with suppress(ServerFault):
        read = read_reply(text)
        assert read["decision"] in ("Clarify", "Respond")
        savable([read, listed_facts(read["goal_state"])])


def choice(text):
    assert chosen_letter(text, ["rust", "cedar apple rust", "scab"]) in ("A", "B", "C", None)


def dialogue(text):
    record = {"id": "#1", "dialog_context": storable(text)}
    with suppress(ValueError, TypeError, RecursionError):
        record |= {"conversations": [{"from": "human", "value": "User: hi"}]} | json.loads(text)
    row(record)


def row(record):
    with suppress(InputError):
        read = read_record(Path("rows.json"), 0, record, mmmt_data._row)
        turn, history = read.dialogue.as_turn([])
        assert len(history) + bool(turn.text) <= len(read.dialogue.messages)
        assert read.decision in ("Clarify", "Respond", None)


def message(text):
    clean = strip_litter(storable(text))
    assert clean == clean.strip() and "\x00" not in clean
    assert clean or not any(character.isalnum() for character in text)
    find_place(clean)
    assert gardeners_words(text) in text


PARSERS = [reasoning, stock, verdict, decision, choice, dialogue, message]

# The pieces of which the formats are made.
TOKENS = [
    *"{}[]\",:\\'\n\t ", "null", "true", "NaN", "-Infinity", "1e999", "0.5", "1", "4", "9" * 400,
    "\\ud83c", "\x00", "é", "```json\n", "```", "//", "/*", "…",
    "<think>", "</think>", "<THINKING>", "</reasoning>", "</thi", "<Decision>", "</Decision>",
    "<Clarify>", "Respond", "<Utterance>", "</Utterance>",
    '{"goal": "g", "known": [', '"causes": [', '"missing": [', '{"slot": ', '"value": ',
    '"quote": ', '"status": ', '{"name": ', '"probability": ', '{"question": ', '"choices": ',
    '"p_clarify": ', '{"decision": "<Clarify>", ', '"utterance": ', '"goal_state": ', '{"known": ',
    '{"identification_accuracy": 1, ', '"reasoning_accuracy": ', '"rationale": ', '{"evidence": ',
    '{"conversations": [', '{"from": "gpt", ', '"image": ', "brown spots", "tomato",
    "User: ", "\nExpert: ", "<image>\n", "The answer is ", "A", "(B)", "C. ", "not ", "rust",
    "On Jun 3, 2024, Help wrote:", "\n> ", "\n-- \n", "\nThanks,\n", "From: ", "Sent: ",
    "Sent from my iPhone", "https://", "in Ohio", "(asked at ", ")",
]  # fmt: skip
