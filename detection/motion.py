"""What has changed in a fixed camera's view, and whether its packets suggest that anything has."""

import cv2
import numpy as np

from detection.decoding import Shot

CHANGE = 13  # grey levels, after averaging
FEWEST_CHANGED = 5  # pixels of the small picture
SPIKE, SPIKE_SPREADS = 0.12, 4


def thumbnail(small: np.ndarray) -> np.ndarray:
    return cv2.blur(small, (3, 3))


def changes(before: np.ndarray, now: np.ndarray) -> np.ndarray:
    """Boxes around what differs, in fractions of the picture."""
    if before.shape != now.shape:
        return np.array([[0.0, 0, 1, 1]])
    height, width = now.shape[:2]
    changed = cv2.bitwise_not(cv2.inRange(cv2.absdiff(before, now), (0, 0, 0), (CHANGE,) * 3))  # type: ignore[call-overload]
    if cv2.countNonZero(changed) < FEWEST_CHANGED:
        return np.empty((0, 4))
    # Taller than wide, to join a head to the feet below it where the clothes match the wall.
    outlines = cv2.findContours(cv2.dilate(changed, np.ones((11, 5))), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = [
        (left + 2, top + 5, left + across - 2, top + down - 5)
        for left, top, across, down in map(cv2.boundingRect, outlines)
        if cv2.countNonZero(changed[top : top + down, left : left + across]) >= FEWEST_CHANGED
    ]
    found = np.reshape(boxes, (-1, 4)) / (width, height, width, height)
    # A burnt-in clock: something flat along the top or bottom edge.
    return found[~((found[:, 3] - found[:, 1] < 0.045) & ((found[:, 3] < 0.125) | (found[:, 1] > 0.875)))]


class PacketWatch:
    """Learns how heavy the packets of a still scene are at each point after a keyframe."""

    def __init__(self) -> None:
        self._usual: dict[int, float] = {}
        self._spread = 0.0

    def stirs(self, shot: Shot) -> bool:
        """Also where it cannot tell."""
        usual = self._usual.get(_slot(shot))
        return usual is None or shot.weight / usual > 1 + max(SPIKE, SPIKE_SPREADS * self._spread)

    def learn(self, shot: Shot) -> None:
        """Of a shot in which nothing turned out to have moved."""
        if shot.weight and not shot.key:
            usual = self._usual.get(_slot(shot), shot.weight)
            self._spread += 0.03 * (min(0.25, abs(shot.weight / usual - 1)) - self._spread)
            self._usual[_slot(shot)] = usual + 0.4 * (shot.weight - usual)


def _slot(shot: Shot) -> int:
    return min(50, round((shot.time - shot.run.start) * 5))
