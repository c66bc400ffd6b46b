"""Put one-off questions to the agent or the bare model, and account for every row and photo."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from agent import Turn
from agent.desk import Desk
from agent.findings import Log
from agent.llm.errors import CUT_SHORT, ServerFault
from agent.llm.request import Prompt
from eval.benchmarks.overlap import Taken
from eval.benchmarks.row_photos import RowPhotos, turns_digest, usable_photos
from eval.runner.batch_files import Ask, asker
from eval.runner.plan import Run
from eval.runner.run import Result, attempt, run_rows
from eval.runner.subject import scratch_desk


@dataclass(frozen=True)
class Item:
    """A row, parted into what its answerer may see and what is only saved beside the answer."""

    turn: Turn
    gold: dict[str, Any]


def one_off(text: str, photos: Sequence[Path | None], place: str = "", date: str = "") -> Turn:
    """A turn that allows no questions. None stands for a photo that was not found."""
    found = [path for path in photos if path]
    return Turn.model_validate(
        {
            "text": text,
            "photos": found,
            "unavailable_photos": len(photos) - len(found),
            "place": place or None,
            "date": date,
            "answer_now": True,
        }
    )


def answer_all(
    manifest: dict[str, Any],
    items: Mapping[int, Item],
    run: Run,
    marks: Callable[[Result], Result],
    taken: Taken,
) -> None:
    """Save each row's gold fields with its answer and `marks`, or its failure."""
    manifest["questions_or_photos"] = turns_digest(item.turn for item in items.values())
    with _answerer(run, taken) as answer:

        def work(row: int) -> Result:
            photos = usable_photos(items[row].turn)
            result = items[row].gold | run.tuning_mark(items[row].gold["id"])
            result |= attempt(lambda: answer(photos))
            result |= photos.record(run.out, result.get("warnings", ()))
            return result if "error" in result else result | marks(result)

        run_rows(run.out, manifest, list(items), work, run.workers)


def ask_bare(ask: Ask, prompt: Prompt) -> Result:
    log = Log()
    completion = ask(prompt, log)
    if not completion.text:
        raise ServerFault("its reply was empty, or only reasoning")
    return {
        "answer": completion.text,
        "warnings": log.warnings + [CUT_SHORT] * completion.cut_short,
    }


@contextmanager
def _answerer(run: Run, taken: Taken) -> Iterator[Callable[[RowPhotos], Result]]:
    if run.bare:
        ask = asker(run.settings, run.batch)
        yield lambda photos: ask_bare(ask, Prompt("", photos.turn.text, photos.jpegs))
    else:
        with scratch_desk(run.settings, taken) as desk:
            yield partial(_ask_agent, desk)


def _ask_agent(desk: Desk, photos: RowPhotos) -> Result:
    reply = desk.take(photos.turn)["reply"]
    dump = reply.model_dump(mode="json", exclude={"conversation"})
    return {"answer": reply.utterance, "warnings": reply.warnings, "reply": dump}
