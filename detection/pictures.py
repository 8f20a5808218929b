"""Reads a picture as a person would see it: upright, in 8-bit RGB."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, UnidentifiedImageError

from detection.errors import BadInput, gettext_noop

pillow_heif.register_heif_opener()
_open_image = Image.open  # taken before ultralytics replaces it with one that tries to install packages

# Named, so that no upload reaches a decoder that runs another program, such as EPS.
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "BMP", "TIFF")
SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif", ".bmp", ".tif", ".tiff"}
UPRIGHT = dict(
    enumerate(
        ["FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90"], 2
    )
)
NEAR_ENOUGH = 1.03  # to a wanted size, for resampling to cost more than it gives
MOST_PIXELS = 210_000_000
Image.MAX_IMAGE_PIXELS = None  # MOST_PIXELS applies instead; Pillow's own limit refuses a 200-megapixel phone.


class NotAPicture(BadInput):
    pass


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray
    taken_at: datetime | None  # naive when the camera wrote no offset
    media_type: str


def read_picture(path: Path, *, longest_edge: int | None = None) -> Picture:
    try:
        with _open_image(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise BadInput(f"{image.width} × {image.height} is over the limit of {MOST_PIXELS // 10**6} megapixels")
            if _holds_several(image, path):
                raise BadInput(gettext_noop("it holds a series of pictures; save it as MP4, or as single pictures"))
            taken_at, media_type = _taken_at(image), Image.MIME[str(image.format).replace("MPO", "JPEG")]
            if longest_edge:  # a JPEG can be decoded at a half, a quarter or an eighth
                image.draft(None, (max(1, image.width * longest_edge // max(image.size)), 1))
            image.load()
            # Not exif_transpose: it also rewrites the tags, and fails on those that cameras mistype.
            turn = UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            rgb = _as_rgb(image)
            if longest_edge and max(rgb.size) >= 2 * longest_edge:
                rgb = rgb.reduce(max(rgb.size) // longest_edge)
            if longest_edge and max(rgb.size) > longest_edge * NEAR_ENOUGH:
                rgb.thumbnail((longest_edge, longest_edge))
            return Picture(
                np.asarray(rgb if turn is None else rgb.transpose(Image.Transpose[turn])), taken_at, media_type
            )
    except UnidentifiedImageError:
        raise NotAPicture("the file is empty" if path.stat().st_size == 0 else "not a picture") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or gettext_noop("the picture is cut short or damaged")
        raise BadInput(cause) from None


def _holds_several(image: Image.Image, path: Path) -> bool:
    if image.format == "JPEG":  # a phone may append a gain map or a depth map; a raw MJPEG stream goes on and on
        with path.open("rb") as file:
            return file.read(2**23).count(b"\xff\xd9\xff\xd8") > 4
    return image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False)


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow clips 16-bit grey instead of scaling it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image if image.mode == "RGB" else image.convert("RGB")


def _taken_at(image: Image.Image) -> datetime | None:
    exif = image.getexif().get_ifd(ExifTags.IFD.Exif)
    moment = str(exif.get(ExifTags.Base.DateTimeOriginal, "")).strip("\0 ").replace(":", "-", 2)
    offset = re.match(r"[+-]\d\d:\d\d", str(exif.get(ExifTags.Base.OffsetTimeOriginal, "")))
    try:
        return datetime.fromisoformat(moment + (offset[0] if offset else ""))
    except ValueError:
        return None
