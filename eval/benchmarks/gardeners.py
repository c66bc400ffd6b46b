"""Simulated gardeners, who tell a hidden fact only when asked about it."""

from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np

from agent import InputError, Reply, Settings
from agent.desk import Desk
from agent.findings import Log
from agent.llm.errors import ServerFault
from agent.llm.output import json_object
from agent.policy.questions import SUBJECT_GAP
from agent.reading.intent import DAMAGE_SLOTS
from eval.benchmarks.cases import DiagnosisCase
from eval.prompts import render
from eval.runner.run import HOPELESS, fingerprint
from retrieval.errors import ClinicError

# An answer in any of these slots also answers the open "describe it".
LOOKS = DAMAGE_SLOTS | {"creature", "creature_color", "creature_place", "weed_form", "flower_color"}
UNSURE = "I'm not sure."
GARDENER_FAILED = "gardener_failed"
LONGEST_ANSWER = 1000
_PROMPTS = ("recall", "reply", "asked")
_ITEMS = {
    "type": "object",
    "properties": {"items": {"type": "array", "items": {"type": "integer"}}},
    "required": ["items"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Answer:
    text: str = UNSURE
    facts: list[str] = field(default_factory=list)
    leak_blocked: bool = False


class Gardener(Protocol):
    def answer(self, case: DiagnosisCase, untold: list[str], asked: Reply) -> Answer: ...


def _verbatim(facts: list[str], leak_blocked: bool = False) -> Answer:
    return Answer(" ".join(facts) or UNSURE, facts, leak_blocked)


class TalkativeGardener:
    """Tells everything at the first question: the most that asking could gain."""

    def answer(self, case: DiagnosisCase, untold: list[str], asked: Reply) -> Answer:
        return _verbatim(untold)


class ScriptedGardener:
    """Tells the facts that belong to the question's slot."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._slots: dict[str, set[str]] = {}

    def answer(self, case: DiagnosisCase, untold: list[str], asked: Reply) -> Answer:
        for fact in case.hidden:
            if fact not in self._slots:
                self._slots[fact] = slots_of(fact, self._desk)
        slots = {fact: self._slots[fact] if fact in case.hidden else {"plant"} for fact in untold}
        return _verbatim([fact for fact in untold if slot_asked(asked) in slots[fact]])


class ModelGardener:
    """One call picks the facts that answer the question. Another words them, and is shown no
    other fact, so it has nothing to volunteer. Neither is shown the expert's cause."""

    def __init__(self, settings: Settings) -> None:
        from agent.llm.client import ModelClient  # langchain-openai is slow to import

        self._client = ModelClient(settings)
        self.described = settings.model_dump(
            include={"model", "temperature", "top_p", "seed", "max_tokens"}
        )
        prompts = [render(f"gardener/{name}", question="", facts=[""]) for name in _PROMPTS]
        self.described["prompts"] = fingerprint(prompts)

    def answer(self, case: DiagnosisCase, untold: list[str], asked: Reply) -> Answer:
        question = "\n- ".join([asked.utterance, *asked.choices])
        harmless = [fact for fact in untold if not _gives_away(case, fact)]
        try:
            if not (facts := harmless and self._recall(question, harmless)):
                return Answer()
            text = self._ask("gardener/reply", question, facts)
            if not text or len(text) > LONGEST_ANSWER:
                raise ServerFault("its answer was empty, or a speech")
        except ServerFault as error:
            code = error.code if error.code in HOPELESS else GARDENER_FAILED
            raise ClinicError(f"the gardener's model: {error}", code) from error
        except InputError as error:
            advice = str(error).replace("--base-url", "--gardener-url")
            advice = advice.replace("--model", "--gardener-model")
            advice = advice.replace("PLANTCLINIC_API_KEY", "PLANTCLINIC_GARDENER_API_KEY")
            raise InputError(f"the gardener's model: {advice}", error.code) from error
        # A model may guess the cause from the facts alone.
        return _verbatim(facts, True) if _gives_away(case, text) else Answer(text, facts)

    def _recall(self, question: str, facts: list[str]) -> list[str]:
        items = json_object(self._ask("gardener/recall", question, facts, _ITEMS)).get("items")
        numbers = [str(number) for number in range(1, len(facts) + 1)]
        if not isinstance(items, list) or any(str(item) not in numbers for item in items):
            raise ServerFault("it did not choose among the facts")
        chosen = set(map(str, items))
        return [fact for number, fact in zip(numbers, facts, strict=True) if number in chosen]

    def _ask(
        self, task: str, question: str, facts: list[str], schema: dict[str, Any] | None = None
    ) -> str:
        from agent.llm.client import Prompt

        asked = render("gardener/asked", question=question, facts=facts)
        return self._client.complete(Prompt(render(task), asked, schema=schema), Log())


def _gives_away(case: DiagnosisCase, text: str) -> bool:
    return case.accepts(text, None) and not case.accepts(case.text, None)


def slot_asked(reply: Reply) -> str | None:
    return next((gap.slot for gap in reply.goal_state.missing), None)


def slots_of(fact: str, desk: Desk) -> set[str]:
    """The slots whose signs a fact reports; if none, the slot whose wording is closest to it."""
    knowledge = desk.resources.knowledge
    slots = {found.slot for found in desk.tracker.reader.read(fact).facts} & set(
        knowledge.book.slots
    )
    if not slots:
        wordings = {
            slot.id: f"{slot.ask} {', '.join(label for label, _ in slot.signs.values())}"
            for slot in knowledge.book.slots.values()
        }
        vectors = knowledge.encoder.encode([fact, *wordings.values()])
        slots = {list(wordings)[int(np.argmax(vectors[1:] @ vectors[0]))]}
    return slots | ({SUBJECT_GAP.slot} if slots & LOOKS else set())
