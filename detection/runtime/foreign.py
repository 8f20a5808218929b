"""Runs a site's own ultralytics detector, once it has been converted."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from detection.outlines import Outline, shapes_from
from detection.runtime.detector import MOST_PER_PART, PADDING, Network, resized
from detection.shapes import Shape

FAINTEST, OVERLAP = 0.05, 0.5
SURE = 0.25  # ultralytics' own default


@dataclass(frozen=True)
class Foreign:
    """Its network gives, for each anchor: centre, size, a score for each of `names`, and perhaps a turn."""

    network: Network
    names: Sequence[str]
    side: int

    def find(self, pixels: np.ndarray) -> list[Shape]:
        scale = self.side / max(pixels.shape)
        width, height = (max(1, round(edge * scale)) for edge in pixels.shape[1::-1])
        square = np.full((1, self.side, self.side, 3), PADDING, np.uint8)
        square[0, :height, :width] = resized(pixels, width, height)
        rows, outlines = self.network(square)[0], []
        # It may also see things in the padding.
        rows = rows[((rows[:, :2] >= 0) & (rows[:, :2] < (width - 1, height - 1)) & (rows[:, 2:4] >= 1)).all(1)]
        for index, name in enumerate(self.names):
            likely = rows[np.argsort(-rows[:, 4 + index])[: 10 * MOST_PER_PART]]
            likely = likely[likely[:, 4 + index] >= FAINTEST]
            turns = np.degrees(likely[:, -1]) if rows.shape[1] > 4 + len(self.names) else np.zeros(len(likely))
            boxes = [
                (row[:2].tolist(), row[2:4].tolist(), turn) for row, turn in zip(likely, turns.tolist(), strict=True)
            ]
            scores = likely[:, 4 + index].tolist()
            for kept in list(cv2.dnn.NMSBoxesRotated(boxes, scores, 0, OVERLAP))[:MOST_PER_PART]:
                outlines.append(Outline(name, cv2.boxPoints(boxes[kept]) / scale, bool(turns.any()), scores[kept]))
        return sorted(shapes_from(outlines, pixels, joined_above=SURE), key=lambda shape: -shape.score)
