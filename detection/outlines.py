"""Turns the boxes of other tools' labels and models into arms and wires."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from detection.shapes import ARMS, Shape, along, box_around, distance_to_nearest, labelled, simplified

JOINED_WITHIN = 12  # pixels between the ends of two pieces of one wire
WAYS = np.array([[[0, 0], [1, 1]], [[0, 1], [1, 0]]])  # a box's diagonals


@dataclass(frozen=True)
class Outline:
    label: str
    corners: np.ndarray
    rotated: bool  # or else an upright box, which does not say how the thing lies in it
    score: float = 1


def shapes_from(outlines: Sequence[Outline], pixels: np.ndarray, joined_above: float = 0) -> list[Shape]:
    shapes = [_shape(outline, pixels) for outline in outlines]
    wires = _joined([wire for wire in labelled(shapes, "wire") if wire.score >= joined_above])
    others = [shape for shape in shapes if shape.label not in ("wire", *ARMS)]
    return [*others, *wires, *(_pivot_first(arm, shapes) for arm in labelled(shapes, *ARMS))]


def _shape(outline: Outline, pixels: np.ndarray) -> Shape:
    box = box_around(outline.corners)
    if outline.label in ("clamp", "loose_end"):
        return Shape(outline.label, box.reshape(2, 2).mean(0, keepdims=True), score=outline.score)
    if outline.label not in ("wire", *ARMS):
        return Shape.of_box(outline.label, box, outline.score)
    if outline.label == "wire" and (not outline.rotated or len(outline.corners) > 4):
        return Shape("wire", _line_in(box, pixels), score=outline.score)
    centre, sides, turn = cv2.minAreaRect(outline.corners.astype(np.float32))
    turn = np.radians(turn + 90 * (sides[1] > sides[0]))
    half = np.array([np.cos(turn), np.sin(turn)]) * max(sides) / 2
    return Shape(outline.label, np.array([centre - half, centre + half]), max(1, min(sides)), outline.score)


def _line_in(box: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Of the curves that would fill this box, the one along which the picture most looks like a thin line."""
    size = np.array(pixels.shape[1::-1])
    low, high = (box[:2] - 6).clip(0, size - 1).astype(int), (box[2:] + 7).clip(1, size).astype(int)
    patch = np.ascontiguousarray(pixels[low[1] : max(high[1], low[1] + 1), low[0] : max(high[0], low[0] + 1)])
    ridge = cv2.dilate(cv2.absdiff(patch, cv2.medianBlur(patch, 13)).max(2).clip(0, 40), np.ones((3, 3)))
    inset, share = ((box[2:] - box[:2]) / 2).clip(max=2), np.linspace(0, 1, 24)[:, None]
    bow = 4 * share * (1 - share)
    curves = [a + share * (b - a) + bow * (0, sag) for a, b in WAYS for sag in (0, 0.08, 0.16, 0.25, -0.12, -0.25)]
    curves += [
        np.c_[share, start + share * (end - start) + bow * (1 - (start + end) / 2) * 0.97]
        for start, end in ((0, 0), (0, 0.3), (0.3, 0), (0, 0.6), (0.6, 0))
    ]
    lines = [box[:2] + inset + curve.clip(0, 1) * (box[2:] - box[:2] - 2 * inset) for curve in curves]

    def strength(line: np.ndarray) -> float:
        x, y = (along(line, 2) - low).clip(0, np.array(ridge.shape[::-1]) - 1).astype(int).T
        return float(ridge[y, x].mean())

    return simplified(max(lines, key=strength), 1)


def _joined(wires: list[Shape]) -> list[Shape]:
    """Joins the two nearest ends, again and again."""
    while len(wires) > 1:
        ends = np.array([wire.points[[0, -1]] for wire in wires]).reshape(-1, 2)
        gaps, owners = np.linalg.norm(ends[:, None] - ends, axis=2), np.arange(len(ends)) // 2
        gaps[owners[:, None] == owners] = np.inf
        a, b = divmod(int(gaps.argmin()), len(ends))
        if gaps[a, b] > JOINED_WITHIN:
            break
        first, second = wires[a // 2], wires[b // 2]
        line = np.vstack([first.points[:: 1 if a % 2 else -1], second.points[:: -1 if b % 2 else 1]])
        whole = Shape("wire", simplified(line, 0.7), score=(first.score + second.score) / 2)
        wires = [whole, *(wire for wire in wires if wire not in (first, second))]
    return wires


def _pivot_first(arm: Shape, shapes: list[Shape]) -> Shape:
    """The elbow is where the two arms meet. An arm on its own is taken to rise from its pivot."""
    partners = labelled(shapes, *set(ARMS) - {arm.label})
    if partners:
        gaps = [distance_to_nearest(arm.points, one.points) / one.score for one in partners]
        backwards = np.min(gaps, 0).argmin() == (0 if arm.label == "lower_arm" else 1)
    else:
        backwards = arm.points[0, 1] < arm.points[1, 1]
    return replace(arm, points=arm.points[::-1]) if backwards else arm
