"""The engine on a vision-language model: one call to take stock, and one to answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args

from agent.engines.vlm.captions import Captioner
from agent.engines.vlm.examples import read_examples
from agent.engines.vlm.stock import SCHEMA, read_view, require_stock, text_of
from agent.engines.vlm.two_answers import better_of_two
from agent.findings import Brief, Log
from agent.llm.client import NO_VISION, ModelClient, Prompt
from agent.llm.errors import ContextOverflow, ServerFault
from agent.llm.output import json_object
from agent.policy.precedents import Precedents, load_policy
from agent.prompts import render
from agent.reading.tracker import Tracker
from agent.settings import Settings
from agent.state import Act, Conversation, Gap, Intent
from agent.steps.check import opening_notes
from agent.store.photos import PhotoStore
from retrieval.knowledge import Knowledge


@dataclass(frozen=True)
class Budget:
    messages: int
    characters: int  # of each message
    photos: int
    notes: int


FULL, TIGHT = Budget(16, 4000, 4, 3), Budget(3, 600, 0, 1)
NO_STOCK = "The model gave no usable JSON, so the facts and causes listed are the handbook's."
SHORTENED = "The conversation was shortened, and any photos left out, to fit the model's context."


class VlmEngine:
    name = "vlm"

    def __init__(
        self, settings: Settings, tracker: Tracker, knowledge: Knowledge, photos: PhotoStore
    ) -> None:
        self._client = ModelClient(settings)
        self._tracker = tracker
        self._book = knowledge.book
        self._photos = photos
        self._examples = read_examples(settings.examples)
        self._two_answers = settings.thorough or settings.two_answers
        refine = settings.thorough or settings.refine_captions
        captioner = Captioner(self._client, knowledge.names, knowledge.book, refine)
        self._captioner = captioner if settings.captions else None
        policy = load_policy(settings.home, settings.model or "")
        self.precedents = Precedents(policy, knowledge.encoder, settings.cache) if policy else None

    def caption(self, photo: str, log: Log) -> str:
        if not self._captioner or NO_VISION in log.warnings:
            return ""
        try:
            return self._captioner.describe(self._photos.read([photo])[0], log)
        except ContextOverflow:
            log.warn(SHORTENED)
            return ""

    def track(self, conversation: Conversation, log: Log) -> None:
        # With no decision to make, examples would only cost tokens.
        precedents = None if conversation.messages[-1].answer_now else self.precedents

        def take_stock(budget: Budget) -> tuple[str, bool]:
            user = render("dialogue", **_dialogue(conversation, budget))
            if precedents:
                user = f"{render('precedents', precedents=precedents.like(conversation))}\n{user}"
            system = render("track", labelled=bool(precedents))
            prompt = Prompt(system, user, self._shown(conversation, budget, log), SCHEMA)
            return self._client.complete(prompt, log), bool(prompt.photos)

        try:
            text, saw_photos = take_stock(FULL)
        except ContextOverflow:
            log.warn(SHORTENED)
            precedents = None
            text, saw_photos = take_stock(TIGHT)
        try:
            raw = require_stock(json_object(text))
        except ServerFault:
            # With no decision to make, a model that writes only prose can still give the answer.
            if not (text and conversation.messages[-1].answer_now):
                raise
            log.warn(NO_STOCK)
            self._tracker.catch_up(conversation)
            return
        # The lexicon reads along: its safety flags hold whatever the model says, and the embedded
        # engine can take over at any turn.
        self._tracker.catch_up(conversation, new_subject=raw.get("new_subject") is True)
        case = conversation.case
        said = [message.text for message in conversation.messages if message.role == "gardener"]
        case.view = read_view(raw, "\n".join(said), saw_photos)
        if precedents:
            case.view.p_clarify = precedents.calibrate(case.view.p_clarify, conversation)
            case.view.calibrated = True
        case.goal = text_of(raw.get("goal")) or case.goal
        case.intent = raw["intent"] if raw.get("intent") in get_args(Intent) else case.intent
        case.act = raw["act"] if raw.get("act") in get_args(Act) else case.act
        if raw.get("danger") in ("person_exposed", "animal_exposed"):
            case.dangers = list(dict.fromkeys([raw["danger"], *case.dangers]))

    def word_question(self, brief: Brief, gap: Gap) -> str:
        return f"{gap.why} {gap.question}" if gap.insists else f"{gap.question} {gap.why}"

    def word_answer(self, brief: Brief, log: Log) -> Iterator[str]:
        if SHORTENED not in log.warnings:
            try:
                yield from self._answer(brief, FULL, log)
                return
            except ContextOverflow:  # raised before any text
                log.warn(SHORTENED)
        yield from self._answer(brief, TIGHT, log)

    def _answer(self, brief: Brief, budget: Budget, log: Log) -> Iterator[str]:
        case = brief.conversation.case
        prompt_for = partial(self._answer_prompt, brief, budget, log)
        if not self._two_answers or case.act in ("thanks", "off_topic"):
            return self._client.stream(prompt_for(""), log)
        dialogue = render("dialogue", **_dialogue(brief.conversation, budget))
        return iter([better_of_two(self._client, prompt_for, case.intent, dialogue, log)])

    def _answer_prompt(self, brief: Brief, budget: Budget, log: Log, viewpoint: str) -> Prompt:
        conversation, evidence, weighing = brief.conversation, brief.evidence, brief.weighing
        case = conversation.case
        ids = dict.fromkeys(c.id for c in weighing.candidates[:3] + weighing.also_present if c.id)
        notes = [brief.weighing.cause_note, *evidence.plant_notes, *evidence.guide_notes[:2]]
        plants = evidence.shortlist.plants if evidence.shortlist else []
        user = render(
            "evidence",
            **_dialogue(conversation, budget),
            case=case,
            viewpoint=viewpoint,
            candidates=weighing.candidates,
            reasons={p.name: p.why for p in case.view.proposals} if case.view else {},
            also_present=weighing.also_present,
            said_first=opening_notes(brief),
            causes=[self._book.causes[id] for id in ids][: budget.notes],
            notes=[note for note in notes if note and note.text and note.is_related][
                : budget.notes
            ],
            excerpts=evidence.excerpts[: budget.notes + (budget is FULL)],
            plants=[evidence.plant] if case.dangers and evidence.plant else plants,
        )
        return Prompt(
            render("answer", examples=self._examples if budget is FULL else []),
            user,
            self._shown(conversation, budget, log),
        )

    def _shown(self, conversation: Conversation, budget: Budget, log: Log) -> list[bytes]:
        if NO_VISION in log.warnings or not budget.photos:
            return []
        return self._photos.read(conversation.case_photos[-budget.photos :])


def _dialogue(conversation: Conversation, budget: Budget) -> dict[str, object]:
    """The case's opening message, which states the goal, and its latest ones."""
    opening, *rest = conversation.case_messages
    messages = [opening, *rest[-(budget.messages - 1) :]]
    return {"conversation": conversation, "messages": messages, "longest": budget.characters}
