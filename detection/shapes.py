"""What is marked on a picture, by a person or a model: boxes, arms, wires and points."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

ARMS = ("lower_arm", "upper_arm")
WIRE_POINTS = ("clamp", "loose_end", "earth")


@dataclass(frozen=True, eq=False)
class Shape:
    """A box is two opposite corners; an arm is its pivot and tip, with a width; a wire is a polyline."""

    label: str
    points: np.ndarray
    width: float = 0
    score: float = 1

    @classmethod
    def of_box(cls, label: str, box: np.ndarray, score: float = 1) -> "Shape":
        return cls(label, np.reshape(box, (2, 2)), score=score)

    @property
    def length(self) -> float:
        return float(np.linalg.norm(np.diff(self.points, axis=0), axis=1).sum())

    @property
    def corners(self) -> np.ndarray:
        """Of an arm's rotated box, starting with the two at its pivot."""
        pivot, tip = self.points
        across = (tip - pivot)[::-1] * (1, -1) * self.width / 2 / max(self.length, 1e-6)
        return np.array([pivot - across, pivot + across, tip + across, tip - across])

    @property
    def box(self) -> np.ndarray:
        return box_around(self.corners if self.label in ARMS else self.points)

    def moved(self, matrix: np.ndarray) -> "Shape":
        """By an affine matrix that keeps proportions."""
        scale = abs(np.linalg.det(matrix[:, :2])) ** 0.5
        return replace(self, points=self.points @ matrix[:, :2].T + matrix[:, 2], width=float(self.width * scale))

    def scaled(self, factor: float, then_by: np.ndarray | tuple[float, float] = (0, 0)) -> "Shape":
        return replace(self, points=self.points * factor + then_by, width=self.width * factor)


@dataclass(frozen=True, eq=False)
class Marked:
    """A picture and everything in it, but for the labels that are `unknown`."""

    pixels: np.ndarray
    shapes: list[Shape]
    unknown: frozenset[str] = frozenset()
    grounded: bool | None = None  # None without a truck


def labelled(shapes: Iterable[Shape], *labels: str) -> list[Shape]:
    return [shape for shape in shapes if shape.label in labels]


def box_around(points: np.ndarray, margin: float = 0) -> np.ndarray:
    return np.hstack([points.min(0) - margin, points.max(0) + margin])


def distance_to_box(points: np.ndarray, box: np.ndarray) -> np.ndarray:
    return np.linalg.norm(points - points.clip(box[:2], box[2:]), axis=-1)


def distance_to_nearest(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.linalg.norm(points[:, None] - others, axis=2).min(1, initial=np.inf)


def nearest_on(segment: np.ndarray, points: np.ndarray) -> np.ndarray:
    run = segment[1] - segment[0]
    return segment[0] + ((points - segment[0]) @ run / (run @ run + 1e-9)).clip(0, 1)[..., None] * run


def along(line: np.ndarray, step: float) -> np.ndarray:
    """Evenly spaced points of a polyline."""
    travelled = np.r_[0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()]
    stops = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / step) + 1))
    return np.column_stack([np.interp(stops, travelled, axis) for axis in line.T])


def simplified(line: np.ndarray, tolerance: float) -> np.ndarray:
    kept = cv2.approxPolyDP(line.astype(np.float32), tolerance, False)[:, 0]
    return kept.astype(float) if len(kept) > 1 else line[[0, -1]]


def rotated_iou(a: Shape, b: Shape) -> float:
    both, _ = cv2.intersectConvexConvex(a.corners.astype(np.float32), b.corners.astype(np.float32))
    return both / (a.length * a.width + b.length * b.width - both + 1e-9)


def heading(arm: Shape, roll: float = 0) -> float:
    """Degrees anticlockwise from the right, all the way round, so that nothing jumps as an arm passes upright."""
    right, down = arm.points[1] - arm.points[0]
    return float(np.degrees(np.arctan2(-down, right))) - roll


def turn_between(first: float, second: float) -> float:
    return (second - first + 180) % 360 - 180


def elevation(heading: float) -> float:
    return float(np.degrees(np.arcsin(np.sin(np.radians(heading)))))
