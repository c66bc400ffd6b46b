"""Reformat a thread: its title joins the question, and a model restates its answer."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from agent.llm.errors import ServerFault
from eval.datasets.asking import Asker
from eval.datasets.curation.archive import Thread
from eval.datasets.curation.labels import Labels
from retrieval.words import stems

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_SAYS_NOTHING = set(
    stems(
        "a an the my is it this of on in to for with and what question help please need urgent "
        "re fw fwd name email phone address from hello hi ask expert"
    )
)


class Identification(BaseModel):
    clues: str  # empty where neither the words nor the photos give any
    reasoning: str
    conclusion: Text


class Folded(BaseModel):
    answer: Text


def full_question(thread: Thread) -> str:
    """With the title in front, if it adds a word."""
    title = thread.title.strip()
    whole_words = re.sub(r"\w*(?:\.\.\.|…)$", "", title)
    if set(stems(whole_words)) <= _SAYS_NOTHING | set(stems(thread.question)):
        return thread.question
    return f"{title}{'' if title[-1] in '.?!:…' else '.'} {thread.question}"


def rewrite(
    thread: Thread, labels: Labels, pages: list[str], photos: Sequence[bytes], ask: Asker
) -> str:
    case = {"question": full_question(thread), "answer": thread.answer, "pages": pages}
    if not labels.is_identification:
        return ask(Folded, "curate/fold", (), **case).answer
    parts = ask(Identification, "curate/identify", photos, entity=labels.entity, **case)
    # This text becomes the gold answer, so it may not drift to another organism.
    named = (set(stems(name)) for name in (labels.entity, labels.scientific_name) if name)
    if not any(name <= set(stems(parts.conclusion)) for name in named):
        raise ServerFault("its conclusion did not name what the expert named")
    texts = (" ".join(text.split()) for text in (parts.clues, parts.reasoning, parts.conclusion))
    return " ".join(text if text[-1] in '.!?"”' else f"{text}." for text in texts if text)
