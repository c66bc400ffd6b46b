"""`plantclinic handbook`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Work on the handbook.", no_args_is_help=True)


@app.command()
def check(
    folder: Annotated[
        Path | None,
        typer.Argument(help="A whole handbook. Default: the installed one and your own."),
    ] = None,
) -> None:
    """Validate the entries, and count them."""
    from agent import Settings
    from retrieval.handbook.book import load_handbook
    from retrieval.handbook.local import merged, read_local
    from retrieval.handbook.schema import Entry
    from retrieval.handbook.validate import find_faults
    from ui.cli.terminal import show_table

    settings = Settings.load()
    base = load_handbook(folder) if folder else load_handbook(cache=settings.cache)
    own = None if folder else read_local(settings.home)
    book = merged(base, own) if own else base
    if faults := find_faults(book):
        typer.echo("\n".join(faults), err=True)
        raise typer.Exit(2)
    kinds: dict[str, Mapping[str, Entry]] = {
        "causes": book.causes,
        "plants": book.plants,
        "guides": book.guides,
    }
    rows = [
        (kind, len(entries), sum(entry.source is not None for entry in entries.values()))
        for kind, entries in kinds.items()
    ]
    show_table("No faults", ["", "Entries", "With a source"], rows)
    if own:
        shipped = {*base.causes, *base.plants, *base.guides, *base.slots}
        for id in (*own.causes, *own.plants, *own.guides, *own.slots):
            typer.echo(f"Yours, {'in place of the shipped one' if id in shipped else 'new'}: {id}")


@app.command()
def show(id: Annotated[str, typer.Argument(help="Such as early-blight.")]) -> None:
    """Print a shipped entry as YAML, to start one of your own from."""
    import yaml
    from rapidfuzz.process import extract

    from agent import Settings
    from retrieval.errors import InputError
    from retrieval.handbook.book import load_handbook

    book = load_handbook(cache=Settings.load().cache)
    entries = {**book.causes, **book.plants, **book.guides}
    if id not in entries:
        near = ", ".join(match for match, *_ in extract(id[:100].lower(), list(entries), limit=3))
        raise InputError(f"the handbook has no entry {id}; the nearest are {near}")
    entry = entries[id].model_dump(mode="json", exclude_defaults=True)
    typer.echo(yaml.safe_dump([entry], sort_keys=False, allow_unicode=True, width=100), nl=False)
