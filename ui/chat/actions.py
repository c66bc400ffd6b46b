"""What the page can ask for. Each request names its conversation, so no session is kept."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Base64Bytes, BaseModel, Field

from agent import ClinicError, Correction, Reply, Turn, Upload
from agent.desk import Step
from agent.store.records import Feedback
from agent.turn import Day
from ui.chat.case import case_card, case_strip, photo_address, read_case
from ui.chat.markup import render
from ui.service.consultations import Consultations
from ui.service.visitor import Visitor

STEPS = {
    "intake": "Reading your message",
    "look": "Looking at your photos",
    "track": "Noting what you told me",
    "retrieve": "Looking it up",
    "weigh": "Weighing the causes",
    "ask": "Choosing a question",
    "answer": "Writing the answer",
}


class Ask(BaseModel):
    """A request from the page's script."""

    key: str = Field(max_length=100)  # the same for a message that is sent again
    conversation: str | None = Field(None, max_length=200)  # the one on the screen
    text: str = ""
    photos: list[Base64Bytes] = []
    correction: Correction | None = None
    answer_now: bool = False
    place: str | None = None
    date: Day = None
    turn: int = 0
    feedback: Feedback | None = None
    unwanted: str = Field("", max_length=200)


@dataclass(frozen=True)
class View:
    """HTML for the parts of the page. None leaves a part as it is."""

    live: str
    dialogue: str | None = None
    card: str | None = None
    strip: str | None = None
    history: str | None = None


def refusal(cause: str) -> View:
    return View(render("live", outcome={"error": f"{cause[:1].upper()}{cause[1:]}."}))


class Actions:
    def __init__(self, service: Consultations) -> None:
        self._service = service

    def send(self, visitor: Visitor, ask: Ask) -> Iterator[View]:
        turn = Turn(
            **ask.model_dump(include={"text", "conversation", "answer_now", "place", "date"}),
            uploads=[Upload(data=photo) for photo in ask.photos],
            correction=ask.correction,
        )
        step, said = STEPS["intake"], ""
        for event in self._service.stream(visitor, turn, key=ask.key):
            if isinstance(event, Reply):
                yield self._whole(visitor, event.conversation)
                return
            if not isinstance(event, Step):
                said = event
            elif event.name in STEPS and (event.name != "look" or ask.photos):
                step, said = STEPS[event.name], ""
            else:
                continue
            yield View(render("live", outcome=None, step=step, said=said))

    def open(self, visitor: Visitor, ask: Ask) -> Iterator[View]:
        try:
            yield self._whole(visitor, ask.conversation)
        except ClinicError as error:
            if error.code != "not_found":
                raise
            yield self._whole(visitor, None, note="That conversation is no longer here.")

    def delete(self, visitor: Visitor, ask: Ask) -> Iterator[View]:
        self._service.delete(visitor, ask.unwanted)
        stays = None if ask.unwanted == ask.conversation else ask.conversation
        yield self._whole(visitor, stays)

    def rate(self, visitor: Visitor, ask: Ask) -> Iterator[View]:
        if ask.conversation and ask.feedback:
            self._service.give_feedback(visitor, ask.conversation, ask.turn, ask.feedback)
        yield self._whole(visitor, ask.conversation)

    def _whole(self, visitor: Visitor, conversation: str | None, note: str = "") -> View:
        service = self._service
        transcript = service.transcript(visitor, conversation) if conversation else None
        slots = service.desk.resources.knowledge.book.slots
        case = read_case(transcript, slots) if transcript else None
        return View(
            live=render("live", outcome={"conversation": conversation, "note": note}),
            dialogue=render(
                "dialogue", transcript=transcript, photo_at=photo_address, settings=service.settings
            ),
            card=case_card(case, service.settings),
            strip=case_strip(case),
            history=render(
                "history",
                conversations=service.conversations(visitor),
                current=conversation,
                account=visitor.name,
            ),
        )
