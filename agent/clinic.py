"""The entry point: turns in, replies out."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Self

from agent.desk import Desk
from agent.reply import Reply
from agent.settings import Settings
from agent.turn import Logged, Turn


class Clinic:
    """Holds consultations. One instance serves many conversations, from any thread.

    If a model server fails, the turn is rerun on the embedded engine, with a warning.
    A turn that raises `ClinicError` leaves its conversation as it was.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self._desk = Desk(settings or Settings.load(), fallback=True)

    def reply(self, turn: Turn | str, history: Sequence[Logged] = ()) -> Reply:
        """Take one turn. `history` seeds a new conversation with a logged dialogue."""
        return self._desk.take(_as_turn(turn), history)["reply"]

    def stream(self, turn: Turn | str, history: Sequence[Logged] = ()) -> Iterator[str | Reply]:
        """Yield the utterance so far each time it grows, and at last the reply.

        The text starts again if the turn is rerun, so show each one in place of the last.
        """
        with closing(self._desk.stream(_as_turn(turn), history)) as events:
            try:
                while True:
                    if isinstance(event := next(events), str):
                        yield event
            except StopIteration as end:
                yield end.value["reply"]

    def warm_up(self) -> None:
        """Build the indexes now, and not in the first turn that needs each."""
        self._desk.warm_up()

    def close(self) -> None:
        self._desk.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _as_turn(turn: Turn | str) -> Turn:
    return Turn(text=turn) if isinstance(turn, str) else turn
