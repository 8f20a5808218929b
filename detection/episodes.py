"""Turns one subject's verdicts, frame by frame, into episodes."""

from collections import deque
from dataclasses import dataclass, field, replace
from itertools import takewhile

import numpy as np

from detection.angles import Angles
from detection.boxes import iou
from detection.demands import Demand
from detection.findings import Subject, Verdict
from detection.frames import Blind, Frame

STEADY_SHARE = 0.6
CLEARED_AFTER_S = 3.0
UNCLEAR_AFTER_S = 3.0
TRAILING_DOUBT_S = 1.5  # someone who turns to leave is hard to judge, but has not dressed meanwhile
CLIP_REACH_S = 2.5
STEADY_AFTER_S = 1.0  # long enough to trust what is seen, however long a demand lets it last


@dataclass(frozen=True)
class Sighting:
    time: float
    lasts: float  # the time that this frame stands for
    subject: Subject
    width: int  # of its frame


@dataclass(frozen=True)
class Trail:
    """Where an episode's subject was, without its pictures."""

    sightings: list[Sighting]

    def nearest(self, time: float) -> Sighting:
        return min(self.sightings, key=lambda sighting: abs(sighting.time - time))

    def overlap(self, time: float, box: list[float]) -> float:
        return float(iou(np.array([box]), self.nearest(time).subject.box[None])[0, 0])


@dataclass(eq=False)
class Episode:
    start: float
    end: float
    best: Sighting
    frame: np.ndarray
    demand: Demand
    clip: list[Frame] = field(default_factory=list)
    path: list[Sighting] = field(default_factory=list)
    score_sum: float = 0
    frames: int = 0
    angles: list[tuple[float, Angles]] = field(default_factory=list)  # of a boom, from a little before
    over: bool = False

    @property
    def score(self) -> float:
        return self.score_sum / self.frames

    def include(self, sighting: Sighting) -> None:
        self.end = sighting.time
        self.score_sum += sighting.subject.score
        self.frames += 1
        if not self.path or sighting.time - self.path[-1].time >= 0.35:
            self.path.append(sighting)

    def trail(self) -> Trail:
        return Trail([self.best, *self.path])


def _quality(sighting: Sighting) -> float:
    """Evidence should be sure first, and large second; a boom should be at its worst."""
    subject = sighting.subject
    size = (subject.box[3] - subject.box[1]) / sighting.width
    return float(subject.score * size**0.15 * (1 + max(0, subject.excess) / 5))


class EpisodeWatch:
    """Opens once a breach has been steady for the demand's hold; closes when it is mended or the subject is lost."""

    def __init__(self, demand: Demand) -> None:
        self.demand, self.hold = demand, demand.hold
        self.episode: Episode | None = None
        self._recent: deque[Sighting] = deque()
        self._ok_for = 0.0
        self._unclear: list[Blind] = []
        self._unclear_since: float | None = None
        self._unclear_for = self._seen_until = 0.0
        self._why_unclear = "unclear"
        self.judged = False

    @property
    def accuses(self) -> bool:
        """Whether its breach is known, even if it has not yet lasted as long as is allowed."""
        return bool(self.episode) or (
            self.hold > STEADY_AFTER_S and len(self._recent) > 2 and self._mostly(Verdict.VIOLATION)
        )

    @property
    def latest(self) -> Verdict | None:
        return self._recent[-1].subject.verdict if self._recent else None

    def undecided(self, time: float) -> bool:
        lately = takewhile(lambda one: one.time > time - 0.5, reversed(self._recent))
        return not self.accuses and any(one.subject.verdict is Verdict.VIOLATION for one in lately)

    def in_doubt(self, time: float) -> bool:
        return self._unclear_since is not None and not self.episode and time <= self._seen_until

    def see(self, sighting: Sighting, pixels: np.ndarray, recent_frames: deque[Frame]) -> Episode | None:
        """Returns an episode that has just closed."""
        verdict = sighting.subject.verdict
        self._recent.append(sighting)
        self._forget(sighting.time)
        if verdict is Verdict.VIOLATION:
            self._ok_for = max(0.0, self._ok_for - 3 * sighting.lasts)
            self._breach(sighting, pixels, recent_frames)
        elif verdict is Verdict.OK:
            self._ok_for += sighting.lasts
        elif self.episode and not self._ok_for and sighting.time - self.episode.path[-1].time <= TRAILING_DOUBT_S:
            self.episode.end = sighting.time
        self._note_clarity(sighting)
        return self._close_if_mended()

    def excuse(self, sighting: Sighting) -> Episode | None:
        """The subject is where, or when, the demand does not apply."""
        self._end_unclear(sighting.time)
        self._recent.append(replace(sighting, subject=replace(sighting.subject, verdict=Verdict.OK)))
        self._forget(sighting.time)
        self._ok_for += sighting.lasts
        return self._close_if_mended()

    def _close_if_mended(self) -> Episode | None:
        if self._ok_for < CLEARED_AFTER_S:
            return None
        if self.hold > STEADY_AFTER_S:  # short breaches with a mending between them are not one long one
            self._recent.clear()
        return self.close()

    def cut_short(self, end: float) -> list[Blind]:
        """A breach that was still going on when the footage ended, before it had lasted long enough to count."""
        if (
            self.episode
            or self.hold <= STEADY_AFTER_S
            or end - self._seen_until > 1
            or not self._mostly(Verdict.VIOLATION)
        ):
            return []
        return [Blind(next(s.time for s in self._recent if s.subject.verdict is Verdict.VIOLATION), end, "too_short")]

    def _forget(self, time: float) -> None:
        while len(self._recent) > 3 and self._recent[0].time < time - 3 * max(self.hold, STEADY_AFTER_S):
            self._recent.popleft()

    def _mostly(self, verdict: Verdict) -> bool:
        """Over the last few seconds."""
        since = self._recent[-1].time - 3 * STEADY_AFTER_S if self._recent else 0
        latest = list(takewhile(lambda s: s.time >= since, reversed(self._recent)))
        latest = latest if len(latest) >= 3 else list(self._recent)[-3:]
        return 2 * sum(s.subject.verdict is verdict for s in latest) > len(latest)

    def film(self, small: Frame) -> None:
        if self.episode and self.episode.clip[-1].time < small.time <= self.episode.best.time + CLIP_REACH_S:
            self.episode.clip.append(small)

    def close(self) -> Episode | None:
        episode, self.episode, self._ok_for = self.episode, None, 0.0
        if episode:
            episode.over = True
            self._recent.clear()
        return episode

    def unclear_periods(self) -> list[Blind]:
        """When the subject was there but could not be judged."""
        self._end_unclear(self._seen_until)
        return self._unclear

    def _breach(self, sighting: Sighting, pixels: np.ndarray, recent_frames: deque[Frame]) -> None:
        if self.episode:
            self.episode.include(sighting)
            if _quality(sighting) > 1.02 * _quality(self.episode.best):
                self.episode.best, self.episode.frame, self.episode.clip = sighting, pixels, list(recent_frames)
        elif breaches := self._steady_breaches():
            self.episode = Episode(breaches[0].time, sighting.time, sighting, pixels, self.demand, list(recent_frames))
            self._ok_for = 0.0
            for breach in breaches:
                self.episode.include(breach)

    def _steady_breaches(self) -> list[Sighting]:
        breaches = [s for s in self._recent if s.subject.verdict is Verdict.VIOLATION]
        breached = sum(s.lasts for s in breaches)
        against = {Verdict.VIOLATION: 1.0, Verdict.OK: 2.0, Verdict.CANNOT_SEE: 0.5}
        weighed = sum(s.lasts * against[s.subject.verdict] for s in self._recent if s.time >= breaches[0].time)
        steady = len(breaches) > 1 and breached >= self.hold - 0.01 and breached >= STEADY_SHARE * weighed
        return breaches if steady else []

    def _note_clarity(self, sighting: Sighting) -> None:
        verdict = sighting.subject.verdict
        clear = verdict is Verdict.OK or (verdict is Verdict.VIOLATION and self.hold > STEADY_AFTER_S)
        if self.episode:
            self.judged = True
            self._end_unclear(self.episode.start)
        elif clear and self._mostly(verdict):
            self.judged = True
            self._end_unclear(sighting.time)
        else:
            self._unclear_since = sighting.time if self._unclear_since is None else self._unclear_since
            self._unclear_for += sighting.lasts
            self._why_unclear = sighting.subject.reason or self._why_unclear
        self._seen_until = sighting.time + sighting.lasts

    def _end_unclear(self, time: float) -> None:
        # A moment's doubt about someone who was judged is nothing; about someone who never was, it is all we know.
        if (since := self._unclear_since) is not None:
            seen_for = min(self._unclear_for, time - since) + 0.01
            noticeable = seen_for >= min(self.hold, STEADY_AFTER_S) / 2
            if (time - since >= UNCLEAR_AFTER_S and seen_for >= 1) if self.judged else noticeable:
                self._unclear.append(Blind(since, time, self._why_unclear))
        self._unclear_since, self._unclear_for = None, 0.0
