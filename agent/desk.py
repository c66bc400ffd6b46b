"""Runs turns through the graph and the store, for `Clinic`, the service and the evaluations."""

import re
import uuid
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar, cast

from agent.engines.embedded.engine import EmbeddedEngine
from agent.engines.protocol import Engine
from agent.findings import Log
from agent.graph import Context, State, build_graph
from agent.llm.errors import NeverReached, ServerFault
from agent.reading.tracker import Tracker
from agent.resources import Resources, load_resources
from agent.settings import Settings
from agent.store.conversations import ConversationStore
from agent.store.database import open_database
from agent.store.photos import PhotoStore
from agent.store.records import LOCAL, Exchange, Receipt
from agent.turn import Logged, Turn

T = TypeVar("T")


@dataclass(frozen=True)
class Step:
    """The graph's step that has just begun, such as `look`."""

    name: str


@dataclass(frozen=True)
class Unsaved:
    """A conversation that is held in memory: its state, and the photos that no store has."""

    state: dict[str, Any] = field(default_factory=dict)
    photos: Mapping[str, bytes] = field(default_factory=dict)


Progress = Step | str  # a text is the utterance so far; it starts again if the turn is rerun


class Desk:
    def __init__(
        self, settings: Settings, fallback: bool, scratch: Path | None = None, serving: bool = False
    ) -> None:
        """With `scratch`, conversations and their photos go there, and not to the user's store.

        One that is `serving` may have started before its model server, so it falls back then too.
        """
        self._home = scratch or settings.home
        self._fallback = fallback
        self._faults = (ServerFault, NeverReached) if serving else (ServerFault,)
        self.database = open_database(self._home, None if scratch else settings.database_url)
        self.store = ConversationStore(self.database)
        self.resources = load_resources(settings, PhotoStore(self.database))
        knowledge = self.resources.knowledge
        self.tracker = Tracker(knowledge)
        self._embedded = EmbeddedEngine(self.tracker, knowledge.book)
        self._engine: Engine = self._embedded
        if settings.base_url:
            from agent.engines.vlm.engine import VlmEngine  # langchain-openai is slow to import

            self._engine = VlmEngine(settings, self.tracker, knowledge, self.resources.photos)
        self._graph = build_graph()

    def take(
        self, turn: Turn, history: Sequence[Logged] = (), resources: Resources | None = None
    ) -> State:
        """The graph's final state. An ablation passes its own `resources`."""
        return outcome(self.stream(turn, history, resources, watched=False))

    def stream(
        self,
        turn: Turn,
        history: Sequence[Logged] = (),
        resources: Resources | None = None,
        owner: str = LOCAL,
        receipt: Receipt | None = None,
        watched: bool = True,
    ) -> Generator[Progress, None, State]:
        """Take a turn of a stored conversation, and store it."""
        before = Unsaved(self.store.latest(owner, turn.conversation) if turn.conversation else {})
        state, after = yield from self.stream_unsaved(turn, history, before, resources, watched)
        said = next(m for m in reversed(state["conversation"].messages) if m.role == "gardener")
        exchange = Exchange(text=said.text, photos=list(after.photos), reply=state["reply"])
        self.store.advance(owner, exchange, after.state, after.photos, receipt)
        return state

    def stream_unsaved(
        self,
        turn: Turn,
        history: Sequence[Logged],
        before: Unsaved,
        resources: Resources | None = None,
        watched: bool = True,
    ) -> Generator[Progress, None, tuple[State, Unsaved]]:
        """Take a turn, and store nothing."""
        id = turn.conversation or uuid.uuid4().hex[:12]
        with self.resources.photos.tray(before.photos) as tray:
            resources = replace(resources or self.resources, photos=tray)
            context = Context(resources, self._engine, id, turn, history)
            try:
                state = yield from self._run(context, before, watched)
            except self._faults as fault:
                if not self._fallback:
                    raise
                # A hosted service's visitors read this, so it names no address.
                cause = re.sub(r"https?://\S*[^\s;]", "its address", str(fault))
                warning = f"The model server failed ({cause}), so the embedded engine answered."
                rerun = replace(context, engine=self._embedded, log=Log([warning]))
                state = yield from self._run(rerun, before, watched)
        return state, Unsaved(state["saved"], tray.held)

    def warm_up(self) -> None:
        """Build the indexes now, and not in the first turn that needs each."""
        knowledge = self.resources.knowledge
        _ = knowledge.wording, knowledge.notes, knowledge.looks, knowledge.checks

    def close(self) -> None:
        self.database.close()

    def _run(
        self, context: Context, before: Unsaved, watched: bool
    ) -> Generator[Progress, None, State]:
        if not watched:  # progress costs a thread, and a switch to it at every step
            return cast(State, self._graph.invoke(State(saved=before.state), context=context))
        state: State = {}
        said = ""
        events: Any = self._graph.stream(
            State(saved=before.state), context=context, stream_mode=["tasks", "custom", "values"]
        )
        try:
            for mode, event in events:
                if mode == "custom":
                    said += event
                    yield said
                elif mode == "values":
                    state = event
                elif "input" in event:  # a task's end has a result instead
                    yield Step(event["name"])
        finally:
            events.close()
        return state


def outcome(steps: Generator[Any, None, T]) -> T:
    """What a generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)
