"""Between the frames that compliance keeps and the marked pictures that detection learns from."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from compliance.evidence.store import evidence_store
from compliance.teaching.models import Frame
from compliance.teaching.vocabulary import TITLES, Answer
from detection.illustration import jpeg
from detection.marks import Marks
from detection.shapes import ARMS, Marked, Shape, labelled, simplified
from detection.wiring import with_ends
from workers.teaching.eyes import marks_from, stored_picture

QUALITY = 95  # a wire may be one pixel wide
MOST_CORNERS = 200


def described(shapes: Iterable[Shape], pixels: np.ndarray) -> list[dict[str, Any]]:
    size = np.array(pixels.shape[1::-1])

    def points(shape: Shape) -> np.ndarray:
        if shape.label == "wire":
            return simplified(shape.points, 1.5)[:MOST_CORNERS].clip(0, size)
        return shape.points.clip(-size / 2, size * 1.5) if shape.label in ARMS else shape.points.clip(0, size)

    return [
        {
            "label": one.label,
            "points": (points(one) / size).round(5).tolist(),
            "width": round(float(one.width / size[0]), 5) * (one.label in ARMS),
        }
        for one in labelled(shapes, *TITLES)
    ]


def kept(pixels: np.ndarray, content: bytes | None = None) -> dict[str, Any]:
    sha256 = evidence_store().put(content or jpeg(pixels, QUALITY))
    evidence = [{"role": "frame", "sha256": sha256, "media_type": "image/jpeg"}]
    return {"width": pixels.shape[1], "height": len(pixels), "evidence": evidence}


def answer_for(shapes: Sequence[Shape], grounded: bool | None) -> str:
    if grounded is None or not labelled(shapes, "truck"):
        return Answer.NO_TRUCK.value
    return (Answer.GROUNDED if grounded else Answer.LOOSE if labelled(shapes, "wire") else Answer.MISSING).value


def marked(frame: Frame) -> Marked:
    pixels = stored_picture(frame.picture_sha256)
    shapes = [
        Shape(one["label"], np.multiply(one["points"], (frame.width, frame.height)), one["width"] * frame.width)
        for one in frame.shapes
    ]
    if not frame.answer:
        return Marked(pixels, shapes)
    grounded = None if frame.answer == Answer.NO_TRUCK else frame.answer == Answer.GROUNDED
    return Marked(
        pixels, with_ends(shapes, bool(grounded), Marks(**marks_from(frame.marks)).earths_in(pixels)), grounded=grounded
    )
