"""A camera's labelled frames, as a YOLO or YOLO-OBB data set."""

import tempfile
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist
from typing import IO, Any

import yaml
from django.conf import settings

from compliance.evidence.store import evidence_store
from compliance.teaching.models import Frame, Teaching
from compliance.teaching.selectors import lessons
from compliance.teaching.vocabulary import TOOLS, Answer

FORMATS = ("yolo", "yolo-obb")
WIRE_WIDTH, PIECE, CLAMP_SIDE = 4, 60, 24  # pixels
Point = tuple[float, float]


def exported(teaching: Teaching, rotated: bool) -> IO[bytes]:
    """In order of time. A wire goes out in short pieces, and a `clamp` box says that it is connected."""
    names = [tool.label for tool in TOOLS[teaching.check_name]] + ["clamp"] * (teaching.check_name == "grounding")
    file = tempfile.TemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR)  # noqa: SIM115
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("data.yaml", yaml.safe_dump({"train": "images/train", "val": "images/train", "names": names}))
        for number, frame in enumerate(lessons(teaching), 1):
            lines = (
                f"{names.index(label)} {_numbers(corners, frame, rotated)}\n" for label, corners in _outlines(frame)
            )
            archive.writestr(f"images/train/{number:05}.jpg", evidence_store().read(frame.picture_sha256))
            archive.writestr(f"labels/train/{number:05}.txt", "".join(lines))
    file.seek(0)
    return file


def _in_pixels(shape: dict[str, Any], frame: Frame) -> list[Point]:
    return [(x * frame.width, y * frame.height) for x, y in shape["points"]]


def _outlines(frame: Frame) -> Iterator[tuple[str, list[Point]]]:
    ends = []
    for shape in frame.shapes:
        points = _in_pixels(shape, frame)
        if shape["label"] == "wire":
            ends += [points[0], points[-1]]
            yield from (("wire", _around(*piece, WIRE_WIDTH)) for piece in _pieces(points))
        elif shape["width"]:
            yield shape["label"], _around(points[0], points[1], shape["width"] * frame.width)
        else:
            (left, top), (right, bottom) = points
            yield shape["label"], [(left, top), (right, top), (right, bottom), (left, bottom)]
    if frame.answer == Answer.GROUNDED and ends:
        earths = [_in_pixels(mark, frame)[0] for mark in frame.marks] or ends[:1]
        x, y = max(ends, key=lambda end: min(dist(end, earth) for earth in earths))
        yield "clamp", _around((x - CLAMP_SIDE / 2, y), (x + CLAMP_SIDE / 2, y), CLAMP_SIDE)


def _pieces(line: list[Point]) -> Iterator[tuple[Point, Point]]:
    for (x, y), (to_x, to_y) in pairwise(line):
        count = ceil(dist((x, y), (to_x, to_y)) / PIECE)
        yield from pairwise(
            (x + (to_x - x) * step / max(1, count), y + (to_y - y) * step / max(1, count)) for step in range(count + 1)
        )


def _around(start: Point, end: Point, width: float) -> list[Point]:
    scale = width / 2 / dist(start, end)
    across, down = (end[1] - start[1]) * scale, (start[0] - end[0]) * scale
    return [(x + side * across, y + side * down) for (x, y), side in ((start, -1), (start, 1), (end, 1), (end, -1))]


def _numbers(corners: list[Point], frame: Frame, rotated: bool) -> str:
    xs, ys = (
        [min(1, max(0, corner[axis] / size)) for corner in corners]
        for axis, size in enumerate((frame.width, frame.height))
    )
    upright = [(min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys)]
    return " ".join(
        f"{value:.6f}" for value in ([v for pair in zip(xs, ys, strict=True) for v in pair] if rotated else upright)
    )
