"""One boom over time."""

from collections import deque
from dataclasses import replace

import numpy as np

from detection.angles import Angles, angles_of
from detection.episodes import Episode
from detection.findings import Subject, Verdict
from detection.obliqueness import Sweeps
from detection.shapes import turn_between

SMOOTHED_OVER_S = 0.9
FORESHORTENED = 0.8  # of the lower arm's usual length, which a boom that slews 37° towards the camera shows
REMEMBERED = 3000  # sightings
LEAD_IN_S = 20


class BoomMotion:
    def __init__(self) -> None:
        self._history: deque[tuple[float, Angles]] = deque()
        self._recent: deque[tuple[float, tuple[float, float]]] = deque()
        self._lengths: deque[float] = deque(maxlen=REMEMBERED)
        self._pivot, self._sweeps = np.zeros(2), Sweeps()

    def smoothed(self, time: float, subject: Subject) -> Subject:
        """The median of the last second, taken round the circle."""
        if not subject.headings:
            return subject
        if self._oblique(subject, subject.headings):
            return replace(subject, verdict=Verdict.CANNOT_SEE, headings=None, reason="oblique")
        self._recent.append((time, subject.headings))
        while self._recent[0][0] < time - SMOOTHED_OVER_S:
            self._recent.popleft()
        lower, upper = (
            now + float(np.median([turn_between(now, then[arm]) for _, then in self._recent]))
            for arm, now in enumerate(subject.headings)
        )
        self._history.append((time, angles_of(lower, upper)))
        while self._history[0][0] < time - LEAD_IN_S:
            self._history.popleft()
        return replace(subject, headings=(lower, upper))

    def follow(self, episode: Episode) -> None:
        """Gives an open episode the angles that led up to it, and each since."""
        last = episode.angles[-1][0] if episode.angles else -1
        episode.angles += [one for one in self._history if one[0] > last]

    def _oblique(self, subject: Subject, headings: tuple[float, float]) -> bool:
        """From the same spot, an arm that looks shorter has slewed, and one whose length follows its pose is askew."""
        arm = subject.shapes[0]
        if np.linalg.norm(arm.points[0] - self._pivot) > arm.length / 3:
            self._pivot, self._sweeps = arm.points[0], Sweeps()
            self._lengths.clear()
        self._lengths.append(arm.length)
        for one, heading in zip(subject.shapes, headings, strict=False):
            self._sweeps.add(one.label, heading, one.length)
        usual = np.sort(self._lengths)[-10:][0]
        return bool(np.median(list(self._lengths)[-5:]) < FORESHORTENED * usual) or self._sweeps.too_oblique()
