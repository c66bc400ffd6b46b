"""Can the server do what a turn asks of it? Several fail silently, so replies are inspected."""

import base64
import io
import json
import re

from PIL import Image

from agent.llm.doctor.checks import Finding, failed, ok, warning
from agent.llm.doctor.wire import Refusal, Wire
from agent.llm.output import without_reasoning

QUESTION = "What color is grass?"
FEW_TOKENS = 16  # the least that OpenAI takes
LEAST_IMAGE_TOKENS = 32  # more than a placeholder or an extra message costs
# No prompt names these, so only an enforced schema can produce them.
FIELD, VALUE = "sprig", "fern-42"
SCHEMA = {
    "type": "object",
    "properties": {FIELD: {"type": "string", "enum": [VALUE]}},
    "required": [FIELD],
    "additionalProperties": False,
}
FILLER = " leaf"  # one token in common vocabularies
PASSWORD = "marigold"
TEMPLATE_TOKENS = 200

USE_A_PARSER = "On vLLM, add --reasoning-parser (qwen3 or deepseek_r1)."
USE_VISION = (
    "Serve a vision model (llama.cpp also needs --mmproj; vLLM, --limit-mm-per-prompt above 0). "
    "For a judge, pass --text-only."
)


def reasoning(wire: Wire) -> Finding:
    answer = wire.ask(QUESTION)
    if not without_reasoning(answer.text):
        if answer.cut_short:
            return failed(
                f"reasoning used up all {wire.settings.max_tokens} output tokens",
                "Raise PLANTCLINIC_MAX_TOKENS, or serve the model with thinking turned off.",
            )
        where = f"; all went to `{answer.reasoning_field}`" if answer.reasoning_field else ""
        return failed(
            f"the answer is empty{where}",
            "The server's --reasoning-parser or chat template does not suit this model.",
        )
    if answer.reasoning_field:
        return ok(f"kept apart, in `{answer.reasoning_field}`")
    if without_reasoning(answer.text) != answer.text:
        return warning("mixed into the answer, from which it has to be cut", USE_A_PARSER)
    return ok("none")


def streaming(wire: Wire) -> Finding:
    if wire.stream_ends(QUESTION, FEW_TOKENS):
        return ok("arrives and ends")
    return failed("the stream broke off", "Let any proxy pass server-sent events unbuffered.")


def schema(wire: Wire) -> Finding:
    cure = "vLLM, Ollama and llama.cpp enforce schemas. Without that, more replies are unusable."
    wanted = {"name": "reply", "strict": True, "schema": SCHEMA}
    try:
        answer = wire.ask(
            "Reply with a JSON object.",
            response_format={"type": "json_schema", "json_schema": wanted},
        )
    except Refusal as refusal:
        if refusal.status not in (400, 422):
            raise
        return warning(f"refused ({refusal})", cure)
    try:
        if json.loads(without_reasoning(answer.text)) == {FIELD: VALUE}:
            return ok("enforced")
    except (ValueError, RecursionError):
        pass
    return warning("accepted, but ignored", cure)


def image(wire: Wire) -> Finding:
    words = {"type": "text", "text": "What color is this picture?"}
    picture = {"type": "image_url", "image_url": {"url": _purple_square()}}
    try:
        answer = wire.ask([picture, words])
    except Refusal as refusal:
        if refusal.status < 0:
            raise
        return failed(f"refused ({refusal})", USE_VISION)
    without = wire.ask([words], FEW_TOKENS).prompt_tokens
    added = answer.prompt_tokens - without if answer.prompt_tokens and without else None
    if added is not None and added < LEAST_IMAGE_TOKENS:
        return failed(f"silently dropped: the picture added {added} tokens", USE_VISION)
    said = without_reasoning(answer.text)
    if re.search("purple|violet|magenta", said, re.I):
        return ok("seen")
    return warning(
        f"accepted, but a purple square was called “{wire.quoted(said)[:60]}”",
        "The model may not see photos, or be too weak to use; try a larger vision model.",
    )


def context(wire: Wire, needed: int) -> Finding:
    cure = (
        f"Restart the server with OLLAMA_CONTEXT_LENGTH={needed} (Ollama), --max-model-len "
        f"{needed} (vLLM) or -c {needed} (llama.cpp), or serve a model that allows that many."
    )
    if stated := _stated_context(wire):
        tokens, consequence = stated
        if tokens < needed:
            return failed(f"{tokens} tokens, of {needed} needed; {consequence}", cure)
        return ok(f"{tokens} tokens")
    words = needed - TEMPLATE_TOKENS
    prompt = f"The password is {PASSWORD}.{FILLER * words}. What is the password?"
    try:
        answer = wire.ask(prompt, FEW_TOKENS)
    except Refusal as refusal:
        if refusal.status not in (400, 413, 422, 500):
            raise
        return failed(f"a prompt of about {needed} tokens was refused ({refusal})", cure)
    if answer.prompt_tokens and answer.prompt_tokens < words:
        cut = f"silently cut: of over {words} tokens sent, {answer.prompt_tokens} were read"
        return failed(cut, cure)
    if answer.prompt_tokens or PASSWORD in answer.text.lower():
        return ok(f"a prompt of about {needed} tokens was read whole")
    return warning("a long prompt's first words were not recalled, so it may have been cut", cure)


def _stated_context(wire: Wire) -> tuple[int, str] | None:
    """Asking is instant, where a long prompt takes minutes on a laptop."""
    listed = wire.listing("models", "data")
    asked = next((entry for entry in listed if entry.get("id") == wire.model), {})
    for entry in listed:  # vLLM states it for an adapter's parent only
        ours = entry.get("id") in (wire.model, asked.get("parent"))
        if ours and isinstance(tokens := entry.get("max_model_len"), int):
            return tokens, "longer prompts are refused"
    for entry in wire.listing(f"{wire.url.removesuffix('/v1')}/api/ps", "models"):
        ours = entry.get("name") in (wire.model, f"{wire.model}:latest")
        if ours and isinstance(tokens := entry.get("context_length"), int):
            return tokens, "Ollama silently cuts longer prompts"
    return None


def _purple_square() -> str:
    """Purple, since a model that sees nothing tends to guess green, blue or white."""
    jpeg = io.BytesIO()
    Image.new("RGB", (448, 448), (128, 0, 160)).save(jpeg, "JPEG")
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
