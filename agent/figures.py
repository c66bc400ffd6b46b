"""Words for the figures and scanned pages of documents, from a vision model."""

from agent.findings import Log
from agent.llm.client import NO_VISION, ModelClient, Prompt
from agent.llm.errors import ServerFault
from agent.prompts import render
from agent.settings import Settings
from retrieval.documents.model import Describe, Picture
from retrieval.errors import InputError

PAGE_TOKENS = 3_000  # a dense page is longer than any answer


def figure_describer(settings: Settings) -> Describe | None:
    """None without a model server. A failed call raises, so that its file is tried again."""
    if not settings.base_url:
        return None
    room = max(settings.max_tokens, PAGE_TOKENS)
    client = ModelClient(settings.model_copy(update={"max_tokens": room}))

    def describe(picture: Picture) -> str:
        log = Log()
        nearby = render("nearby", text=picture.context)
        reply = client.ask(Prompt(render(picture.kind), nearby, [picture.jpeg]), log)
        if NO_VISION in log.warnings:  # what it wrote without the picture would be invented
            raise InputError(
                f"{settings.model} does not accept pictures; name a vision model, or none",
                "no_vision",
            )
        if reply.cut_short:  # or half a page would be stored as all of it
            raise ServerFault(
                "its words for a picture were cut short; raise PLANTCLINIC_MAX_TOKENS"
            )
        text = reply.text
        return "" if text.strip(' .\n*"').upper() == "NOTHING" else text

    return describe
