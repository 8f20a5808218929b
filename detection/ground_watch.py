"""Runs the grounding check over successive frames, bay by bay and tanker by tanker."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

import numpy as np

from detection.blindness import BlindLog
from detection.boxes import WHOLE, iou, pair_greedily
from detection.demands import Demand
from detection.episodes import Episode
from detection.findings import Judgement, Subject, Verdict
from detection.frames import Blind, Frame
from detection.visits import ARRIVES_AFTER_S, LEAVES_AFTER_S, STANDING, Moment, News, Visit
from detection.watch import BRIDGED_BLINDNESS_S, LONGEST_STEP_S

STILL_EVERY_S = 60
FOLLOWED, FOLLOWED_FOR_S = 0.1, 1.0  # overlap with where a truck was, while that is fresh


@dataclass
class _Bay:
    demands: list[Demand]
    news: News
    visits: list[Visit] = field(default_factory=list)
    watched: tuple[float, float] = (-inf, -inf)  # without a long break, from and to
    still_due: float = 0
    _pixels: np.ndarray | None = None

    def see(self, frame: Frame, lasts: float, trucks: list[Subject], recent: deque[Frame]) -> None:
        time, (since, until), self._pixels = frame.time, self.watched, frame.pixels
        if time - until > BRIDGED_BLINDNESS_S:  # whoever stands there now may be someone else
            since = time
            for visit in [visit for visit in self.visits if not visit.in_breach]:
                visit.lose_sight(until)
                self.visits.remove(visit)
        self.watched = since, time
        pairs = pair_greedily(self._affinity(trucks), FOLLOWED)
        matched = {self.visits[visit]: trucks[truck] for truck, visit in pairs.items()}
        for truck in (truck for index, truck in enumerate(trucks) if index not in pairs):
            matched[visit := Visit(self.demands, self.news, truck.box, time, pulled_in=time - since >= 0.5)] = truck
            self.visits.append(visit)
        for visit in list(self.visits):
            if visit in matched:
                visit.tells = (
                    visit.tells if visit.arrived else not any(one.arrived and one.tells for one in self.visits)
                )
                visit.see(frame, lasts, matched[visit], recent)
            else:
                visit.miss(time, lasts)
            replaced = visit.unseen_for >= LEAVES_AFTER_S and any(
                iou(visit.box[None], one.box[None]) > 0.5 and not one.moving for one in matched
            )
            if visit.gone or replaced:
                visit.leave(frame.pixels)
                self.visits.remove(visit)

    def _affinity(self, trucks: list[Subject]) -> np.ndarray:
        """One that has been out of sight is the same only if it is just where it was."""
        overlap = iou(*(np.reshape([one.box for one in group], (-1, 4)) for group in (trucks, self.visits)))
        fresh = np.array([visit.unseen_for <= FOLLOWED_FOR_S for visit in self.visits], bool)
        return overlap * (fresh | (overlap >= STANDING)) * (1 + fresh)

    def finish(self, duration: float) -> None:
        for visit in self.visits:
            if visit.unseen_for >= LEAVES_AFTER_S - 0.01 and self._pixels is not None:
                visit.leave(self._pixels)
            else:
                visit.lose_sight(duration)


class GroundWatch:
    def __init__(self, demands: Sequence[Demand]) -> None:
        self.demands, self._news = demands, News()
        self._bays: dict[object, _Bay] = {}
        for demand in demands:
            self._bays.setdefault(demand.place, _Bay([], self._news)).demands.append(demand)
        self._blind = BlindLog()
        self._time: float | None = None
        self._verdicts: list[Verdict] = []

    @property
    def opened(self) -> list[Episode]:
        return self._news.opened

    @property
    def moments(self) -> list[Moment]:
        return self._news.moments

    def see(
        self, frame: Frame, judgement: Judgement, recent_frames: deque[Frame], frozen_since: float | None = None
    ) -> list[Episode]:
        lasts, self._time = 0 if self._time is None else min(frame.time - self._time, LONGEST_STEP_S), frame.time
        self._blind.note(frame.time, judgement.obstacle, frozen_since)
        self._verdicts = sorted(one.verdict for one in judgement.subjects)
        self._news.opened, self._news.closed, self._news.moments = [], [], []
        for bay in self._bays.values():
            if not (demand := next((one for one in bay.demands if one.holds_at(frame.time)), None)):
                continue
            if not judgement.obstacle:
                trucks = [one for one in judgement.subjects if demand.reaches(frame.time, one, frame.pixels.shape)]
                bay.see(frame, lasts, trucks, recent_frames)
            if frame.time >= bay.still_due:  # whatever the verdict, and with no tanker in view: one may be on record
                bay.still_due = frame.time + STILL_EVERY_S
                self.moments.append(Moment(demand, None, frame.time, frame.pixels))
        return self._news.closed

    in_doubt = True  # a wire is too thin for its movement to show
    undecided: Sequence[np.ndarray] = ()

    @property
    def restless(self) -> bool:
        return any(visit.changing for bay in self._bays.values() for visit in bay.visits)

    @property
    def occupied(self) -> bool:
        return any(bay.visits for bay in self._bays.values())

    def news_in(self, frame: Frame, judgement: Judgement) -> list[np.ndarray]:
        return [] if sorted(one.verdict for one in judgement.subjects) == self._verdicts else [WHOLE]

    def skip(self, blind: Blind) -> None:
        self._blind.skip(blind)
        self._time = blind.end

    def finish(self, duration: float) -> tuple[list[Episode], list[Blind], Verdict]:
        self._news.closed, self._news.moments = [], []
        for bay in self._bays.values():
            bay.finish(duration)
        self._blind.periods += self._news.blind
        if duration < ARRIVES_AFTER_S + 0.4:
            self._blind.periods.append(Blind(0, duration, "too_short"))
        blind = self._blind.finish(duration)
        verdict = Verdict.CANNOT_SEE if blind else Verdict.OK if self._news.grounded_once else Verdict.EMPTY
        return self._news.closed, blind, verdict
