"""`plantclinic data curate` and `data make-mmmt`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from ui.cli import options, runs

if TYPE_CHECKING:
    from agent import Settings
    from eval.datasets.asking import Asker
    from eval.datasets.curation.model_steps import Labelling

app = typer.Typer()

Out = Annotated[Path, Option(help="The folder to write. The same command resumes it.")]
Photos = Annotated[Path | None, Option(help="The photos' folder. Default: beside the archive.")]
Seed = Annotated[int, Option(min=0, max=2**31 - 1, help="For the model and for the split.")]


@dataclass
class Online:
    """What reaches beyond the model server, and so happens only when asked."""

    lookup_names: Annotated[
        bool, Option("--lookup-names", help="Also collect synonyms from GBIF and iNaturalist.")
    ] = False
    gbif_url: Annotated[str, Option(help="Where GBIF's API is.")] = "https://api.gbif.org"
    inaturalist_url: Annotated[str, Option(help="Where iNaturalist's API is.")] = (
        "https://api.inaturalist.org"
    )
    check_links: Annotated[
        bool, Option("--check-links", help="Visit each link, and drop answers with a dead one.")
    ] = False
    private_links: Annotated[
        bool, Option("--private-links", help="Check links into your own network too.")
    ] = False


@app.command()
@options.grouped
def curate(
    archives: Annotated[list[Path], Argument(help="Threads, as JSON Lines, JSON, CSV or Excel.")],
    out: Out,
    server: options.Server,
    online: Online,
    clean_only: Annotated[
        bool, Option("--clean-only", help="Stop after cleaning, which needs no model server.")
    ] = False,
    photos: Photos = None,
    seed: Seed = 0,
    workers: options.Workers = 8,
    max_failed: runs.MaxFailed = runs.MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Turn an archive of consultations into MMST files, without personal details."""
    from eval.benchmarks.photo_files import photo_folders
    from eval.datasets.curation import pipeline
    from retrieval.errors import InputError
    from retrieval.handbook.book import load_handbook

    if clean_only and (online.lookup_names or online.check_links):
        raise InputError("--clean-only stops before --lookup-names and --check-links; drop one")
    settings = server.settings()
    ask = None if clean_only else _asker(settings, seed, ", or --clean-only")
    folders = [folder for path in archives for folder in photo_folders(path, photos, "photos")]
    with _labelling(settings, ask, workers, online) as labelling:
        book = load_handbook(cache=settings.cache)
        summary = pipeline.curate(archives, folders, out, book, labelling)
    _report(summary, f"Kept {summary['kept']:,} of {summary['read']:,} threads", out, as_json)
    _exit_on_failures(summary, summary["kept"], out, max_failed)


@app.command("make-mmmt")
@options.grouped
def make_mmmt(
    source: Annotated[Path, Argument(help="The folder that `data curate` wrote, or an archive.")],
    out: Out,
    server: options.Server,
    photos: Photos = None,
    seed: Seed = 0,
    workers: options.Workers = 8,
    max_failed: runs.MaxFailed = runs.MAX_FAILED,
    as_json: options.Json = False,
) -> None:
    """Turn threads with follow-ups into clarify-or-respond tasks."""
    from eval.benchmarks.photo_files import photo_folders
    from eval.datasets.mmmt_tasks.pipeline import make_tasks
    from retrieval.handbook.book import load_handbook

    settings = server.settings()
    ask, folders = _asker(settings, seed), photo_folders(source, photos, "photos")
    summary = make_tasks(source, folders, out, load_handbook(cache=settings.cache), ask, workers)
    _report(
        summary,
        f"Made {summary['tasks']:,} tasks of {summary['dialogues']:,} threads",
        out,
        as_json,
    )
    _exit_on_failures(summary, summary["tasks"], out, max_failed)


def _asker(settings: "Settings", seed: int, otherwise: str = "") -> "Asker":
    from eval.datasets.asking import Asker
    from retrieval.errors import InputError

    if not (settings.base_url and settings.model):
        raise InputError(f"labelling needs a model: give --base-url and --model{otherwise}")
    return Asker(runs.patient(settings), seed)


@contextmanager
def _labelling(
    settings: "Settings", ask: "Asker | None", workers: int, online: Online
) -> Iterator["Labelling | None"]:
    from agent.resources import library_folder
    from eval.datasets.curation import taxa, web
    from eval.datasets.curation.model_steps import Labelling
    from retrieval.library.upkeep import text_at

    if ask is None:
        yield None
        return
    with web.new_client() as client:
        # iNaturalist first: it knows common names, and gives GBIF the scientific one.
        urls = {"iNaturalist": online.inaturalist_url, "GBIF": online.gbif_url}
        registries = [
            taxa.Registry(web.PacedService(name, url, client, taxa.INTERVALS[name]), settings.cache)
            for name, url in urls.items()
            if online.lookup_names
        ]
        status = partial(web.link_status, client=client, allow_private=online.private_links)
        page_at = partial(text_at, library_folder(settings))
        yield Labelling(ask, workers, page_at, registries, status if online.check_links else None)


def _report(summary: dict[str, Any], headline: str, out: Path, as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
    else:
        print(f"{headline}, in {out}" + (" (model-labelled)" if "labels" in summary else ""))
        for heading in ("dropped", "categories", "decisions", "splits", "links", "photos"):
            if any(summary.get(heading, {}).values()):
                print(f"\n{heading.capitalize()}")
                for name, count in summary[heading].items():
                    print(f"{count:>9,}  {name}")


def _exit_on_failures(summary: dict[str, Any], done: int, out: Path, max_failed: float) -> None:
    faults = {
        "failed": f"rows failed and were left out; the results under {out / 'steps'} say why",
        "failed_lookups": "look-ups of names failed or were put off",
    }
    for key, what in faults.items():
        if summary.get(key):
            typer.echo(f"{summary[key]} {what}. The same command tries them again.", err=True)
    if summary["failed"] > max_failed * (done + summary["failed"]) or summary.get("failed_lookups"):
        raise typer.Exit(1)
