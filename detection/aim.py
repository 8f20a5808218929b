"""Whether a live camera still points where it did when its zones were drawn, in any light."""

import cv2
import numpy as np

from detection.bearings import Landmarks, has_moved
from detection.runtime.detector import resized

LOOK_EVERY_S, AGAIN_AFTER_S = 10.0, 2.0
ALIKE, FEWEST_ALIKE = 0.55, 2  # the correlation of a tile's edges, and how many of twelve tiles have to show it


class _View:
    def __init__(self, pixels: np.ndarray) -> None:
        self.pixels = resized(pixels, 640, 360)
        grey = np.log1p(cv2.cvtColor(resized(self.pixels, 160, 90), cv2.COLOR_RGB2GRAY).astype(np.float32))
        edges = cv2.magnitude(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1))
        # Without the top and bottom, where a burnt-in clock stays put however the camera turns.
        tiles = edges[12:78].reshape(3, 22, 4, 40).transpose(0, 2, 1, 3).reshape(12, -1)
        tiles -= tiles.mean(1, keepdims=True)
        self.tiles = tiles / (np.linalg.norm(tiles, axis=1, keepdims=True) + 1e-6)

    def tiles_like(self, other: "_View") -> int:
        return int(((self.tiles * other.tiles).sum(1) > ALIKE).sum())


class AimWatch:
    def __init__(self, reference: np.ndarray) -> None:
        self._first = self._lately = _View(reference)
        self._landmarks = Landmarks.of(self._first.pixels)
        self._due, self._odd = 0.0, 2  # it may have been turned long ago, so the first look is not doubted

    def obstacle(self, time: float, pixels: np.ndarray) -> str | None:
        if time >= self._due:
            self._odd = self._odd + 1 if self._has_moved(_View(pixels)) else 0
            self._due = time + (AGAIN_AFTER_S if 0 < self._odd < 3 else LOOK_EVERY_S)
        return "moved" if self._odd >= 3 else None

    def _has_moved(self, view: _View) -> bool:
        """Landmarks tell a small turn. A large one leaves none in common, as night does; edges tell them apart."""
        moved = has_moved(Landmarks.of(view.pixels), [self._landmarks])
        if moved is None:
            moved = max(view.tiles_like(self._first), view.tiles_like(self._lately)) < FEWEST_ALIKE
        self._lately = self._lately if moved else view
        return moved
