"""The photo step on a 12-megapixel JPEG, against one pass of the bare encoder.

The photo is made up, unless one is named: `python -m benchmarks.photo_step PHOTO`.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from agent import Settings
from benchmarks.measuring import is_quick, report
from retrieval.handbook.book import load_handbook
from retrieval.photos.encoder import ImageEncoder
from retrieval.photos.gallery import Gallery
from retrieval.photos.prepare import prepare_photo
from retrieval.photos.quality import find_flaw

ROUNDS = 1 if is_quick() else 15
SIZE = (4032, 3024)


def write_phone_photo(path: Path) -> None:
    """Held sideways, with enough grain to weigh what a phone's file does."""
    random = np.random.default_rng(0)
    shapes = Image.fromarray(random.integers(30, 220, (150, 200, 3), dtype=np.uint8)).resize(SIZE)
    grain = random.integers(0, 12, (SIZE[1], SIZE[0], 1), dtype=np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.asarray(shapes) + grain).save(path, quality=90, exif=exif)


def main(photo: Path, home: Path) -> None:
    settings = Settings.load()
    model = (settings.image_encoder, settings.image_encoder_folder)
    gallery = Gallery(home, load_handbook(cache=settings.cache), *model)
    encoder = ImageEncoder(*model)
    pixels = torch.rand(1, 3, encoder.side, encoder.side, device=encoder.model.device)

    def bare() -> None:
        with torch.inference_mode():
            encoder.model(pixel_values=pixels).last_hidden_state.cpu()

    def step() -> None:
        jpeg = prepare_photo(photo)
        find_flaw(jpeg)
        gallery.identify(jpeg)

    times: dict[str, list[float]] = {"bare": [], "step": []}
    for _ in range(1 + ROUNDS):  # in turns, so that both meet the same load
        for work in (bare, step):
            start = time.perf_counter()
            work()
            times[work.__name__].append(time.perf_counter() - start)
    bare_s, step_s = (statistics.median(seconds[1:]) for seconds in times.values())
    report(
        {"photo_step_against_bare_encoder": (step_s / bare_s, "<=", 3)},
        megabytes=round(photo.stat().st_size / 1e6, 1),
        threads=torch.get_num_threads(),
        bare_ms=round(1000 * bare_s),
        step_ms=round(1000 * step_s),
    )


if __name__ == "__main__":
    named = [Path(argument) for argument in sys.argv[1:] if argument != "--quick"]
    with tempfile.TemporaryDirectory() as folder:
        photo = named[0] if named else Path(folder) / "phone.jpg"
        if not named:
            write_phone_photo(photo)
        main(photo, Path(folder) / "gallery")
