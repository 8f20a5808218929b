"""How far a view is from side-on, from how a boom moves.

An arm keeps its length. Side-on, its tip goes round a circle; from anywhere else, round an ellipse.
"""

from collections import defaultdict, deque
from collections.abc import Hashable

import numpy as np

from detection.shapes import elevation

MOST_SKEW = 30  # degrees off side-on, at which an elevation can be 4° out
SKEWS = np.arange(-60, 71, 2)  # below 0, seen from above or below instead of from an end
STEP = 6  # degrees of elevation that count as one pose, so that a long rest weighs no more than a passing one
CLEAR_MARGIN = 0.006  # in relative length: how much better than any acceptable view an oblique one has to fit


class Sweeps:
    def __init__(self) -> None:
        self._lengths: dict[Hashable, dict[int, deque[tuple[float, float]]]] = defaultdict(dict)

    def add(self, arm: Hashable, heading: float, length: float) -> None:
        """`arm` names one arm at one spot."""
        angle = abs(elevation(heading))
        self._lengths[arm].setdefault(round(angle / STEP), deque(maxlen=9)).append((angle, length))

    def _misfits(self) -> np.ndarray:
        squeeze = np.cos(np.radians(SKEWS))[:, None] ** np.sign(SKEWS)[:, None]
        misses = [np.zeros((len(SKEWS), 0))]
        for poses in self._lengths.values():
            if len(poses) >= 3:
                angles, lengths = np.transpose([np.median(seen, 0) for seen in poses.values()])
                true = np.log(lengths * np.hypot(np.cos(np.radians(angles)) / squeeze, np.sin(np.radians(angles))))
                misses.append(abs(true - np.median(true, 1, keepdims=True)))
        every = np.hstack(misses)
        return every.sum(1) / max(1, every.shape[1])

    def skew(self) -> float | None:
        """None until an arm has been seen in three poses."""
        misfits = self._misfits()
        return float(abs(SKEWS[misfits.argmin()])) if misfits.any() else None

    def too_oblique(self) -> bool:
        misfits = self._misfits()
        return bool(misfits[abs(SKEWS) <= MOST_SKEW].min() - misfits.min() > CLEAR_MARGIN)
