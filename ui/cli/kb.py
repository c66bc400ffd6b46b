"""`plantclinic kb`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ui.cli import options

if TYPE_CHECKING:
    from agent import Settings

app = typer.Typer()

EMPTY = "The library is empty. Add to it with `plantclinic kb add`."


@app.command()
@options.grouped
def add(
    paths: Annotated[list[Path], Argument(help="Files, or folders of them.")],
    server: options.Server,
    publisher: Annotated[str | None, Option(help="For documents that name none.")] = None,
    state: Annotated[
        str | None, Option(help="The state that they are written for, where they name none.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Add PDF, HTML, Word, Markdown, text, CSV, Excel or JSON Lines files.

    What is already there is passed over, so a rerun resumes. With a model, figures and scans are
    described. Exits 2 if a file or a row was bad.
    """
    from agent.figures import figure_describer
    from agent.resources import load_library
    from retrieval.library.adding import Reading, add_files
    from ui.cli.terminal import show_note

    settings = server.settings()
    reading = Reading(
        publisher and _text(publisher), _state(state, "--state"), figure_describer(settings)
    )
    added = add_files(load_library(settings), paths, reading)
    for fault in added.skipped:
        show_note(f"plantclinic: skipped {fault}")
    if as_json:
        print(json.dumps(asdict(added)))
    else:
        counts = {
            "already there": added.duplicates,
            "old versions removed": added.replaced,
            "skipped": len(added.skipped),
            "files of other kinds passed over": added.passed_over,
        }
        print(f"Documents added: {added.documents:,} ({added.passages:,} passages)", end="")
        print("".join(f"; {what}: {count:,}" for what, count in counts.items() if count))
    if added.skipped:
        raise typer.Exit(2)


@app.command("list")
def list_(
    documents: Annotated[
        bool, Option("--documents", help="A row for each document, not for each file.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show the files that have been added."""
    from agent.resources import library_folder
    from retrieval.library.upkeep import list_documents, list_sources
    from ui.cli.terminal import show_table

    folder = library_folder(_settings())
    rows = list_documents(folder) if documents else [asdict(s) for s in list_sources(folder)]
    if as_json:
        print(json.dumps(rows))
    elif not rows:
        print(EMPTY)
    else:
        fields = ["source", "title", "documents", "passages"]
        fields = ["title", "url", "state", "date"] if documents else fields
        cells = [[row[field] for field in fields] for row in rows]
        show_table("The library", [field.capitalize() for field in fields], cells)
        if partial := [str(row["source"]) for row in rows if row.get("complete") is False]:
            show_table(
                "Only in part (add again to finish, or to see why)", ["Source"], [*zip(partial)]
            )


@app.command()
def remove(
    targets: Annotated[
        list[str] | None,
        Argument(help="Files or folders that were added, or a document's URL or title."),
    ] = None,
    everything: Annotated[bool, Option("--all", help="Empty the library.")] = False,
    as_json: options.Json = False,
) -> None:
    """Take documents out of the library. Your own files are not touched."""
    from agent.resources import library_folder
    from retrieval.errors import InputError
    from retrieval.library import upkeep

    if bool(targets) == everything:
        raise InputError("name what to remove, or give --all")
    removed = upkeep.remove(library_folder(_settings()), [*map(_text, targets or [])] or None)
    print(json.dumps({"removed": removed}) if as_json else f"Documents removed: {removed:,}")
    if targets and not removed and not as_json:
        print("Its text stays, because another file holds a copy. See `plantclinic kb list`.")


@app.command()
def search(
    query: Annotated[str, Argument(help="A question, a description or a few words.")],
    count: Annotated[int, Option("-k", min=1, max=100, help="The most results to show.")] = 5,
    documents_only: Annotated[
        bool, Option("--documents-only", help="Leave out the handbook's entries.")
    ] = False,
    place: Annotated[str | None, Option(help="Prefer documents written for this state.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show the best passage of each of the best documents."""
    from agent.lookup import Lookup
    from ui.cli.terminal import show_note, show_results

    lookup = Lookup(_settings())
    results = lookup.search(
        _text(query), count, _state(place, "--place"), handbook=not documents_only
    )
    if as_json:
        print(json.dumps([asdict(result) for result in results]))
    else:
        show_results(results)
    if not results:
        show_note(EMPTY if lookup.library.is_empty() else "Nothing matches.")


@app.command()
def rebuild() -> None:
    """Make the indexes anew from the stored passages, as after a change of encoder."""
    from agent.resources import library_folder
    from retrieval.encoders import load_encoder
    from retrieval.library import upkeep

    settings = _settings()
    encoder = load_encoder(settings.encoder, settings.encoder_folder)
    print(f"Passages indexed: {upkeep.rebuild(library_folder(settings), encoder):,}")


def _settings() -> "Settings":
    from agent import Settings

    return Settings.load()


def _text(argument: str) -> str:
    """A shell may pass bytes that are no text."""
    return argument.encode(errors="replace").decode()


def _state(text: str | None, flag: str) -> str | None:
    from retrieval.errors import InputError
    from retrieval.places import find_place

    if text is None:
        return None
    if not (place := find_place(text)):
        raise InputError(f"{flag}: {text!r} names no US state or Canadian province")
    return place.name
