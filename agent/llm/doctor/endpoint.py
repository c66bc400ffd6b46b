"""Is this the right server, and does it know the key and the model?"""

from collections.abc import Callable
from contextlib import closing
from difflib import get_close_matches

from agent.llm.doctor import abilities
from agent.llm.doctor.checks import Finding, Findings, failed, ok, skipped
from agent.llm.doctor.wire import MALFORMED, NO_ANSWER, TIMED_OUT, Refusal, Wire
from agent.settings import Settings

BASICS = ("address", "key", "model")
ABILITIES = ("reasoning", "streaming", "schema", "image", "context")
NAMES_SHOWN = 5
SLOW = "Raise --timeout: a model may take minutes to load, or to answer without a GPU."
READ_THE_LOG = "See the server's log."


def examine(url: str, settings: Settings, context: int, with_image: bool) -> Findings:
    findings = dict.fromkeys(BASICS + ABILITIES, skipped("not reached"))
    with closing(Wire(url, settings)) as wire:
        findings |= _basics(wire)
        if any(finding.status == "failed" for finding in findings.values()):
            return findings
        checks: dict[str, Callable[[Wire], Finding]] = {
            "reasoning": abilities.reasoning,
            "streaming": abilities.streaming,
            "schema": abilities.schema,
            "image": abilities.image if with_image else lambda _: skipped("--text-only"),
            "context": lambda wire: abilities.context(wire, context),
        }
        for name, check in checks.items():
            try:
                findings[name] = check(wire)
            except Refusal as refusal:
                cure = SLOW if refusal.status == TIMED_OUT else READ_THE_LOG
                findings[name] = failed(str(refusal), cure)
    return findings


def _basics(wire: Wire) -> Findings:
    passed = {
        "address": ok("speaks the chat API"),
        "key": ok("accepted" if wire.settings.api_key else "none is needed"),
        "model": ok(f"{wire.model} answers"),
    }
    try:
        wire.ask(abilities.QUESTION, abilities.FEW_TOKENS)
    except Refusal as refusal:
        name, finding = _diagnosis(wire, refusal)
        return {earlier: passed[earlier] for earlier in BASICS[: BASICS.index(name)]} | {
            name: finding
        }
    return passed


def _diagnosis(wire: Wire, refusal: Refusal) -> tuple[str, Finding]:
    status, found = refusal.status, str(refusal)
    if status == NO_ANSWER:
        cure = "Start the server (`plantclinic models serve`), or correct --base-url."
        return "address", failed(found, cure)
    if status == TIMED_OUT:
        return "address", failed(found, SLOW)
    if status in (401, 403):
        verb = "Correct" if wire.settings.api_key else "Set"
        return "key", failed(found, f"{verb} PLANTCLINIC_API_KEY. OPENAI_API_KEY is never sent.")
    if "insufficient_quota" in found:
        return "key", failed(found, "Add credit to the key's account; waiting will not help.")
    if status == 429:
        return "key", failed(found, "The key is over its rate limit; try again in a minute.")
    names = [wire.quoted(entry.get("id")) for entry in wire.listing("models", "data")]
    unknown = status in (400, 404) and "model" in refusal.said.lower()
    if unknown and wire.model not in names:
        nearest = get_close_matches(wire.model, names, NAMES_SHOWN, cutoff=0)
        cure = f"Give --model one of: {', '.join(nearest)}." if names else "Correct --model."
        return "model", failed(found, f"{cure} On Ollama, `ollama pull` adds a model.")
    if status in (404, 405, MALFORMED):
        if not wire.url.endswith("/v1"):
            return "address", failed(found, f"Try --base-url {wire.url}/v1.")
        return "address", failed(found, "This is no OpenAI-compatible API; check the port.")
    return "model", failed(found, f"It may still be loading, or be no chat model. {READ_THE_LOG}")
