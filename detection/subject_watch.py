"""One subject under every demand of one check."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from detection.boom_motion import BoomMotion
from detection.demands import Demand
from detection.episodes import Episode, EpisodeWatch, Sighting
from detection.findings import Verdict
from detection.frames import Frame

SAME_MOMENT_S = 2.0


class SubjectWatch:
    def __init__(self, demands: Sequence[Demand]) -> None:
        self._demands = demands
        self.watches: dict[Demand, EpisodeWatch] = {}
        self._closed: list[Episode] = []
        self._motion = BoomMotion()

    def see(self, seen: Sighting, pixels: np.ndarray, recent_frames: deque[Frame]) -> list[Episode]:
        """Returns the episodes that have just opened."""
        opened, subject = [], self._motion.smoothed(seen.time, seen.subject)
        for demand in self._demands:
            watch, closed = self.watches.get(demand), None
            weighed = demand.weighed(subject, in_breach=bool(watch and watch.episode))
            # Between two like sightings it has been so all along. One alone is never a whole breach.
            lasts = seen.lasts if watch and watch.latest is weighed.verdict else min(seen.lasts, demand.hold / 2, 0.5)
            sighting = replace(seen, subject=weighed, lasts=lasts)
            if demand.covers(sighting.time, sighting.subject, pixels.shape):
                watch = watch or self.watches.setdefault(demand, EpisodeWatch(demand))
                before, closed = watch.episode, watch.see(sighting, pixels, recent_frames)
                opened += [watch.episode] if watch.episode and not before else []
            elif watch:
                closed = watch.excuse(replace(sighting, lasts=seen.lasts) if watch.latest is Verdict.OK else sighting)
            if watch and watch.episode:
                self._motion.follow(watch.episode)
            self._closed += [closed] if closed else []
        return [new for new in opened if any(new is one for one in _distinct(self._open()))]

    def _open(self) -> list[Episode]:
        return [watch.episode for watch in self.watches.values() if watch.episode]

    def settled(self, *, gone: bool = False) -> list[Episode]:
        """Closed episodes, once none that is open could still include them. Each breach is given once."""
        if gone:
            self._closed += [episode for watch in self.watches.values() if (episode := watch.close())]
        if not self._closed or self._open():
            return []
        closed, self._closed = self._closed, []
        return _distinct(closed)


def _distinct(episodes: list[Episode]) -> list[Episode]:
    kept: list[Episode] = []
    for episode in sorted(episodes, key=lambda one: (-one.demand.rank, one.start - one.end)):
        if not any(_includes(other, episode) for other in kept):
            kept.append(episode)
    return kept


def _includes(one: Episode, other: Episode) -> bool:
    within = one.start - SAME_MOMENT_S <= other.start and other.end <= one.end + SAME_MOMENT_S
    return within and one.demand is not other.demand and one.demand.rank >= other.demand.rank
