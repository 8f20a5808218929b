"""The second look: a closer, classifying view of one head or torso, cut from the full-resolution picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from detection.labels import LOOKED_AT
from detection.runtime.detector import PADDING, Network, resized

SIDE = 96
CONTEXT = {"head": 1.45, "torso": 1.25}


def cut_crop(picture: np.ndarray, box: np.ndarray, part: str, side: int = SIDE, turn: float = 0) -> np.ndarray:
    """A square around `box`, turned by `turn` degrees."""
    centre = (box[:2] + box[2:]) / 2
    span = max(2.0, float((box[2:] - box[:2]).max()) * CONTEXT[part])
    if (shrink := 2 ** int(np.log2(max(1, span / side)))) > 1:
        left, top = (centre - 0.75 * span).clip(0, np.array(picture.shape[1::-1]) - 1).astype(int)
        region = picture[top : top + int(1.5 * span), left : left + int(1.5 * span)]
        picture = resized(region, max(1, region.shape[1] // shrink), max(1, region.shape[0] // shrink))
        centre, span = (centre - (left, top)) / shrink, span / shrink
    matrix = cv2.getRotationMatrix2D((centre - 0.5).tolist(), turn, side / span)
    matrix[:, 2] += side / 2 - centre
    return cv2.warpAffine(picture, matrix, (side, side), borderValue=(PADDING,) * 3)


def look_at(network: Network, picture: np.ndarray, boxes: Sequence[np.ndarray] | np.ndarray, part: str) -> np.ndarray:
    """For each box, the chances of worn, missing and nothing."""
    if not len(boxes):
        return np.empty((0, 3))
    crops = np.stack([cut_crop(picture, box, part) for box in boxes])
    logits = np.vstack([network(crops[start : start + 8]) for start in range(0, len(crops), 8)])
    odds = np.exp(logits.reshape(len(crops), -1, 3)[:, LOOKED_AT.index(part)].clip(-30, 30))
    return odds / odds.sum(1, keepdims=True)
