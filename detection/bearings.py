"""Whether a camera still points where it did."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from detection.runtime.detector import resized

WIDTH = 640
STILL_PX, MOVED_PX = 4, 8  # of that width: a mast sways by less than the first
FEWEST_MATCHES = 15
SPREAD = 0.55  # of the picture's width, which is more than one vehicle's features cover
LOOK_EVERY_S, MOVED_AFTER_S, UNFAMILIAR_AFTER_S = 2.0, 3.9, 3.9


@dataclass(frozen=True)
class Landmarks:
    points: np.ndarray
    descriptions: Any

    @classmethod
    def of(cls, pixels: np.ndarray) -> "Landmarks":
        grey = cv2.cvtColor(resized(pixels, WIDTH, max(32, WIDTH * len(pixels) // pixels.shape[1])), cv2.COLOR_RGB2GRAY)
        grey = cv2.createCLAHE(3, (4, 4)).apply(grey)
        # The strongest corners are a tanker's. A least distance between corners leaves the yard its share.
        corners = cv2.goodFeaturesToTrack(grey, 700, 0.002, 9)
        wanted = [cv2.KeyPoint(x, y, 31, 0) for x, y in ([] if corners is None else corners[:, 0].tolist())]
        found, descriptions = cv2.ORB.create(edgeThreshold=16).compute(grey, wanted)
        return cls(np.array([point.pt for point in found], np.float32).reshape(-1, 2), descriptions)

    def moved_from(self, reference: "Landmarks") -> bool | None:
        """None where the two have too little in common to tell."""
        if min(len(self.points), len(reference.points)) < FEWEST_MATCHES:
            return None
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(reference.descriptions, self.descriptions)
        pairs = np.array([(one.queryIdx, one.trainIdx) for one in matches if one.distance < 56], int).reshape(-1, 2)
        then, now = reference.points[pairs[:, 0]], self.points[pairs[:, 1]]
        shift = np.linalg.norm(now - then, axis=1)
        # A clock burnt into the picture stays put when the camera turns.
        stayed = (shift < STILL_PX) & (abs(then[:, 1] / self.points[:, 1].max() - 0.5) < 0.4)
        went = np.flatnonzero(shift > MOVED_PX)
        if len(went) >= FEWEST_MATCHES:
            together = cv2.estimateAffinePartial2D(then[went], now[went], ransacReprojThreshold=STILL_PX)[1]
            agreeing = then[went[together.ravel() > 0]]
            if len(agreeing) >= max(FEWEST_MATCHES, 4 * stayed.sum()) and np.ptp(agreeing[:, 0]) > SPREAD * WIDTH:
                return True
        return False if stayed.sum() >= FEWEST_MATCHES else None


def has_moved(view: Landmarks, references: Sequence[Landmarks]) -> bool | None:
    """Agreeing with any one reference is enough: each shows other light and other vehicles."""
    moved = None
    for reference in references:
        if (answer := view.moved_from(reference)) is False:
            return False
        moved = moved or answer
    return moved


class BearingWatch:
    def __init__(self, references: Sequence[np.ndarray]) -> None:
        self._references = [Landmarks.of(pixels) for pixels in references]
        self._due = 0.0
        self._odd_since: float | None = None
        self.recognised_at: float | None = None
        self.moved_at: float | None = None
        self.unfamiliar_for = 0.0

    def obstacle(self, time: float, pixels: np.ndarray) -> str | None:
        if self._references and time >= self._due and self.moved_at is None:
            self._due, moved = time + LOOK_EVERY_S, has_moved(Landmarks.of(pixels), self._references)
            self.unfamiliar_for += LOOK_EVERY_S * (moved is None)
            if moved is False:
                self.recognised_at, self._odd_since = time, None
            elif moved:
                self._odd_since = time if self._odd_since is None else self._odd_since
                self.moved_at = self._odd_since if time - self._odd_since >= MOVED_AFTER_S else None
        if self._odd_since is not None:
            return "moved"
        return (
            "unfamiliar" if self.recognised_at is not None and time - self.recognised_at > UNFAMILIAR_AFTER_S else None
        )
