"""Geometry on arrays of x1, y1, x2, y2."""

import cv2
import numpy as np

WHOLE = np.array([0.0, 0, 1, 1])  # in fractions


def areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]).clip(0) * (boxes[..., 3] - boxes[..., 1]).clip(0)


def sizes(boxes: np.ndarray) -> np.ndarray:
    """Their longer sides."""
    return (boxes[:, 2:] - boxes[:, :2]).max(1)


def intersections(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    sides = np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])
    return sides.clip(0).prod(-1)


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    both = intersections(a, b)
    return both / (areas(a)[:, None] + areas(b) - both + 1e-9)


def inside(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The share of each box of `a` that lies in each box of `b`."""
    return intersections(a, b) / (areas(a)[:, None] + 1e-9)


def merge_overlapping(boxes: np.ndarray, scores: np.ndarray, overlap: float) -> tuple[np.ndarray, np.ndarray]:
    """Non-maximum suppression: the indices kept, best first, and their boxes averaged with their near twins."""
    corner_and_size = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    kept = np.asarray(cv2.dnn.NMSBoxes(corner_and_size.tolist(), scores.tolist(), 0, overlap), int)
    votes = (iou(boxes[kept], boxes) > 0.7) * scores**2
    votes[np.arange(len(kept)), kept] = scores[kept] ** 2
    return kept, votes @ boxes / votes.sum(1, keepdims=True)


def pair_greedily(affinity: np.ndarray, least: float) -> dict[int, int]:
    """Pairs rows with columns, strongest first, each at most once."""
    pairs: dict[int, int] = {}
    rows, columns = np.nonzero(affinity >= least)
    for index in np.argsort(-affinity[rows, columns], kind="stable"):
        if rows[index] not in pairs and columns[index] not in pairs.values():
            pairs[int(rows[index])] = int(columns[index])
    return pairs
