"""Notice a server that replies to nothing, before thousands of rows have each waited for it."""

from agent.llm.errors import NO_REPLY, ServerFault
from eval.runner.journal import Result

IN_A_ROW = 8


class Outage:
    def __init__(self) -> None:
        self._unanswered = 0

    def note(self, result: Result, earlier: Result | None) -> None:
        """A row that got no reply last time too is not counted: the fault may be its own, and a
        rerun, which begins with such rows, must get past them."""
        if result.get("error_code") != NO_REPLY:
            self._unanswered = 0
        elif not earlier or earlier.get("error_code") != NO_REPLY:
            self._unanswered += 1
        if self._unanswered >= IN_A_ROW:
            raise ServerFault(
                f"the server gave no reply {IN_A_ROW} times running ({result['error']}); "
                "see its log, and the same command resumes",
                "server_gone",
            )
