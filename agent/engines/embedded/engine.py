"""The engine that needs no server. It generates nothing, so it invents nothing."""

from collections.abc import Iterator

from agent.engines.embedded.answers import compose_answer
from agent.engines.embedded.causes import photo_remark
from agent.engines.embedded.quotes import before_a_question, with_quotes
from agent.findings import Brief, Log
from agent.reading.intent import GREETING, described
from agent.reading.tracker import Tracker
from agent.state import Conversation, Gap
from retrieval.handbook.book import Handbook
from retrieval.words import in_a_sentence, listing, plain

UNREAD = "I couldn't read the photo: it is not one that I know, so I am going by your words."
WORTH_NAMING = 0.15


class EmbeddedEngine:
    name = "embedded"

    def __init__(self, tracker: Tracker, book: Handbook) -> None:
        self._tracker = tracker
        self._book = book

    def caption(self, photo: str, log: Log) -> str:
        return ""

    def track(self, conversation: Conversation, log: Log) -> None:
        self._tracker.catch_up(conversation)
        views = [conversation.photos[photo] for photo in conversation.messages[-1].photos]
        if any(not view.flaw for view in views) and not any(view.matches for view in views):
            log.warn(UNREAD)

    def word_question(self, brief: Brief, gap: Gap) -> str:
        likely = [c.name for c in brief.weighing.candidates[:2] if c.probability >= WORTH_NAMING]
        case, lead = brief.conversation.case, ""
        if GREETING.match(plain(brief.conversation.messages[-1].text)):
            lead = "Hello! Let's see what is going on. "
        elif (
            seen := brief.conversation.messages[-1].photos
            and not gap.insists
            and photo_remark(case)
        ):
            lead = f"{seen} "
        elif likely and gap.signs and described(case) and not case.asked:
            lead = f"It could be {listing([in_a_sentence(name) for name in likely], 'or')}. "
        if sheet := before_a_question(brief):
            lead = "\n\n".join([*sheet, lead.replace("It could be", "It could also be")])
        if gap.cause and not gap.insists:
            return f"{lead}{gap.question} {gap.why}"
        return f"{lead}{gap.why} {gap.question}"

    def word_answer(self, brief: Brief, log: Log) -> Iterator[str]:
        yield "\n\n".join(with_quotes(compose_answer(brief, self._book), brief))
