"""`plantclinic gallery`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from ui.cli import options

if TYPE_CHECKING:
    from retrieval.photos.gallery import Gallery, Label

app = typer.Typer(help="Teach the clinic photos, and try it on others.", no_args_is_help=True)

FEW_PHOTOS = 10


@app.command()
def add(
    folder: Annotated[Path, Argument(help="It has a subfolder of photos for each label.")],
    labels: Annotated[
        Path | None,
        Option(help="Lines of `label: handbook-id`. Default: labels.yaml in the folder, if any."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Add labelled photos. Those already there are passed over; exits 2 if a file was bad."""
    gallery = _open_gallery()
    _say_if_unshipped(gallery)
    batch = gallery.add(folder, labels)
    for fault in batch.faults:
        typer.echo(f"plantclinic: skipped {fault}", err=True)
    changed = {photo.label for photo in batch.photos}
    touched = [label for label in gallery.labels() if label.name in changed]
    added, skipped = len(batch.photos), len(batch.faults)
    if as_json:
        counts = {"added": added, "duplicates": batch.duplicates, "skipped": batch.faults}
        print(json.dumps(counts | {"labels": [_described(label) for label in touched]}))
    else:
        _show_labels(f"{added} added, {batch.duplicates} already there, {skipped} skipped", touched)
    if few := [label.name for label in touched if label.shipped + label.added < FEW_PHOTOS]:
        typer.echo(f"Under {FEW_PHOTOS} photos, so often missed: {', '.join(few)}", err=True)
    if bare := [
        label.name for label in touched if not (label.meaning.entry or label.meaning.healthy)
    ]:
        typer.echo(f"No handbook entry (state one with --labels): {', '.join(bare)}", err=True)
    if skipped:
        raise typer.Exit(2)


@app.command()
def identify(
    photos: Annotated[list[Path], Argument(help="One or more photos.")],
    as_json: options.Json = False,
) -> None:
    """Name what each photo shows, or say that it is not one the gallery knows."""
    from retrieval.errors import InputError
    from retrieval.photos.prepare import prepare_photo
    from retrieval.photos.quality import find_flaw

    gallery = _open_gallery()
    results: list[dict[str, Any]] = []
    for path in photos:
        result: dict[str, Any] = {"photo": str(path), "known": False, "matches": []}
        results.append(result)
        try:
            jpeg = prepare_photo(path, name=str(path))
        except InputError as error:
            result |= {"error": str(error), "error_code": error.code}
            typer.echo(f"plantclinic: {error}", err=True)
            continue
        found = gallery.identify(jpeg)
        matches = [vars(m) | {"probability": round(m.probability, 4)} for m in found.matches]
        result |= {"known": found.known, "flaw": find_flaw(jpeg), "matches": matches}
        if not as_json:
            _show_result(result)
    if as_json:
        print(json.dumps(results))
    if any("error" in result for result in results):
        raise typer.Exit(2)


@app.command("list")
def list_labels(as_json: options.Json = False) -> None:
    """Show the labels, their handbook entries and how many photos each has."""
    gallery = _open_gallery()
    _say_if_unshipped(gallery)
    labels = gallery.labels()
    if as_json:
        print(json.dumps([_described(label) for label in labels]))
    else:
        _show_labels(f"Labels: {len(labels)}", labels)


@app.command()
def remove(label: str, as_json: options.Json = False) -> None:
    """Forget the photos that were added under a label."""
    count = _open_gallery().remove(label)
    print(json.dumps({"removed": count}) if as_json else f"{label}: {count} removed")


@app.command()
def fit(
    photos: Annotated[Path, Argument(help="The folder that holds plantdoc/ and seedlings/.")],
    out: Annotated[Path, Option(help="The file to write.")],
) -> None:
    """For maintainers: rebuild the shipped gallery, and print its cross-validated scores."""
    from agent import Settings
    from eval.training.gallery import cross_validate, train_gallery
    from retrieval.handbook.local import office_handbook
    from retrieval.photos.album import write_album
    from retrieval.photos.encoder import DEFAULT_IMAGE_ENCODER, ImageEncoder

    settings = Settings.load()
    is_default = settings.image_encoder == DEFAULT_IMAGE_ENCODER
    encoder = ImageEncoder(
        DEFAULT_IMAGE_ENCODER, settings.image_encoder_folder if is_default else None
    )
    album, faults = train_gallery(photos, office_handbook(settings.home, settings.cache), encoder)
    for fault in faults:
        typer.echo(f"Left out {fault}", err=True)
    write_album(out, album)
    print(json.dumps(cross_validate(album)))


def _open_gallery() -> "Gallery":
    from agent import Settings
    from retrieval.handbook.local import office_handbook
    from retrieval.photos.gallery import Gallery

    settings = Settings.load()
    book = office_handbook(settings.home, settings.cache)
    return Gallery(
        settings.home / "gallery", book, settings.image_encoder, settings.image_encoder_folder
    )


def _say_if_unshipped(gallery: "Gallery") -> None:
    if not gallery.has_shipped:
        note = "The shipped photos don't apply to this encoder: it knows only what you add."
        typer.echo(note, err=True)


def _described(label: "Label") -> dict[str, object]:
    counts = {"shipped": label.shipped, "added": label.added}
    return {"label": label.name, **label.meaning.model_dump(), **counts}


def _show_labels(title: str, labels: list["Label"]) -> None:
    from ui.cli.terminal import show_table

    rows = [
        (
            one.name,
            "(healthy)" if one.meaning.healthy else one.meaning.entry,
            one.meaning.plant,
            one.shipped,
            one.added,
        )
        for one in labels
    ]
    if rows:
        show_table(title, ["Label", "Entry", "Plant", "Shipped", "Added"], rows)
    else:
        print(title)


def _show_result(result: dict[str, Any]) -> None:
    verdict = result["matches"][0]["label"] if result["known"] else "not one I know"
    flaw = f" (the photo is {result['flaw']})" if result["flaw"] else ""
    print(f"{result['photo']}: {verdict}{flaw}")
    for match in result["matches"] if result["known"] else []:
        entry = "healthy" if match["healthy"] else match["entry"] or "no handbook entry"
        print(f"  {match['probability']:4.0%}  {match['label']} ({entry})")
