"""The first pass: boxes of people, heads and torsos in a whole picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from detection.boxes import iou, merge_overlapping
from detection.labels import PARTS, Parts, columns_of, labels_of

STRIDES = (8, 16, 32)
PADDING = 114
MOST_PER_PART = 300
# Above this, two boxes are one object.
OVERLAP = {"person": 0.55, "head": 0.5, "torso": 0.45, "damage": 0.3}
OVERLAP |= {"face": 0.45, "cigarette": 0.3, "hand": 0.45, "foot": 0.5}

Network = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Candidates:
    """One part's boxes, with a score for each of the part's labels."""

    boxes: np.ndarray
    scores: np.ndarray

    @classmethod
    def none(cls, labels: Sequence[str]) -> "Candidates":
        return cls(np.empty((0, 4)), np.empty((0, len(labels))))

    def __getitem__(self, chosen: np.ndarray) -> "Candidates":
        return Candidates(self.boxes[chosen], self.scores[chosen])


def pooled(part: str, passes: Sequence[Candidates]) -> Candidates:
    """Each object once, with the best scores that any pass gave it."""
    scores = np.vstack([one.scores for one in passes])
    kept, boxes = merge_overlapping(np.vstack([one.boxes for one in passes]), scores.max(1), OVERLAP[part])
    return Candidates(boxes, scores[kept])


def averaged(part: str, passes: Sequence[Candidates]) -> Candidates:
    """Each object once, with the mean of its scores: what only one pass saw counts for little."""
    found = pooled(part, passes)
    same = [iou(found.boxes, one.boxes)[..., None] > OVERLAP[part] for one in passes]
    votes = sum((twins * one.scores).max(1, initial=0) for twins, one in zip(same, passes, strict=True))
    return Candidates(found.boxes, np.maximum(votes, found.scores) / len(passes))


@lru_cache(64)
def anchor_points(height: int, width: int) -> np.ndarray:
    levels = [(np.mgrid[: height // stride, : width // stride][::-1] + 0.5) * stride for stride in STRIDES]
    return np.vstack([level.reshape(2, -1).T for level in levels]).astype(np.float32)


def resized(picture: np.ndarray, width: int, height: int) -> np.ndarray:
    # Halving is OpenCV's one fast way to average pixels; linear alone would alias.
    while picture.shape[1] >= 2 * width and picture.shape[0] >= 2 * height:
        even = picture[: picture.shape[0] // 2 * 2, : picture.shape[1] // 2 * 2]
        picture = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(picture, (width, height))


def find_candidates(
    network: Network, picture: np.ndarray, side: int, min_score: float, parts: Parts = PARTS
) -> dict[str, Candidates]:
    """Detects in `picture` scaled so that its longer edge is `side`; boxes are in the picture's own pixels."""
    size = np.array(picture.shape[1::-1])
    width, height = (max(1, round(edge * side / size.max())) for edge in size)
    padded = cv2.copyMakeBorder(
        resized(picture, width, height), 0, -height % 32, 0, -width % 32, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
    )
    output, labels = network(padded[None])[0], len(labels_of(parts))
    passing = np.unique(np.nonzero(output[:, :labels] > np.log(min_score / (1 - min_score)))[0])
    output, points = output[passing], anchor_points(*padded.shape[:2])[passing]
    scores = 1 / (1 + np.exp(-output[:, :labels].clip(-30)))
    found = {}
    for index, (part, columns) in enumerate(columns_of(parts).items()):
        reach = output[:, labels + 4 * index :][:, :4]
        boxes = np.hstack([points - reach[:, :2], points + reach[:, 2:]]) * np.tile(size / (width, height), 2)
        boxes = boxes.clip(0, np.tile(size, 2))
        best = scores[:, columns].max(1)
        likely = (best >= min_score) & (boxes[:, 2:] - boxes[:, :2] >= 1).all(1)
        kept, merged = merge_overlapping(boxes[likely], best[likely], OVERLAP[part])
        found[part] = Candidates(merged[:MOST_PER_PART], scores[likely][kept][:MOST_PER_PART, columns])
    return found
