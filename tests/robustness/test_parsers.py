"""Seeded property tests of all that reads a model's output, a logged dialogue or a message."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent import InputError
from agent.llm.output import json_object, json_with
from eval.benchmarks.mmmt_bare import read_reply, reply_text
from eval.benchmarks.mmmt_data import read_mmmt
from eval.reference.importing import import_log
from eval.reference.score_files import score_files
from tests.robustness import parsers
from tests.scripted_server import stock

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)

soup = st.lists(st.sampled_from(parsers.TOKENS) | st.text(max_size=3), max_size=30).map("".join)
words = st.text("abcé 🌹{}\"',", min_size=1, max_size=12).map(str.strip).filter(bool)
odd_values = st.sampled_from(
    [None, True, -1, 2.5, 10**400, float("nan"), float("inf"), "", "\ud83c", "85%", "[", "[1]",
     [], {}, [None], [[1]], ["\ud83c"], {"a": None}, [{"a": 1}]]
)  # fmt: skip


@st.composite
def spoiled(draw, value):
    """The value, with one part of it left out or replaced by something of another kind."""
    if not (value and isinstance(value, list | dict)) or not draw(st.integers(0, 5)):
        return draw(odd_values)
    at = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    if draw(st.integers(0, 4)):
        copy[at] = draw(spoiled(value[at]))
    else:
        del copy[at]
    return copy


GAP = {"slot": "sun", "why": "scorch", "question": "How sunny?", "choices": ["Full sun"]}
STATE = {"known": {"plant": "fig"}, "missing": ["sun"]}
DECIDED = {"decision": "<Clarify>", "utterance": "How sunny?", "goal_state": STATE}
SCORES = {"identification_accuracy": 1, "reasoning_accuracy": 3}
ROW = {"id": "#1", "dialog_context": "User: My fig\nExpert: Yes?", "images": ["a.jpg"], **DECIDED}
CHAT = [{"from": "human", "value": "User: My fig"}, {"from": "gpt", "value": json.dumps(DECIDED)}]


@pytest.mark.parametrize("parser", parsers.PARSERS)
@seeded
@given(soup)
def test_any_text_is_read_or_refused(parser, text):
    parser(text)


@pytest.mark.parametrize(
    ("parser", "sound"),
    [
        (parsers.stock, json.loads(stock(missing=[GAP]))),
        (parsers.verdict, SCORES | {"rationale": "Right.", "evidence": 5}),
        (parsers.decision, DECIDED),
    ],
)
@seeded
@given(st.data())
def test_a_spoiled_or_cut_reply_is_read_or_refused(parser, sound, data):
    text = json.dumps(data.draw(spoiled(sound)))
    parser(text)
    parser(text[: data.draw(st.integers(0, len(text)))])


@seeded
@given(
    st.dictionaries(words, words | st.integers() | st.lists(words, max_size=2), max_size=3),
    st.sampled_from(["", "Sure:\n```json\n", '<think>{"key": 0}</think>', "hmm {</think>"]),
    st.sampled_from(["", "\n```", " I hope that helps {you}."]),
)
def test_json_comes_back_whole_from_any_wrapping(value, before, after):
    value |= {"key": 1}
    text = before + json.dumps(value) + after
    assert json_object(text) == json_with(text, "key") == value


@seeded
@given(st.sampled_from(["Clarify", "Respond"]), words, st.lists(words, max_size=3))
def test_a_training_reply_reads_back(decision, utterance, missing):
    read = read_reply(reply_text(decision, utterance, ["plant: fig"], missing))
    assert (read["decision"], read["utterance"]) == (decision, utterance)
    assert [gap["slot"] for gap in read["goal_state"]["missing"]] == missing


@seeded
@given(st.lists(st.tuples(st.sampled_from(["User", "Expert"]), words), min_size=1, max_size=5))
def test_a_dialogue_keeps_its_speakers_and_words(tmp_path, spoken):
    context = "\n".join(f"{speaker}: {text}" for speaker, text in spoken)
    (tmp_path / "rows").write_text(json.dumps([ROW | {"dialog_context": context}]))
    read = [(m.role, m.text) for m in read_mmmt(tmp_path / "rows")[0].dialogue.messages]
    assert read == [("gardener" if who == "User" else "adviser", text) for who, text in spoken]


@seeded
@given(spoiled(ROW) | spoiled({"id": "#1", "image": ["a.jpg"], "conversations": CHAT}))
def test_a_spoiled_row_is_read_or_refused(record):
    parsers.row(record if isinstance(record, dict) else {})


@seeded
@given(spoiled([{"id": "#1", "judge": "j", "score": SCORES}, {"id": "#2", "score": SCORES}]))
def test_a_spoiled_score_file_is_totalled_or_refused(tmp_path, records):
    (tmp_path / "scores").write_text(json.dumps(records))
    try:
        summary = score_files([tmp_path / "scores"])
    except InputError as error:
        assert "scores" in str(error)
    else:
        assert summary.get("reasoning_accuracy") in (3, None)


@settings(seeded, max_examples=20)
@given(soup)
def test_a_log_of_any_text_gives_each_row_an_outcome(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("log")
    (folder / "gold").write_text(json.dumps([ROW, ROW | {"id": "#2"}]))
    log = f"Sample #1: {text}\nSample #2: <output>{json.dumps(DECIDED)}</output>"
    (folder / "log").write_text(log, "utf-8")
    import_log(folder / "log", folder / "gold", folder / "run", None)
    summary = json.loads((folder / "run" / "summary.json").read_text())
    assert (summary["n"], summary["failed"] <= 1) == (2, True)
