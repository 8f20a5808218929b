"""Where and when a check applies, and how long a breach must last. Whoever asks decides why."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import cv2
import numpy as np

from detection.findings import Subject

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

    def holds_at(self, time: float) -> bool:
        return _during(self.periods, time)

    def covers(self, time: float, subject: Subject, shape: Sequence[int]) -> bool:
        """People are where their feet are. Someone in a cab is wholly inside it; someone in front of it is not."""
        if not self.holds_at(time):
            return False
        left, top, right, bottom = (subject.box / np.tile(shape[1::-1], 2)).tolist()
        middle, inset_x, inset_y = (left + right) / 2, (right - left) * 0.15, (bottom - top) * 0.1
        spots = [(middle, bottom)]
        if (subject.box == subject.focus).all():  # maybe only a head, with its feet further down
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
