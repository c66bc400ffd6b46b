"""A case as one file that needs no server, to print or to send to a human adviser."""

import base64

from agent import Settings
from agent.store.records import Transcript
from ui.chat.case import WORDS, read_case
from ui.chat.markup import render, static


def printable_case(transcript: Transcript, photos: dict[str, bytes], settings: Settings) -> str:
    return render(
        "printable",
        case=read_case(transcript, {}),
        transcript=transcript,
        photo_at=lambda key: f"data:image/jpeg;base64,{base64.b64encode(photos[key]).decode()}",
        settings=settings,
        style=static("colors.css", "case.css", "print.css"),
        **WORDS,
    )
