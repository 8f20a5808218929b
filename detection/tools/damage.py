"""Finds the kinds of damage that a model was taught."""

import cv2
import numpy as np

from detection.boxes import iou, merge_overlapping
from detection.findings import Detection
from detection.labels import DAMAGE, DAMAGE_PARTS
from detection.passes import FAINTEST
from detection.runtime.detector import OVERLAP, Candidates, Network, find_candidates
from detection.runtime.model import Model
from detection.tools.quality import fitted

DAMAGE_EDGE = 576
DOUBTFUL = 0.12, 0.6


def _both_ways_up(network: Network, pixels: np.ndarray) -> Candidates:
    """Where its best find is in doubt, the photo gets a second opinion, upside down."""
    small = fitted(pixels, DAMAGE_EDGE)
    size, scale = np.tile(small.shape[1::-1], 2), np.tile(np.divide(pixels.shape[1::-1], small.shape[1::-1]), 2)
    first = find_candidates(network, small, DAMAGE_EDGE, FAINTEST, DAMAGE_PARTS)["damage"]
    if not DOUBTFUL[0] < first.scores.max(initial=0) < DOUBTFUL[1]:
        return Candidates(first.boxes * scale, first.scores)
    second = find_candidates(network, cv2.flip(small, -1), DAMAGE_EDGE, FAINTEST, DAMAGE_PARTS)["damage"]
    boxes, scores = (
        np.vstack([first.boxes, size - second.boxes[:, [2, 3, 0, 1]]]),
        np.vstack([first.scores, second.scores]),
    )
    kept, _ = merge_overlapping(boxes, scores.max(1), OVERLAP["damage"])
    agreeing = (iou(boxes[kept], boxes) > OVERLAP["damage"]).astype(float)
    votes = agreeing * scores.max(1)
    merged = votes @ boxes / votes.sum(1, keepdims=True) * scale
    return Candidates(merged, agreeing @ scores / np.maximum(2, agreeing.sum(1, keepdims=True)))


def find_damage(model: Model, pixels: np.ndarray, min_score: float | None = None) -> list[Detection]:
    """Best first."""
    known, found = (
        [label for label in DAMAGE if label in model.thresholds],
        _both_ways_up(model.network("damage"), pixels),
    )
    scores = found.scores[:, [DAMAGE.index(label) for label in known]]
    detections = [
        Detection(known[row.argmax()], float(row.max()), box) for row, box in zip(scores, found.boxes, strict=True)
    ]
    passing = (
        one for one in detections if one.score >= (model.thresholds[one.label] if min_score is None else min_score)
    )
    return sorted(passing, key=lambda one: -one.score)
