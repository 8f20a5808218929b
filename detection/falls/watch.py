"""Runs the fall check over successive frames."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from math import inf

import numpy as np

from detection.demands import Demand
from detection.episodes import Episode
from detection.falls.descent import DECIDED_WITHIN_S, LEAST_FALL, Descent, Drop, Stage
from detection.falls.people import People, same_body
from detection.findings import Judgement, Subject, Verdict
from detection.frames import Blind, Frame
from detection.watch import Watch

SHORTEST_STEP_S = 0.12  # more frames than this add cost and nothing else
VERDICTS = {Stage.FALLEN: Verdict.VIOLATION, Stage.COVERED: Verdict.CANNOT_SEE}


class FallWatch(Watch):
    """Adds those who have fallen to what the detector found, and leaves zones, holds and episodes to `Watch`."""

    def __init__(self, demands: Sequence[Demand], sure: float, least: Drop = LEAST_FALL) -> None:
        super().__init__(demands)
        self._sure, self._least, self._people = sure, least, People(least, sure)
        self._looked_at = -inf
        self._latest: tuple[Frame, deque[Frame]] | None = None
        self._lead_ins: dict[Descent, list[Frame]] = {}
        self._doubts: dict[tuple[Descent, float], Blind] = {}

    @property
    def restless(self) -> bool:
        return super().restless or any(descent.restless for descent in self._descents)

    @property
    def _descents(self) -> list[Descent]:
        return list(self._people.descents.values())

    def see(
        self, frame: Frame, judgement: Judgement, recent_frames: deque[Frame], frozen_since: float | None = None
    ) -> list[Episode]:
        self._latest = None if judgement.obstacle else (frame, recent_frames)
        if not any(demand.holds_at(frame.time) for demand in self.demands):  # then nobody was looked for
            self._people = People(self._least, self._sure)
        elif not judgement.obstacle and frame.time - self._looked_at >= SHORTEST_STEP_S:
            self._looked_at = frame.time
            self._people.see(frame, judgement.subjects)
        self._note_doubts(frame)
        self._keep_lead_ins(recent_frames)
        down = self._down(frame)
        rest = [
            replace(subject, reason=None)  # someone who lies there was not seen to fall, however long the footage
            for subject in judgement.subjects
            if subject.verdict is Verdict.OK or not any(same_body(subject.box, one.box) for one in down.values())
        ]
        closed = super().see(frame, replace(judgement, subjects=[*down.values(), *rest]), recent_frames, frozen_since)
        self._backdate(down)
        return closed

    def finish(self, duration: float) -> tuple[list[Episode], list[Blind], Verdict]:
        closed = []
        if self._latest and duration - self._latest[0].time <= DECIDED_WITHIN_S:
            closed = self._count_those_still_down(*self._latest)
        self._blind.periods += self._doubts.values()
        episodes, blind, verdict = super().finish(duration)
        return closed + episodes, blind, verdict

    def _count_those_still_down(self, frame: Frame, recent_frames: deque[Frame]) -> list[Episode]:
        """Shows the last frame again with no hold, as often as an episode needs to open."""
        self._people.conclude()
        self._note_doubts(frame)
        down, closed = self._down(frame), []
        for _ in range(2 if down else 0):
            closed += super().see(frame, Judgement(list(down.values())), recent_frames)
            self._backdate(down)
            for watch in self._watches(self._subjects):
                watch.hold = 0
        return closed

    def _down(self, frame: Frame) -> dict[Descent, Subject]:
        return {one: _subject(one, VERDICTS[one.stage], frame) for one in self._descents if one.stage in VERDICTS}

    def _backdate(self, down: dict[Descent, Subject]) -> None:
        """An episode, and its clip, start when the fall did, unless the rule came into force later."""
        for episode in self.opened:
            descent = min(down, key=lambda one: abs(down[one].box - episode.best.subject.box).sum())
            if episode.start - descent.began < 2 * DECIDED_WITHIN_S and episode.demand.holds_at(descent.began):
                episode.start = descent.began
                episode.clip[:0] = [one for one in self._lead_ins.get(descent, ()) if one.time < episode.clip[0].time]

    def _keep_lead_ins(self, recent_frames: deque[Frame]) -> None:
        """By the time that a fall counts, it has left the recent frames."""
        self._lead_ins = {
            one: [frame for frame in recent_frames if frame.time >= one.began - 1]
            if one.stage is Stage.UNDECIDED and (one.seen_at - one.began < 1.5)
            else self._lead_ins.get(one, [])
            for one in self._descents
        }

    def _note_doubts(self, frame: Frame) -> None:
        for descent in self._descents:
            subject = _subject(descent, Verdict.CANNOT_SEE, frame)
            if descent.doubt and any(one.covers(frame.time, subject, frame.pixels.shape) for one in self.demands):
                self._doubts[descent, descent.doubt[0]] = Blind(*descent.doubt, "unclear")
        for key in [key for key in self._doubts if key[0] not in self._descents]:
            self._blind.periods.append(self._doubts.pop(key))


def _subject(descent: Descent, verdict: Verdict, frame: Frame) -> Subject:
    """They are both where they lie and where they stood."""
    height, width = frame.pixels.shape[:2]
    box, stood = ((one * width).clip(0, [width - 1, height - 1] * 2) for one in (descent.box, descent.stance.box))
    places = np.array([(box[:2] + box[2:]) / 2, [(stood[0] + stood[2]) / 2, stood[3]]])
    return Subject(verdict, descent.stance.score, box, box, stands_on=places)
