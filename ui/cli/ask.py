"""`plantclinic ask`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ui.cli import options
from ui.cli.endings import abrupt_ctrl_c


@options.grouped
def ask(
    engine: options.Engine,
    text: Annotated[str, Argument(help="What you see, or want to know.", show_default=False)] = "",
    photo: Annotated[list[Path] | None, Option(help="A photo. Repeat for more.")] = None,
    place: Annotated[str | None, Option(help="Your state or province.")] = None,
    date: Annotated[str | None, Option(help="The date, as 2025-07-02.")] = None,
    conversation: Annotated[str | None, Option(help="Continue, or name, a conversation.")] = None,
    answer_now: Annotated[bool, Option("--answer-now", help="Ask me no questions.")] = False,
    batch: Annotated[
        str | None, Option(metavar="FILE", help="JSON Lines of requests; - for standard input.")
    ] = None,
    json: options.Json = False,
    thorough: options.Thorough = False,
) -> None:
    """Ask about a plant."""
    from agent import Clinic, InputError
    from ui.cli.batch import as_turn, open_requests, run_batch
    from ui.cli.terminal import show_turn

    settings = engine.settings(thorough=thorough or None)
    shared = {"place": place, "date": date, "conversation": conversation, "answer_now": answer_now}
    turn = as_turn({"text": text, "photos": photo, **shared})
    if batch and (text or photo):
        raise InputError("--batch takes its text and photos from the file; give none beside it")
    if batch:
        with abrupt_ctrl_c(), open_requests(batch) as requests, Clinic(settings) as clinic:
            run_batch(clinic, requests, shared)
        return
    with abrupt_ctrl_c(), Clinic(settings) as clinic:
        if json:
            print(clinic.reply(turn).model_dump_json(ensure_ascii=True))
        else:
            show_turn(clinic.stream(turn), with_trail=settings.thorough)
