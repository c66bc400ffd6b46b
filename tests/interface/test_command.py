import json
import subprocess
import sys

import pytest

from tests.conftest import COMMAND

CONTRACT = {
    "schema_version", "conversation", "turn", "engine", "decision", "decided_by", "p_clarify",
    "calibrated", "utterance", "choices", "goal_state", "candidates", "also_present", "citations",
    "warnings", "trail", "next_questions", "place", "photos",
}  # fmt: skip


def test_a_conversation_goes_on_between_commands(command):
    first = command("ask", "My plant is sick [/bold]", "--conversation", "mine")
    assert "What kind of plant" in first.stdout
    assert "--conversation mine" in first.stderr
    reply = json.loads(command("ask", "kale", "--conversation", "mine", "--json").stdout)
    assert set(reply) == CONTRACT
    assert (reply["turn"], reply["goal_state"]["known"][0]["value"]) == (2, "kale")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "empty"),
        (["hi", "--photo", "absent.jpg"], "absent.jpg: no such photo"),
        (["hi", "--date", "01/02/2025"], "year-month-day"),
        (["hi", "--base-url", "localhost", "--model", "m"], "not an address"),
        (["--batch", "absent.jsonl"], "absent.jsonl"),
    ],
)
def test_bad_input_is_one_line_and_status_2(command, arguments, cause):
    result = command("ask", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_a_batch_goes_on_past_bad_lines(command, photo):
    lines = [
        '{"conversation": 7, "text": "My café rose is wilting", "photos": ["leaf.jpg"]}',
        "",
        "{broken",
        '{"conversation": 7, "txt": "typo"}',
        '{"conversation": 7, "text": "Not sure", "place": null}',
    ]
    batch = photo.with_name("batch.jsonl")
    batch.write_bytes("\r\n".join(lines).encode("utf-16"))
    first, broken, typo, last = map(
        json.loads, command("ask", "--batch", batch).stdout.splitlines()
    )
    assert "café" in first["goal_state"]["known"][0]["quote"]
    assert (broken["error_code"], "line 3" in broken["error"]) == ("invalid_json", True)
    assert (typo["conversation"], "txt" in typo["error"]) == (7, True)
    assert last["turn"] == 2


def test_a_batch_answers_each_line_before_the_next_arrives():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "ask", "--batch", "-"], **pipes) as process:
        print('{"text": "How do I treat aphids?"}', file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["candidates"][0]["id"] == "aphids"


def test_a_text_turn_never_imports_torch():
    program = (
        "import sys, agent; agent.Clinic().reply('My rose has spots');"
        "print(*{'torch', 'sklearn', 'gradio', 'openai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
