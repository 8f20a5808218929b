from datetime import datetime

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from detection import pictures
from detection.errors import BadInput
from detection.pictures import read_picture

RAMP = np.dstack([*np.mgrid[40:200:48j, 20:220:64j], np.full((48, 64), 90)]).astype(np.uint8)
IMAGE = Image.fromarray(RAMP)


def exif(**tags):
    data = Image.Exif()
    for name, value in tags.items():
        (data if name == "Orientation" else data.get_ifd(ExifTags.IFD.Exif))[ExifTags.Base[name]] = value
    return data


def motion_photo(path):
    IMAGE.save(path, "JPEG")
    path.write_bytes(path.read_bytes() + b"\0\0\0\x18ftypmp42" + bytes(500))


SAVED_AS = {
    "sideways": lambda path: IMAGE.rotate(90, expand=True).save(path, "JPEG", exif=exif(Orientation=6)),
    "mirrored": lambda path: IMAGE.transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(
        path, "JPEG", exif=exif(Orientation=2)
    ),
    "heic": lambda path: IMAGE.save(path, "HEIF", quality=95),
    "cmyk": lambda path: IMAGE.convert("CMYK").save(path, "JPEG"),
    "alpha": lambda path: IMAGE.convert("RGBA").save(path, "PNG"),
    "webp": lambda path: IMAGE.save(path, "WEBP"),
    "two pictures in one": lambda path: IMAGE.save(path, "MPO", save_all=True, append_images=[IMAGE.rotate(180)]),
    "motion photo": motion_photo,
}


@pytest.mark.parametrize("kind", SAVED_AS)
def test_each_way_of_saving_gives_the_same_pixels(tmp_path, kind):
    SAVED_AS[kind](path := tmp_path / "装卸区 3号.JPG")
    assert np.abs(read_picture(path).pixels.astype(int) - RAMP).mean() < 3


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "HEIF"])
def test_every_orientation_is_shown_as_a_viewer_shows_it(tmp_path, orientation, kind):
    IMAGE.save(path := tmp_path / "a", kind, exif=exif(Orientation=orientation).tobytes())
    assert np.array_equal(read_picture(path).pixels, ImageOps.exif_transpose(Image.open(path)))


def test_a_series_is_not_judged_by_its_first_picture(tmp_path):
    IMAGE.save(stream := tmp_path / "a.mjpeg", "JPEG")
    stream.write_bytes(stream.read_bytes() * 50)
    IMAGE.save(pages := tmp_path / "a.tif", save_all=True, append_images=[IMAGE])
    for path in (stream, pages):
        with pytest.raises(BadInput, match="series"):
            read_picture(path)


def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path):
    Image.fromarray(RAMP[..., 0].astype(np.uint16) * 257).save(path := tmp_path / "thermal.png")
    assert (read_picture(path).pixels == RAMP[..., :1]).all()


@pytest.mark.parametrize(
    ("tags", "moment"),
    [
        ({"DateTimeOriginal": "2026:03:04 14:05:06", "OffsetTimeOriginal": "+05:30"}, "2026-03-04T14:05:06+05:30"),
        ({"DateTimeOriginal": "2026:03:04 14:05:06"}, "2026-03-04T14:05:06"),
        ({"DateTimeOriginal": "0000:00:00 00:00:00"}, None),
    ],
)
def test_when_it_was_taken(tmp_path, tags, moment):
    IMAGE.save(path := tmp_path / "a.jpg", exif=exif(**tags))
    assert read_picture(path).taken_at == (moment and datetime.fromisoformat(moment))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_picture_cut_short_is_refused(tmp_path, kind):
    IMAGE.save(path := tmp_path / "a", kind)
    path.write_bytes(path.read_bytes()[: -path.stat().st_size // 4])
    with pytest.raises(BadInput):
        read_picture(path)


def test_too_many_pixels_are_refused_before_decoding(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
    IMAGE.save(path := tmp_path / "a.png")
    with pytest.raises(BadInput, match="64 × 48 is over the limit"):
        read_picture(path)
