"""Runs turns through the graph and the store. `Clinic` and the evaluations both sit on it."""

import sqlite3
import uuid
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from agent.engines.embedded.engine import EmbeddedEngine
from agent.engines.protocol import Engine
from agent.findings import Log
from agent.graph import Context, State, build_graph
from agent.llm.errors import ServerFault
from agent.reading.tracker import Tracker
from agent.resources import Resources, load_resources
from agent.settings import Settings
from agent.store.conversations import ConversationStore
from agent.store.photos import PhotoStore
from agent.turn import Logged, Turn
from retrieval.errors import ClinicError


class Desk:
    def __init__(self, settings: Settings, fallback: bool, scratch: Path | None = None) -> None:
        """With `scratch`, conversations and their photos go there, and not to the user's store."""
        self._home = scratch or settings.home
        self._fallback = fallback
        self.resources = load_resources(settings, PhotoStore(self._home / "photos"))
        knowledge = self.resources.knowledge
        self.tracker = Tracker(knowledge)
        self._embedded = EmbeddedEngine(self.tracker, knowledge.book)
        self._engine: Engine = self._embedded
        if settings.base_url:
            from agent.engines.vlm.engine import VlmEngine  # langchain-openai is slow to import

            self._engine = VlmEngine(settings, self.tracker, knowledge, self.resources.photos)
        with self._storage_errors():
            self._home.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._store = ConversationStore(self._home / "conversations.sqlite")
        self._graph = build_graph(self._store.checkpointer)

    def take(
        self, turn: Turn, history: Sequence[Logged] = (), resources: Resources | None = None
    ) -> State:
        """The graph's final state. An ablation passes its own `resources`."""
        steps = self.stream(turn, history, resources)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            return cast(State, end.value)

    def stream(
        self, turn: Turn, history: Sequence[Logged], resources: Resources | None = None
    ) -> Generator[str, None, State]:
        resources = resources or self.resources
        id = turn.conversation or uuid.uuid4().hex[:12]
        try:
            return (yield from self._run(Context(resources, self._engine, id, turn, history)))
        except ServerFault as fault:
            if not self._fallback:
                raise
            warning = f"The model server failed ({fault}), so the embedded engine answered."
            rerun = Context(resources, self._embedded, id, turn, history, Log([warning]))
            return (yield from self._run(rerun))

    def close(self) -> None:
        self._store.close()

    def _run(self, context: Context) -> Generator[str, None, State]:
        thread = unwanted = uuid.uuid4().hex
        state: State = {}
        said = ""
        with self._storage_errors():
            before, saved = self._store.latest(context.conversation_id)
            events: Any = self._graph.stream(
                State(saved=saved),
                {"configurable": {"thread_id": thread}},
                context=context,
                stream_mode=["custom", "values"],
                durability="exit",
            )
            try:
                for mode, event in events:
                    if mode == "custom":
                        said += event
                        yield said
                    else:
                        state = event
                self._store.advance(context.conversation_id, before, thread)
                unwanted = before or ""
            finally:
                events.close()  # first, since closing it writes a checkpoint
                self._store.discard(unwanted)
        return state

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            message = f"{self._home}: cannot keep conversations here ({cause})"
            raise ClinicError(message, "storage") from error
