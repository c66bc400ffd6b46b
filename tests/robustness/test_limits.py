"""Input past a limit is refused, and input that loops costs no more than its length."""

import json
import subprocess
import sys

import pytest

from agent import InputError, Logged, Settings
from agent.llm.errors import ServerFault
from agent.llm.output import MAX_REPLY, json_object, stream_without_reasoning
from tests.conftest import ROOT
from tests.scripted_server import stock

# The time for each once grew faster than its length. In linear time, all take a few seconds.
LOOPS = """
import resource, time
from tests.robustness import parsers
cap = int(time.process_time()) + 30
resource.setrlimit(resource.RLIMIT_CPU, (cap, cap))
parsers.decision("<Decision></Decision>" * 4_000)
parsers.stock("{" * 90_000)
parsers.choice("answer is A " * 8_000)
parsers.message("x" + " " * 300_000 + "x")
parsers.message("x" + "Thanks,\\n" * 40_000 + "?")
parsers.message("x" + "\\u0301\\u0323" * 200_000)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a cap on processor time")
def test_text_that_loops_is_read_under_a_cap():
    assert subprocess.run([sys.executable, "-c", LOOPS], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(("count", "length"), [(2_000, 2), (11, 50_000)])
def test_a_history_past_the_limit_is_refused(clinic, count, length):
    with pytest.raises(InputError, match="at most") as raised:
        clinic.reply("And now?", [Logged(role="gardener", text="a" * length)] * count)
    assert raised.value.code == "conversation_full"


def test_an_endless_reply_is_broken_off():
    with pytest.raises(ServerFault, match="longer than"):
        list(stream_without_reasoning(iter(lambda: "and so on " * 100, None)))


def test_reasoning_does_not_count_toward_the_limit():
    assert json_object(f"<think>{'hm' * MAX_REPLY}</think>" + '{"a": 1}') == {"a": 1}


@pytest.mark.parametrize("loop", ["\n", "and "])
def test_an_answer_with_no_end_of_sentence_still_ends(run, server, loop):
    server.will(stock(), f"It is blight{loop * 1200}, I think.")
    model = ("--base-url", server.url, "--model", "m")
    reply = json.loads(run("ask", "Spots on my tomato", "--answer-now", *model, "--json").out)
    assert reply["engine"] == "vlm"
    assert reply["utterance"].startswith("It is blight") and "I think." in reply["utterance"]


def test_a_batch_goes_on_past_lines_beyond_the_limits(run, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.cli.batch.MAX_LINE", 200_000)
    lines = ["x" * 500_000, "[" * 100_000, json.dumps({"text": "x" * 50_001}), '{"text": "Aphids"}']
    (tmp_path / "batch").write_text("\n".join(lines))
    replies = map(json.loads, run("ask", "--batch", tmp_path / "batch").out.splitlines())
    codes = [reply.get("error_code") for reply in replies]
    assert codes == ["too_large", "invalid_json", "message_too_long", None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = " + "[" * 5000, "too deeply"),
        ("#" * 2**21, "1 MB"),
        ("seed = " + "9" * 5000, "digits"),
    ],
    ids=["deep", "large", "long number"],
)
def test_settings_past_a_limit_are_refused(home, text, cause):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    with pytest.raises(InputError, match=f"settings.toml.*{cause}"):
        Settings.load()
