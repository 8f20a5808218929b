"""Finds wires at full resolution, as polylines, with their clamps, loose ends and earthing points."""

from collections import deque

import cv2
import numpy as np

from detection.runtime.dense import cell_centres, cells_of, chance
from detection.runtime.detector import Network, resized
from detection.shapes import WIRE_POINTS, Shape, simplified

LABELS = ("wire", *WIRE_POINTS)
STRIDE = 4
LONGEST_EDGE = 2048  # larger pictures are shrunk to this: the network knows wires up to about 8 pixels wide
LEVELS, FAINTEST_POINT, MOST_CELLS = (0.22, 0.05), 0.03, 3000
FEWEST_CELLS, MOST_LINES, MOST_POINTS = 3, 60, 12
Cell = tuple[int, int]
NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


def find_wires(network: Network, pixels: np.ndarray, region: np.ndarray, still: bool) -> list[Shape]:
    left, top, right, bottom = region.clip(0, np.tile(pixels.shape[1::-1], 2)).astype(int)
    part, scale = pixels[top:bottom, left:right], min(1, LONGEST_EDGE / max(pixels.shape))
    if min(part.shape[:2]) * scale < STRIDE:
        return []
    part = resized(part, round((right - left) * scale), round((bottom - top) * scale)) if scale < 1 else part
    part = part[:, : part.shape[1] // STRIDE * STRIDE]
    planes = chance(cells_of(network, part, STRIDE))
    if still:  # a photo has no next frame to settle a doubt
        planes = (planes + chance(cells_of(network, cv2.flip(part, 1), STRIDE))[:, ::-1]) / 2
    found = [one for index, label in enumerate(WIRE_POINTS, 1) for one in _peaks(label, planes[..., index])]
    return [one.scaled(1 / scale, (left, top)) for one in (*traced(planes[..., 0]), *found)]


def _middles(plane: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Between cells: the centre of the weight around each."""
    around = np.array([(0, 0), *NEIGHBOURS])
    near = (
        (rows[:, None] + around[:, 0]).clip(0, len(plane) - 1),
        (columns[:, None] + around[:, 1]).clip(0, plane.shape[1] - 1),
    )
    weights = plane[near][..., None]
    return (cell_centres(*plane.shape, STRIDE)[near] * weights).sum(1) / weights.sum(1)


def _peaks(label: str, plane: np.ndarray) -> list[Shape]:
    plane = cv2.blur(np.ascontiguousarray(plane), (3, 3))
    rows, columns = np.nonzero((plane > FAINTEST_POINT) & (plane == cv2.dilate(plane, np.ones((9, 9)))))
    found = zip(_middles(plane, rows, columns), plane[rows, columns].tolist(), strict=True)
    return sorted((Shape(label, point[None], score=score) for point, score in found), key=lambda one: -one.score)[
        :MOST_POINTS
    ]


def traced(plane: np.ndarray) -> list[Shape]:
    """The longest way through each patch of likely cells, then through what that leaves; then through faint ones."""
    lines, used = list[Shape](), set[Cell]()
    for level in LEVELS:
        rows, columns = np.nonzero(plane > level)
        order = np.argsort(-plane[rows, columns])[:MOST_CELLS]
        cells = list(zip(rows[order].tolist(), columns[order].tolist(), strict=True))
        free = set(cells) - used
        for cell in cells:
            while cell in free and len(lines) < MOST_LINES:
                way = _longest_way(_longest_way(cell, free)[0], free)
                covered = {(row + down, column + right) for row, column in way for down, right in ((0, 0), *NEIGHBOURS)}
                free -= covered
                if len(way) >= FEWEST_CELLS:
                    at = np.transpose(way)
                    used |= covered
                    lines.append(Shape("wire", simplified(_middles(plane, *at), 1), score=float(plane[*at].mean())))
    return lines


def _longest_way(start: Cell, free: set[Cell]) -> list[Cell]:
    """From the farthest cell back to `start`."""
    came_from, waiting = {start: start}, deque([start])
    while waiting:
        row, column = last = waiting.popleft()
        for down, right in NEIGHBOURS:
            if (step := (row + down, column + right)) in free and step not in came_from:
                came_from[step] = last
                waiting.append(step)
    way = [last]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way
