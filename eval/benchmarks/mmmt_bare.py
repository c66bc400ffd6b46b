"""MMMT's task for a model alone: the prompt, and the forms in which its answer may come."""

import json
import re
from collections.abc import Sequence

from agent.llm.errors import ServerFault
from agent.llm.output import json_with
from agent.llm.request import Prompt
from eval.benchmarks.mmmt_data import Dialogue, Row, read_decision, read_facts
from eval.prompts import render
from eval.runner.run import Result

# Each atomic group stops at its first tag for good, so that a model which loops costs linear time.
_TAGGED = re.compile(
    r"(?>.*?<Decision>)(?>(.*?)</Decision>)(?>.*?<Utterance>)(.*?)(?:</Utterance>|\Z)", re.I | re.S
)


def bare_prompt(
    dialogue: Dialogue,
    jpegs: Sequence[bytes] = (),
    unavailable_photos: int = 0,
    step_by_step: bool = False,
) -> Prompt:
    text = render(
        "mmmt",
        messages=dialogue.messages,
        unavailable_photos=unavailable_photos,
        step_by_step=step_by_step,
    )
    return Prompt("", text, jpegs)


def gold_reply(row: Row) -> str:
    """What a model should answer to `bare_prompt`, for training."""
    return reply_text(row.decision or "", row.utterance, row.known or [], row.missing or [])


def reply_text(decision: str, utterance: str, known: list[str], missing: list[str]) -> str:
    facts: dict[str, str] = {}
    for name, _, value in (fact.partition(": ") for fact in known):
        facts[name] = f"{facts[name]}; {value}" if name in facts else value
    reply = {
        "goal_state": {"known": facts, "missing": missing},
        "decision": f"<{decision}>",
        "utterance": utterance,
    }
    return json.dumps(reply, ensure_ascii=False)


def read_reply(text: str) -> Result:
    """A prediction in the agent's own shape, from JSON or from the direct task's tags."""
    tagged = _TAGGED.match(text)
    raw: Result = (
        {"decision": tagged[1], "utterance": tagged[2]} if tagged else json_with(text, "decision")
    )
    state = given if isinstance(given := raw.get("goal_state"), dict) else {}
    try:
        decision = read_decision(str(raw.get("decision") or ""))
    except ValueError:
        decision = None
    if not decision:
        raise ServerFault("its reply held no decision", "no_decision")
    known = (fact.rpartition(": ") for fact in read_facts(state.get("known")) or [])
    return {
        "decision": decision,
        "decided_by": "model",
        "p_clarify": None,
        "utterance": str(raw.get("utterance") or "").strip(),
        "goal_state": {
            "known": [{"slot": slot, "value": value} for slot, _, value in known],
            "missing": [{"slot": gap} for gap in read_facts(state.get("missing")) or []],
        },
    }


def listed_facts(goal_state: Result) -> tuple[list[str], list[str]]:
    """A prediction's known and missing facts as the gold lists its own."""
    known = [
        ": ".join(filter(None, [fact["slot"], fact["value"]]))
        + {"absent": " (absent)", "unsure": " (unsure)"}.get(fact.get("status"), "")
        for fact in goal_state["known"]
    ]
    missing = [": ".join(filter(None, [g["slot"], g.get("why")])) for g in goal_state["missing"]]
    return known, missing
