"""Runs one check over successive frames."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

import numpy as np

from detection.demands import Demand
from detection.episodes import STEADY_AFTER_S, Episode, EpisodeWatch, Sighting
from detection.findings import Judgement, Verdict
from detection.subject_watch import SubjectWatch
from detection.tracking import Track, Tracker
from detection.video import Blind, Frame

BRIDGED_BLINDNESS_S = 15.0
LONGEST_STEP_S = 2.0  # that one frame can stand for


class Watch:
    def __init__(self, demands: Sequence[Demand]) -> None:
        self.demands = demands
        self.opened: list[Episode] = []  # by the latest frame
        self._tracker = Tracker()
        self._subjects: dict[Track, SubjectWatch] = defaultdict(lambda: SubjectWatch(demands))
        self._blind: list[Blind] = []
        self._obstacle: Blind | None = None
        self._time: float | None = None
        self._blind_for = 0.0
        self._cleared_someone = False
        self._hold = min([STEADY_AFTER_S, *(demand.hold for demand in demands)])

    def see(
        self, frame: Frame, judgement: Judgement, recent_frames: deque[Frame], frozen_since: float | None = None
    ) -> list[Episode]:
        """Returns the episodes that have closed."""
        elapsed = 0.0 if self._time is None else frame.time - self._time
        self._time = frame.time
        self._note_obstacle(frame.time, judgement.obstacle, frozen_since)
        if judgement.obstacle:
            self._wait(elapsed)
        else:
            self._blind_for = 0.0
        # Judged by the previous frame's time, so that slow footage does not lose everyone between frames.
        closed = self._drop(self._tracker.drop_lost(frame.time - min(elapsed, BRIDGED_BLINDNESS_S)))
        subjects = [] if judgement.obstacle else judgement.subjects
        self.opened = []
        for track, subject in zip(self._tracker.update(frame.time, frame.pixels, subjects), subjects, strict=True):
            sighting = Sighting(frame.time, min(elapsed, LONGEST_STEP_S), subject, frame.pixels.shape[1])
            self.opened += self._subjects[track].see(sighting, frame.pixels, recent_frames)
            closed += self._subjects[track].settled()
        for watch in self._watches(self._subjects):
            watch.film(recent_frames[-1])
        return closed

    def skip(self, blind: Blind) -> None:
        self._note_obstacle(blind.start, None)
        self._blind.append(blind)
        self._wait(blind.end - blind.start)
        self._time = blind.end

    def finish(self, duration: float) -> tuple[list[Episode], list[Blind], Verdict]:
        """The episodes still open, every blind period, and the verdict if there was no episode at all."""
        self._note_obstacle(duration, None)
        self._blind += [period for watch in self._watches(self._subjects) for period in watch.cut_short(duration)]
        closed = self._drop(self._tracker.tracks)
        if duration < self._hold + 0.4:
            self._blind.append(Blind(0, duration, "too_short"))
        periods = [Blind(one.start, min(one.end, duration), one.reason) for one in self._blind]
        unclear = [period for period in periods if period.reason == "unclear"]
        blind = _joined([period for period in periods if period.reason != "unclear"]) + _joined(unclear)
        blind.sort(key=lambda period: period.start)
        return closed, blind, Verdict.CANNOT_SEE if blind else Verdict.OK if self._cleared_someone else Verdict.EMPTY

    def _wait(self, seconds: float) -> None:
        self._tracker.wait(float(np.clip(BRIDGED_BLINDNESS_S - self._blind_for, 0, seconds)))
        self._blind_for += seconds

    def _note_obstacle(self, time: float, reason: str | None, since: float | None = None) -> None:
        if self._obstacle and self._obstacle.reason != reason:
            self._blind.append(Blind(self._obstacle.start, time, self._obstacle.reason))
            self._obstacle = None
        if reason and not self._obstacle:
            self._obstacle = Blind(time if since is None else since, time, reason)

    def _drop(self, tracks: Sequence[Track]) -> list[Episode]:
        for watch in self._watches(tracks):
            self._blind += watch.unclear_periods()
            self._cleared_someone |= watch.judged
        return [episode for track in tracks for episode in self._subjects.pop(track).settled(gone=True)]

    def _watches(self, tracks: Iterable[Track]) -> list[EpisodeWatch]:
        return [watch for track in tracks for watch in self._subjects[track].watches.values()]


def _joined(periods: list[Blind]) -> list[Blind]:
    """In order and without overlap; neighbours with one cause become one."""
    joined: list[Blind] = []
    for period in sorted(periods, key=lambda period: (period.start, period.reason == "frozen")):
        last = joined[-1] if joined else None
        if last and last.reason == period.reason and period.start <= last.end + 0.5:
            joined[-1] = Blind(last.start, max(last.end, period.end), last.reason)
        elif period.end > (start := max(period.start, last.end if last else 0)):
            joined.append(Blind(start, period.end, period.reason))
    return joined
