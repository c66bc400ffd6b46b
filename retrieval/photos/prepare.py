"""Turn whatever a phone saved into a small, upright JPEG with no metadata."""

import io
import struct
import warnings
from contextlib import suppress
from pathlib import Path

import pi_heif
from PIL import ExifTags, Image, ImageCms

from retrieval.errors import InputError

MAX_BYTES = 100_000_000
MAX_PIXELS = 250_000_000  # a 200-megapixel phone fits
LONGEST_SIDE = 1280
MAX_PREPARED_BYTES = 1_100_000  # under 1.5 MB even in base64
QUALITIES = (88, 70, 40)
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF")
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
DECODING_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    TypeError,
    struct.error,
)

pi_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
# What Pillow would warn of is either refused in one line, or metadata that is dropped anyway.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def prepare_photo(photo: Path | bytes, name: str | None = None) -> bytes:
    """`name` is what a refusal calls the photo, where its file name would not be enough."""
    name = name or ("photo" if isinstance(photo, bytes) else photo.name)
    try:
        if isinstance(photo, Path) and not photo.is_file():
            raise InputError(f"{photo}: no such photo", "photo_missing")
        if (len(photo) if isinstance(photo, bytes) else photo.stat().st_size) > MAX_BYTES:
            raise _too_large(name)
        source = io.BytesIO(photo) if isinstance(photo, bytes) else photo
        with Image.open(source, formats=FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise _too_large(name)
            image = _as_rgb(shrink(opened, LONGEST_SIDE), opened.info.get("icc_profile"))
            turn = _turn_of(opened)
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except DECODING_ERRORS as error:
        cause = getattr(error, "strerror", None) or "damaged, or not a photo"
        raise InputError(f"{name}: {cause}", "photo_unreadable") from error
    return _as_jpeg(image if turn is None else image.transpose(turn))


def shrink(image: Image.Image, longest: int) -> Image.Image:
    """A JPEG that is not loaded yet is decoded at a fraction of its size, which is far quicker."""
    image.draft(None, _within(image.size, longest))
    image.load()
    if image.mode.startswith("I"):  # 16-bit gray, which a plain conversion would clip to white
        image = image.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
    elif image.mode in ("1", "P", "PA") or "transparency" in image.info:  # these can't be averaged
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.resize(_within(image.size, longest), Image.Resampling.HAMMING, reducing_gap=2)


def _within(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _too_large(name: str) -> InputError:
    limits = f"{MAX_BYTES // 10**6} MB and {MAX_PIXELS // 10**6} megapixels"
    return InputError(f"{name}: too large; a photo may have {limits}", "photo_too_large")


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """Damaged metadata is no reason to refuse a sound picture."""
    with suppress(*DECODING_ERRORS):
        return UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _as_rgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode == "CMYK" and profile:  # without its profile, print colors come out garish
        with suppress(OSError, ImageCms.PyCMSError):
            inks, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")


def _as_jpeg(image: Image.Image) -> bytes:
    image.info.clear()
    for quality in QUALITIES:
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=quality)
        if buffer.tell() <= MAX_PREPARED_BYTES:
            break
    return buffer.getvalue()
