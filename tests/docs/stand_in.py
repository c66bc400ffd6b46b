"""A model that gives some well-formed reply to whatever the manual's commands ask."""

import json
import re

from tests.scripted_server import Say, stock

PROSE = "A. It is early blight."
DECISION = {"goal_state": {"known": {}, "missing": []}, "decision": "Respond", "utterance": PROSE}
PLAINEST = {"string": PROSE, "integer": 1, "number": 0.2, "array": [], "boolean": True}


def reply(request):
    schema = request.get("response_format", {}).get("json_schema", {}).get("schema")
    said = json.dumps(request["messages"])
    if not schema:
        text = json.dumps(DECISION) if "goal_state" in said else PROSE
    elif "p_clarify" in schema["properties"]:
        text = stock()
    else:
        text = json.dumps(_instance(schema) | _telling_fields(schema.get("title"), said))
    if request.get("stream"):
        return text
    # Without token counts, from which `doctor` would learn that nothing was read.
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return Say(body=json.dumps({"choices": [choice]}))


def _instance(schema):
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: _instance(each) for name, each in schema["properties"].items()}
    return PLAINEST.get(str(schema.get("type")))


def _telling_fields(shape, said):
    """Where the plainest reply would leave the next command nothing to read."""
    if shape == "Labels":
        placeless = {"depends_on_place": False, "depends_on_time": False}
        return {"category": "Plant Disease Management", "entity": "early blight"} | placeless
    if shape == "TaskLabels":
        asks = "?</adviser_said_next>" in said
        return {"decision": "Clarify" if asks else "Respond", "missing": ["its age"] * asks}
    if shape == "Drafts":
        quote = re.search(r'<passage number=\\"1\\">\\nFrom: .*?\\n([\w ]+)', said)[1]
        evidence = [{"passage": 1, "quote": quote}]
        return {
            "pairs": [
                {"question": f"Is it so that {quote}?", "answer": "Yes.", "evidence": evidence}
            ]
        }
    if shape == "Assessment":
        return {"claims": [{"claim": "Yes.", "supported": True}], "steps": ["Read it."]}
    return {"needed": [1]} if shape == "Verification" else {}
