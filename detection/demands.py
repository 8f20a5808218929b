"""Where and when a check applies, and how long a breach must last. Whoever asks decides why."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import inf

import cv2
import numpy as np

from detection.angles import Limits, angles_of
from detection.findings import Subject, Verdict

Polygon = Sequence[Sequence[float]]  # in fractions of the picture
Seconds = Sequence[tuple[float, float]]
ALWAYS: Seconds = ((-inf, inf),)
HEADS_TALL = 7


@dataclass(frozen=True, eq=False)
class Demand:
    hold: float = 1.0
    rank: int = 0  # a breach of two demands at once counts once, under the higher
    periods: Seconds = ALWAYS
    areas: Sequence[Polygon] = ()  # none means the whole picture
    ignored: Sequence[Polygon] = ()
    cabs: Sequence[tuple[Polygon, Seconds]] = ()
    grace: float = 60  # seconds in which a tanker has to be grounded, or to leave once it no longer is
    limits: Limits | None = None
    carried: tuple[float, bool] | None = None  # from earlier footage: since when a tanker has no ground, if it lost one
    place: Hashable = None  # demands that share it are about the same bay

    def weighed(self, subject: Subject, in_breach: bool = False) -> Subject:
        """A boom has no verdict until it meets limits."""
        if not (self.limits and subject.headings):
            return subject
        excess = self.limits.excess(angles_of(*subject.headings))
        breached = excess > (-self.limits.hysteresis if in_breach else 0)
        return replace(subject, verdict=Verdict.VIOLATION if breached else Verdict.OK, excess=excess, reason=None)

    def holds_at(self, time: float) -> bool:
        return _during(self.periods, time)

    def may_reach(self, time: float, box: np.ndarray) -> bool:
        """Whether a change there, in fractions of the picture, could be part of someone who stands in an area."""
        outlines = (np.array(area) for area in self.areas)
        near = (
            box[0] < one[:, 0].max() + 0.1 and box[2] > one[:, 0].min() - 0.1 and box[1] < one[:, 1].max()
            for one in outlines
        )
        return self.holds_at(time) and (not self.areas or any(near))

    def covers(self, time: float, subject: Subject, shape: Sequence[int]) -> bool:
        return self.holds_at(time) and self.reaches(time, subject, shape)

    def reaches(self, time: float, subject: Subject, shape: Sequence[int]) -> bool:
        """People are where their feet are. Someone in a cab is wholly inside it; someone in front of it is not."""
        left, top, right, bottom = (subject.box / np.tile(shape[1::-1], 2)).tolist()
        middle, inset_x, inset_y = (left + right) / 2, (right - left) * 0.15, (bottom - top) * 0.1
        spots = [(middle, bottom)]
        if subject.stands_on is not None:
            spots = (subject.stands_on / shape[1::-1]).tolist()
        elif (subject.box == subject.focus).all():  # maybe only a head, with its feet further down
            spots.append((middle, top + HEADS_TALL * (bottom - top)))
        corners = [(x, y) for x in (left + inset_x, right - inset_x) for y in (top + inset_y, bottom - inset_y)]
        return (
            not any(_inside(region, spots[0]) for region in self.ignored)
            and not any(_during(when, time) and all(_inside(cab, one) for one in corners) for cab, when in self.cabs)
            and (not self.areas or any(_inside(area, spot) for area in self.areas for spot in spots))
        )


def _during(periods: Seconds, time: float) -> bool:
    return any(start <= time < end for start, end in periods)


def _inside(polygon: Polygon, point: tuple[float, float]) -> bool:
    # Feet that the picture cuts off still count for a zone drawn nearly to its edge.
    x, y = (min(max(value, 0.01), 0.98) for value in point)
    return cv2.pointPolygonTest(np.array(polygon, np.float32), (x, y), False) >= 0
