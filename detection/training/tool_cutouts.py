"""Gloves, boots and ropes cut out of public photos, as RGBA."""

from collections.abc import Sequence

import cv2
import numpy as np

from detection.labels import DAMAGE
from detection.training.samples import Sample


def largest(samples: Sequence[Sample], label: str, count: int) -> list[np.ndarray]:
    """The largest of each picture, largest first, without those too dark to show anything."""
    found = []
    for sample in samples:
        if len(boxes := sample.pixel_boxes(label) if label in sample.boxes else ()):
            found.append(max(((min(box[2:] - box[:2]), sample, box) for box in boxes), key=lambda one: one[0]))
    cutouts = (_cut_out(sample.picture, box) for _, sample, box in sorted(found, key=lambda one: -one[0]))
    lit = (
        one for one in cutouts if (one[..., 3] > 128).mean() > 0.25 and one[one[..., 3] > 128, :3].max(1).mean() > 50
    )
    return [one for _, one in zip(range(count), lit, strict=False)]


def _cut_out(picture: np.ndarray, box: np.ndarray) -> np.ndarray:
    margin = 0.15 * (box[2:] - box[:2])
    left, top, right, bottom = np.hstack([(box[:2] - margin).clip(0), box[2:] + margin]).astype(int)
    crop = np.ascontiguousarray(picture[top:bottom, left:right])
    x, y, far_x, far_y = (box - (left, top, left, top)).astype(int).clip(1).tolist()
    mask = np.zeros(crop.shape[:2], np.uint8)
    cv2.setRNGSeed(0)
    cv2.grabCut(
        crop, mask, (x, y, far_x - x, far_y - y), np.zeros((1, 65)), np.zeros((1, 65)), 3, cv2.GC_INIT_WITH_RECT
    )
    return np.dstack([crop, cv2.GaussianBlur(_main_piece(mask % 2) * 255, (0, 0), 0.6)])[y:far_y, x:far_x]


def _main_piece(mask: np.ndarray) -> np.ndarray:
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return cv2.fillPoly(np.zeros_like(mask), sorted(outlines, key=cv2.contourArea)[-1:], 1)


def rope_mask(sample: Sample) -> np.ndarray:
    """The set has no outlines of its ropes. They are the one finely ribbed thing, on paper or out of focus."""
    grey = cv2.cvtColor(sample.picture, cv2.COLOR_RGB2GRAY).astype(np.float32)
    ribs = np.abs(grey - cv2.medianBlur(grey, 5)) / (cv2.blur(grey, (15, 15)) + 40)
    energy = np.sqrt(cv2.GaussianBlur(ribs.clip(0, 0.06), (0, 0), 5) / 0.06)
    ribbed = cv2.threshold((energy * 255).astype(np.uint8), 0, 1, cv2.THRESH_OTSU)[1]
    for left, top, right, bottom in sample.pixel_boxes(*DAMAGE).astype(int):
        ribbed[top:bottom, left:right] = 1
    return _main_piece(cv2.morphologyEx(ribbed, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8)))
