"""How many times, and at what sizes, the detector goes over a picture."""

import cv2
import numpy as np

from detection.boxes import iou, merge_overlapping
from detection.runtime.detector import OVERLAP, Candidates, Network, find_candidates

SIDE = 512
MIRRORED_SIDE = 640
FINE_SIDE = 1024
FAINTEST = 0.01
DOUBTFUL = (0.1, 0.6)
SMALL = 0.35  # of the longer edge; enlarging helps only what is small


def search(detector: Network, pixels: np.ndarray, still: bool) -> dict[str, Candidates]:
    found, longest = find_candidates(detector, pixels, SIDE, FAINTEST), max(pixels.shape)
    if longest >= FINE_SIDE:  # distant people, where there are pixels enough to find them
        fine = find_candidates(detector, pixels, FINE_SIDE, FAINTEST)
        limits = {part: longest / (6 if part == "person" else 16) for part in found}
        return {part: _pooled(part, found[part], _sized(fine[part], limits[part])) for part in found}
    if still and _in_doubt(found["head"]):
        # A photo has no next frame to settle a doubt, so it gets a second opinion: mirrored, and a little larger.
        heads = find_candidates(detector, cv2.flip(pixels, 1), MIRRORED_SIDE, FAINTEST)["head"]
        boxes = pixels.shape[1] * np.array([1, 0, 1, 0]) + heads.boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1]
        found["head"] = _averaged_heads(found["head"], Candidates(boxes, heads.scores), longest * SMALL)
    return found


def _in_doubt(found: Candidates) -> bool:
    scores = found.scores.max(1)
    return bool(((scores > DOUBTFUL[0]) & (scores < DOUBTFUL[1])).any())


def _pooled(part: str, first: Candidates, second: Candidates) -> Candidates:
    scores = np.vstack([first.scores, second.scores])
    kept, boxes = merge_overlapping(np.vstack([first.boxes, second.boxes]), scores.max(1), OVERLAP[part])
    return Candidates(boxes, scores[kept])


def _sized(found: Candidates, limit: float, *, under: bool = True) -> Candidates:
    chosen = ((found.boxes[:, 2:] - found.boxes[:, :2]).max(1) < limit) == under
    return Candidates(found.boxes[chosen], found.scores[chosen])


def _averaged_heads(first: Candidates, second: Candidates, limit: float) -> Candidates:
    """Boxes under `limit` score the mean of both passes; larger ones stay as the first had them."""
    small = _sized(_pooled("head", first, second), limit)
    votes = sum(((iou(small.boxes, c.boxes) > 0.55)[..., None] * c.scores).max(1, initial=0) for c in (first, second))
    agreed = Candidates(small.boxes, np.maximum(votes, small.scores) / 2)
    return _pooled("head", agreed, _sized(first, limit, under=False))
