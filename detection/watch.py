"""Runs one check over successive frames."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

import numpy as np

from detection.blindness import BlindLog
from detection.demands import Demand
from detection.episodes import STEADY_AFTER_S, Episode, EpisodeWatch, Sighting
from detection.findings import Judgement, Verdict
from detection.frames import Blind, Frame
from detection.subject_watch import SubjectWatch
from detection.tracking import Track, Tracker
from detection.visits import Moment

BRIDGED_BLINDNESS_S = 15.0
LONGEST_STEP_S = 2.6  # that one frame can stand for


class Watch:
    moments: Sequence[Moment] = ()  # only a bay has them

    def __init__(self, demands: Sequence[Demand]) -> None:
        self.demands = demands
        self.opened: list[Episode] = []  # by the latest frame
        self._tracker = Tracker()
        self._subjects: dict[Track, SubjectWatch] = defaultdict(lambda: SubjectWatch(demands))
        self._blind = BlindLog()
        self._time: float | None = None
        self._whole_at = self._blind_for = 0.0
        self._cleared_someone = False
        self._hold = min([STEADY_AFTER_S, *(demand.hold for demand in demands)])

    def see(
        self, frame: Frame, judgement: Judgement, recent_frames: deque[Frame], frozen_since: float | None = None
    ) -> list[Episode]:
        """Returns the episodes that have closed."""
        elapsed = 0.0 if self._time is None else frame.time - self._time
        # Whoever the last frames left aside has been there all the while.
        aside = {track: frame.time - track.seen_at for track in self._present}
        self._time, self._whole_at = frame.time, self._whole_at if judgement.partial else frame.time
        self._blind.note(frame.time, judgement.obstacle, frozen_since)
        if judgement.obstacle:
            self._wait(elapsed)
        else:
            self._blind_for = 0.0
        # Judged by the previous frame's time, so that slow footage does not lose everyone between frames.
        closed = self._drop(self._tracker.drop_lost(frame.time - min(elapsed, BRIDGED_BLINDNESS_S)))
        subjects = [] if judgement.obstacle else judgement.subjects
        self.opened = []
        tracks = self._tracker.update(frame.time, frame.pixels, subjects, aside if judgement.partial else ())
        for track, subject in zip(tracks, subjects, strict=True):
            sighting = Sighting(
                frame.time, min(aside.get(track, elapsed), LONGEST_STEP_S), subject, frame.pixels.shape[1]
            )
            self.opened += self._subjects[track].see(sighting, frame.pixels, recent_frames)
            closed += self._subjects[track].settled()
        for watch in self._watches(self._subjects):
            watch.film(recent_frames[-1])
        return closed

    @property
    def _present(self) -> list[Track]:
        """In the last frame that was searched whole, or since."""
        return [track for track in self._tracker.tracks if track.seen_at >= self._whole_at]

    @property
    def restless(self) -> bool:
        """Whether the next frames may settle that someone is in breach."""
        return bool(self.undecided)

    @property
    def undecided(self) -> list[np.ndarray]:
        """Their boxes, in fractions of the picture's width."""
        time = self._time or 0
        return [track.box for track in self._subjects if any(one.undecided(time) for one in self._watches([track]))]

    @property
    def in_doubt(self) -> bool:
        """Whether someone in view is neither cleared nor accused, so that a still picture deserves another look."""
        return any(watch.in_doubt(self._time or 0) for watch in self._watches(self._subjects))

    @property
    def occupied(self) -> bool:
        return any(self._watches(self._subjects))

    def news_in(self, frame: Frame, judgement: Judgement) -> list[np.ndarray]:
        """Where it shows a breach that is not yet known, or a newcomer who may be in one. Changes nothing.

        Someone who has gone is news too: unless they are seen to leave, the next to come may be taken for them.
        """
        aside, news = self._present if judgement.partial else (), []
        seen, pairs = self._tracker.match(frame.time, frame.pixels, judgement.subjects, aside)
        for index, subject in enumerate(judgement.subjects):
            track = self._tracker.tracks[pairs[index]] if index in pairs else None
            known = self._subjects[track].watches if track and track in self._present else {}
            for demand in self.demands:
                verdict, watch = demand.weighed(subject).verdict, known.get(demand)
                new = not (watch and watch.accuses) if verdict is Verdict.VIOLATION else not watch
                begins = new and verdict is not Verdict.OK and demand.covers(frame.time, subject, frame.pixels.shape)
                if begins or (track and verdict is not Verdict.VIOLATION and self._is_running_out(track)):
                    news.append(seen[index].box)
        gone = (track for index, track in enumerate(self._tracker.tracks) if index not in pairs.values())
        height = frame.pixels.shape[0] / frame.pixels.shape[1]
        left = [
            one.box
            for one in gone
            if one in self._present and (one.may_have_left(frame.time, height) or self._is_running_out(one))
        ]
        return news if judgement.partial else news + left

    def _is_running_out(self, track: Track) -> bool:
        """Of the time that their breach is allowed, so that it matters just when it ends."""
        return any(watch.accuses and not watch.episode for watch in self._watches([track]))

    def skip(self, blind: Blind) -> None:
        self._blind.skip(blind)
        self._wait(blind.end - blind.start)
        self._time = self._whole_at = blind.end

    def finish(self, duration: float) -> tuple[list[Episode], list[Blind], Verdict]:
        """The episodes still open, every blind period, and the verdict if there was no episode at all."""
        self._blind.periods += [
            period for watch in self._watches(self._subjects) for period in watch.cut_short(duration)
        ]
        closed = self._drop(self._tracker.tracks)
        if duration < self._hold + 0.4:
            self._blind.periods.append(Blind(0, duration, "too_short"))
        blind = self._blind.finish(duration)
        return closed, blind, Verdict.CANNOT_SEE if blind else Verdict.OK if self._cleared_someone else Verdict.EMPTY

    def _wait(self, seconds: float) -> None:
        self._tracker.wait(float(np.clip(BRIDGED_BLINDNESS_S - self._blind_for, 0, seconds)))
        self._blind_for += seconds

    def _drop(self, tracks: Sequence[Track]) -> list[Episode]:
        for watch in self._watches(tracks):
            self._blind.periods += watch.unclear_periods()
            self._cleared_someone |= watch.judged
        return [episode for track in tracks for episode in self._subjects.pop(track).settled(gone=True)]

    def _watches(self, tracks: Iterable[Track]) -> list[EpisodeWatch]:
        return [watch for track in tracks for watch in self._subjects[track].watches.values()]
