"""Is all in place that the embedded engine needs?"""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from agent.clinic import Clinic
from agent.llm.doctor.checks import Finding, Findings, failed, ok, skipped, warning
from agent.settings import Settings
from retrieval.encoders import load_encoder
from retrieval.errors import ClinicError
from retrieval.photos.encoder import ImageEncoder

LEAST_FREE_BYTES = 500_000_000


def examine(settings: Settings, with_image: bool) -> Findings:
    findings = {
        "home": _folder(settings.home, "PLANTCLINIC_HOME"),
        "cache": _folder(settings.cache, "PLANTCLINIC_CACHE"),
        "text encoder": _tried(_text_encoder, settings),
    }
    for name, check in {"stored data": _stored_data, "turn": _turn}.items():
        sound = all(finding.status != "failed" for finding in findings.values())
        findings[name] = _tried(check, settings) if sound else skipped("not reached")
    seeing = _tried(_image_encoder, settings) if with_image else skipped("--text-only")
    return findings | {"image encoder": seeing}


def _tried(check: Callable[[Settings], str], settings: Settings) -> Finding:
    try:
        return ok(check(settings))
    except ClinicError as error:
        cause, _, cure = str(error).partition("; ")  # as our messages are built
        return failed(cause, cure[:1].upper() + cure[1:] + "." if cure else "Mend or remove it.")


def _folder(path: Path, variable: str) -> Finding:
    cure = f"Set {variable} to a writable folder with room."
    try:
        path.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path, buffering=0) as file:
            file.write(b"test")
        free = shutil.disk_usage(path).free
    except OSError as error:
        return failed(f"{path}: {error.strerror}", cure)
    found = f"{path}, {free / 1e9:.1f} GB free"
    return ok(found) if free >= LEAST_FREE_BYTES else warning(found, cure)


def _text_encoder(settings: Settings) -> str:
    encoder = load_encoder(settings.encoder, settings.encoder_folder)
    return f"{encoder.name}, {encoder.encode(['yellow leaves']).shape[1]} dimensions"


def _stored_data(settings: Settings) -> str:
    with Clinic(settings) as clinic:
        clinic.warm_up()
    return "the handbook, its indexes, the weights and the conversations open"


def _turn(settings: Settings) -> str:
    """In a home of its own, so that no conversation is left behind."""
    with tempfile.TemporaryDirectory() as home:
        scratch = settings.model_copy(update={"home": Path(home), "database_url": None})
        with Clinic(scratch) as clinic:
            reply = clinic.reply("My tomato's lower leaves have brown spots with rings.")
    return f"answered, with {len(reply.candidates)} candidate causes"


def _image_encoder(settings: Settings) -> str:
    encoder = ImageEncoder(settings.image_encoder, settings.image_encoder_folder)
    return f"{settings.image_encoder}, {len(encoder.signature)} dimensions"
