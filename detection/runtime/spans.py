"""Finds things that two points describe: a truck's corners, and an arm's pivot and tip.

Each cell on one votes for both points, and for the nearest point of the line between them, and says how sure it is.
An angle then comes from a line through the votes, so there is no seam at ±90° to fall into.
"""

import numpy as np

from detection.runtime.dense import cell_centres, cells_of, chance
from detection.runtime.detector import Network, resized
from detection.shapes import ARMS, Shape, box_around, distance_to_box, distance_to_nearest, labelled, nearest_on

LABELS = ("truck", *ARMS)
STRIDE = 8
SCORE, OFFSETS, SPREADS, WIDTH, CHANNELS = 0, slice(1, 7), slice(7, 10), 10, 11
REACH = np.array([[32], [32], [8]], np.float32)  # pixels for each unit of an offset: first, second, nearest
SIDES = (384, 768)  # the second is for what the first is too coarse to find
CLOSE_EXTENT, CLOSE_MARGIN = 200, 0.2
FAINTEST = 0.1
PROMISING = 0.3
MOST_PER_LABEL = 12


def find_spans(network: Network, pixels: np.ndarray, labels: tuple[str, ...]) -> list[Shape]:
    """Best first, in the picture's own pixels."""
    longest = max(pixels.shape)
    for side in SIDES:
        found = _spans_at(network, pixels, side / longest, labels)
        if longest < 1000 or (found and found[0].score > PROMISING):
            break
    return found


def find_arms(network: Network, pixels: np.ndarray) -> list[Shape]:
    """Each machine is looked at again, at the size that the network knows best."""
    found, closer = find_spans(network, pixels, ARMS), list[Shape]()
    while found and found[0].score > PROMISING / 2 and len(closer) < MOST_PER_LABEL:
        best = found[0]
        others = labelled(found, *set(ARMS) - {best.label})
        joined = [one for one in others if distance_to_nearest(one.points, best.points).min() < best.length / 2]
        extent = box_around(np.vstack([one.points for one in (best, *joined[:1])]))
        side = max(16, (extent[2:] - extent[:2]).max()) * (1 if joined else 1.6)
        middle, size = (extent[:2] + extent[2:]) / 2, pixels.shape[1::-1]
        (left, top), (right, bottom) = (
            (middle + way * side * (0.5 + CLOSE_MARGIN)).clip(0, size).astype(int) for way in (-1, 1)
        )
        if min(right - left, bottom - top) >= 8:
            seen = _spans_at(network, pixels[top:bottom, left:right], CLOSE_EXTENT / side, ARMS)
            closer += [one.scaled(1, (left, top)) for one in seen]
        found = [one for one in found[1:] if distance_to_box(one.points.mean(0), np.r_[left, top, right, bottom]) > 0]
    kept: list[Shape] = []
    for arm in sorted(closer, key=lambda one: -one.score):
        if not any(_holds(other, arm.points.mean(0)[None])[0] for other in labelled(kept, arm.label)):
            kept.append(arm)
    return kept


def _spans_at(network: Network, pixels: np.ndarray, scale: float, labels: tuple[str, ...]) -> list[Shape]:
    size = np.array(pixels.shape[1::-1])
    scaled = (size * scale).round().clip(1).astype(int)
    cells = cells_of(network, resized(pixels, *scaled.tolist()), STRIDE)
    centres = cell_centres(*cells.shape[:2], STRIDE).reshape(-1, 2)
    by_label = cells.reshape(-1, len(LABELS), CHANNELS)
    found = [one for label in labels for one in _gathered(label, by_label[:, LABELS.index(label)], centres)]
    return sorted((one.moved(np.c_[np.diag(size / scaled), (0, 0)]) for one in found), key=lambda one: -one.score)


def _gathered(label: str, cells: np.ndarray, centres: np.ndarray) -> list[Shape]:
    scores = chance(cells[:, SCORE])
    order = np.argsort(-scores)[: np.count_nonzero(scores > FAINTEST)]
    cells, centres, scores = cells[order], centres[order], scores[order]
    votes = centres[:, None] + cells[:, OFFSETS].reshape(-1, 3, 2) * REACH
    weights = (scores[:, None] / (np.exp(cells[:, SPREADS].clip(-5, 5)) * REACH[:, 0])) ** 2
    free, found = np.ones(len(cells), bool), list[Shape]()
    while free.any() and len(found) < MOST_PER_LABEL:
        members = np.arange(len(cells)) == free.argmax()
        for _ in range(2):
            ends = np.average(votes[members, :2], 0, np.repeat(weights[members, :2, None], 2, 2))
            length = max(STRIDE, float(np.linalg.norm(ends[1] - ends[0])))
            members |= free & (np.linalg.norm(votes[:, :2] - ends, axis=2).mean(1) < 0.3 * length)
        ends = np.average(votes[members, :2], 0, np.repeat(weights[members, :2, None], 2, 2))
        score = float(scores[members][: (expected := max(4, round(length / STRIDE)))].sum() / expected)
        if label in ARMS:
            width = float(np.average(cells[members, WIDTH], 0, scores[members] ** 2))
            ends = _on_best_line(ends, votes[members].reshape(-1, 2), weights[members].ravel())
            found.append(Shape(label, ends, STRIDE * np.exp(min(width, 4)), score))
        else:
            found.append(Shape.of_box(label, box_around(ends), score))
        free &= ~(members | _holds(found[-1], centres))
    return found


def _on_best_line(ends: np.ndarray, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    middle = np.average(points, 0, weights)
    direction = np.linalg.eigh((points - middle).T * weights @ (points - middle))[1][:, 1]
    return middle + np.outer((ends - middle) @ direction, direction)


def _holds(shape: Shape, points: np.ndarray) -> np.ndarray:
    if shape.label not in ARMS:
        return distance_to_box(points, shape.box) == 0
    return np.linalg.norm(points - nearest_on(shape.points, points), axis=-1) < max(shape.width, shape.length / 6)
