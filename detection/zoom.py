"""Looks again at someone small or doubtful, in a window cut from the full-resolution picture."""

import cv2
import numpy as np

from detection.boxes import inside
from detection.runtime.detector import PADDING, Candidates, Network, find_candidates

SIDE = 192  # of a window at the detector's input
MARGIN = 1.4  # a window's side, in heights of whoever it is for
MOST_WINDOWS = 12


def windows_around(targets: np.ndarray, seen: np.ndarray | tuple[()] = (), enlarged: float = 1) -> np.ndarray:
    """Squares that hold the targets that those `seen` do not, first things first. Neighbours of like size share one."""
    windows = np.reshape(seen, (-1, 4))
    for box in targets:
        side = max(SIDE / enlarged, MARGIN * float((box[2:] - box[:2]).max()))
        holding = inside(box[None], _inner(windows, 0.05))[0] > 0.99
        if not (holding & (windows[:, 2] - windows[:, 0] < 1.8 * side)).any():
            corner = ((box[:2] + box[2:] - side) / 2).round()
            windows = np.vstack([windows, np.hstack([corner, corner + round(side)])])
    return windows[len(seen) :]


def _inner(windows: np.ndarray, share: float) -> np.ndarray:
    return windows + (windows[:, 2:3] - windows[:, :1]) * share * np.array([1, 1, -1, -1])


def find_in(detector: Network, pixels: np.ndarray, window: np.ndarray, min_score: float) -> dict[str, Candidates]:
    """In the picture's own pixels, and without what the window's edge cuts."""
    (left, top, right, bottom), (height, width) = window.astype(int), pixels.shape[:2]
    patch = pixels[max(0, top) : bottom, max(0, left) : right]
    beyond = (max(0, edge) for edge in (-top, bottom - height, -left, right - width))
    patch = cv2.copyMakeBorder(patch, *beyond, cv2.BORDER_CONSTANT, value=(PADDING,) * 3)  # type: ignore[call-overload]
    found = {}
    for part, seen in find_candidates(detector, patch, SIDE, min_score).items():
        boxes = (seen.boxes + (left, top, left, top)).clip(0, (width, height, width, height))
        whole = wholly_in(boxes, window) & (boxes[:, 2:] - boxes[:, :2] >= 1).all(1)
        found[part] = Candidates(boxes[whole], seen.scores[whole])
    return found


def wholly_in(boxes: np.ndarray, window: np.ndarray) -> np.ndarray:
    inner = _inner(window[None], 0.015)[0]
    return (boxes[:, :2] > inner[:2]).all(1) & (boxes[:, 2:] < inner[2:]).all(1)
