"""Runs the grounding check over successive frames, bay by bay."""

from collections import deque
from collections.abc import Sequence

from detection.blindness import BlindLog
from detection.boxes import areas
from detection.demands import Demand
from detection.episodes import UNCLEAR_AFTER_S, Episode
from detection.findings import Judgement, Verdict
from detection.video import Blind, Frame
from detection.visits import ARRIVES_AFTER_S, Moment, VisitWatch
from detection.watch import LONGEST_STEP_S


class GroundWatch:
    def __init__(self, demands: Sequence[Demand]) -> None:
        self.demands = demands
        self.opened: list[Episode] = []
        self.moments: list[Moment] = []
        bays: dict[object, list[Demand]] = {}
        for demand in demands:
            bays.setdefault(demand.place, []).append(demand)
        self._bays = [VisitWatch(own) for own in bays.values()]
        self._blind, self._doubts = BlindLog(), [BlindLog() for _ in bays]
        self._time: float | None = None

    def see(
        self, frame: Frame, judgement: Judgement, recent_frames: deque[Frame], frozen_since: float | None = None
    ) -> list[Episode]:
        lasts, self._time = 0 if self._time is None else min(frame.time - self._time, LONGEST_STEP_S), frame.time
        self._blind.note(frame.time, judgement.obstacle, frozen_since)
        for bay, doubts in zip(self._bays, self._doubts, strict=True):
            bay.opened, bay.closed, bay.moments = [], [], []
            drawn = [one for one in bay.demands if one.holds_at(frame.time)]
            trucks = [
                one for one in judgement.subjects if drawn and drawn[0].reaches(frame.time, one, frame.pixels.shape)
            ]
            truck = max(trucks, key=lambda one: float(areas(one.box)), default=None)
            doubts.note(frame.time, truck.reason if truck else None)
            if drawn:
                bay.keep_still(frame)
            if drawn and not judgement.obstacle:
                bay.see(frame, lasts, truck, recent_frames)
        self.opened = [episode for bay in self._bays for episode in bay.opened]
        self.moments = [moment for bay in self._bays for moment in bay.moments]
        return [episode for bay in self._bays for episode in bay.closed]

    def skip(self, blind: Blind) -> None:
        self._blind.skip(blind)
        self._time = blind.end

    def finish(self, duration: float) -> tuple[list[Episode], list[Blind], Verdict]:
        for bay, doubts in zip(self._bays, self._doubts, strict=True):
            bay.closed = []
            self._blind.periods += [one for one in doubts.finish(duration) if one.end - one.start >= UNCLEAR_AFTER_S]
            self._blind.periods += bay.finish(duration)
        if duration < ARRIVES_AFTER_S + 0.4:
            self._blind.periods.append(Blind(0, duration, "too_short"))
        blind, grounded = self._blind.finish(duration), any(bay.grounded_once for bay in self._bays)
        verdict = Verdict.CANNOT_SEE if blind else Verdict.OK if grounded else Verdict.EMPTY
        return [episode for bay in self._bays for episode in bay.closed], blind, verdict
