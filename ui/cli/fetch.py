"""`plantclinic data fetch`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ui.cli import options

app = typer.Typer()


@app.command()
def fetch(
    out: Annotated[
        Path | None, Option(help="Where to keep it. Default: data/MIRAGE in the home folder.")
    ] = None,
    config: Annotated[
        list[str] | None,
        Option(
            help="MMST_Standard, MMST_Contextual, MMMT_Direct or MMMT_Decomp; repeatable. "
            "Default: the three that `eval reproduce` uses."
        ),
    ] = None,
    split: Annotated[
        list[str] | None, Option(help="test (the default), dev or train; repeatable.")
    ] = None,
    source: Annotated[
        str | None, Option(help="Another Hub repository, or a folder with a copy of one.")
    ] = None,
    revision: Annotated[str | None, Option(help="A commit of the repository.")] = None,
    kb: Annotated[
        bool, Option("--kb", help="Fetch MMST's training answers, and add them to the library.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Download the MIRAGE benchmark from Hugging Face. The same command resumes."""
    from agent import InputError, Settings
    from eval.datasets import fetch as mirage
    from ui.cli.terminal import show_table

    settings = Settings.load()
    root = out or mirage.default_folder(settings.home)
    known = {name.lower(): name for name in mirage.CONFIGURATIONS}
    if unknown := [name for name in config or [] if name.lower() not in known]:
        raise InputError(f"--config {unknown[0]}: not one of {', '.join(known.values())}")
    if unknown := [name for name in split or [] if name not in mirage.SPLITS.values()]:
        raise InputError(f"--split {unknown[0]}: not test, dev or train")
    usual = [mirage.STANDARD] if split == ["train"] else list(mirage.SCORED)
    wanted = [(known[c.lower()], s) for c in config or usual for s in split or ["test"]]
    training = (mirage.STANDARD, "train")
    if kb:
        wanted = [*wanted, training] if config or split else [training]
    wanted = list(dict.fromkeys(wanted))
    record = mirage.fetch(root, wanted, source, revision)
    typer.echo(record.terms, err=True)
    parts = [record.parts["/".join(part)] for part in wanted]
    result: dict[str, Any] = record.model_dump(include={"source", "revision", "licence"})
    result["parts"] = [
        part.model_dump(exclude={"sizes"}) | {"folder": str(part.folder(root))} for part in parts
    ]
    if kb:
        from eval.benchmarks.mmst_library import add_training_answers

        shards = record.parts["/".join(training)].files(root)
        result["library_answers"] = add_training_answers(settings, shards, record.licence)
    if as_json:
        print(json.dumps(result))
        return
    rows = [(f"{part.configuration}/{part.split}", part.rows) for part in parts]
    show_table("MIRAGE", ["Folder", "Rows"], rows)
    print(f"In {root}")
    if kb:
        print(f"The library has {result['library_answers']} of the training answers.")
