"""Whether a view can be trusted at all."""

import cv2
import numpy as np

from detection.runtime.detector import resized

FROZEN_AFTER_S = 5.0


def _grey(pixels: np.ndarray, width: int) -> np.ndarray:
    return cv2.cvtColor(resized(pixels, width, width * 9 // 16), cv2.COLOR_RGB2GRAY)


def _percentile(grey: np.ndarray, *shares: float) -> np.ndarray:
    return np.searchsorted(np.bincount(grey.ravel(), minlength=256).cumsum(), np.array(shares) * grey.size)


def obstacle_in(pixels: np.ndarray) -> str | None:
    """Goes by percentiles, so that a burnt-in clock or "no signal" does not pass for a view."""
    grey = _grey(pixels, 160)
    darkest, dim, bright = _percentile(grey, 0.05, 0.15, 0.95)
    if bright < 22:
        return "dark"
    if dim >= 245:
        return "glare"
    edges = cv2.convertScaleAbs(cv2.Laplacian(grey, cv2.CV_16S))
    if bright - darkest < 8 or _percentile(edges, 0.995)[0] < 8:
        return "covered"
    return None


class FreezeWatch:
    """Tells a repeated picture from a still scene, which keeps its sensor noise.

    An encoder repaints even a repeated picture slightly, most at keyframes, so those are compared with each other.
    """

    def __init__(self) -> None:
        self._previous: np.ndarray | None = None
        self._keyframe: np.ndarray | None = None
        self._since = self._time = 0.0

    def start_again(self) -> None:
        """Times will count from the last frame."""
        self._since, self._time = self._since - self._time, 0

    def frozen_since(self, time: float, pixels: np.ndarray, keyframe: bool) -> float | None:
        step = max(1, pixels.shape[1] // 320)
        grey = np.ascontiguousarray(pixels[::step, ::step, 1])  # not averaged: that would remove the noise
        if not self._repeats(grey, keyframe):
            self._since, self._keyframe = time, None
        self._previous, self._time = grey, time
        if keyframe:
            self._keyframe = grey
        return max(0, self._since) if time - self._since >= FROZEN_AFTER_S else None

    def _repeats(self, grey: np.ndarray, keyframe: bool) -> bool:
        if self._previous is None or self._previous.shape != grey.shape:
            return False
        if keyframe and self._keyframe is not None:
            change = _without_clock(cv2.absdiff(grey, self._keyframe))
            return bool(change.max() <= 20 and change.mean() < 0.6)
        return bool(_without_clock(cv2.absdiff(grey, self._previous)).max() <= (30 if keyframe else 7))


def _without_clock(change: np.ndarray) -> np.ndarray:
    """A recorder's clock goes on ticking over a stalled camera: a small change along the top or bottom edge."""
    band = len(change) // 8
    return change[band : len(change) - band] if np.count_nonzero(change > 30) < change.size / 200 else change
