"""Remembers how everyone stood a moment ago, and follows those who sink or whom the detector loses."""

from collections import defaultdict, deque
from dataclasses import dataclass, field

import numpy as np

from detection.boxes import inside, iou
from detection.falls.descent import DIP, Descent, Drop, Stage, flatness_of
from detection.falls.silhouette import Stance
from detection.findings import Subject
from detection.frames import Frame
from detection.tracking import Track, Tracker

REMEMBERED_S = 1.2


@dataclass
class _Person:
    stances: deque[Stance] = field(default_factory=deque)
    height: float = 0
    score: float = 0

    def note(self, frame: Frame, box: np.ndarray, others: dict[Track, np.ndarray]) -> None:
        cut_off = box[3] > 0.98 * frame.pixels.shape[0] / frame.pixels.shape[1]
        self.height = max(box[3] - box[1], self.height * cut_off)
        self.stances.append(Stance(frame.time, box, self.height, self.score, frame.pixels, others))
        while len(self.stances) > 2 and self.stances[0].time < frame.time - REMEMBERED_S:
            self.stances.popleft()

    def last_upright(self) -> Stance:
        highest = min(stance.box[1] for stance in self.stances)
        return next(one for one in reversed(self.stances) if one.box[1] <= highest + one.height * DIP / 2)


class People:
    def __init__(self, least: Drop, sure: float) -> None:
        self._least, self._sure, self._tracker = least, sure, Tracker()
        self._people: dict[Track, _Person] = defaultdict(_Person)
        self.descents: dict[Track, Descent] = {}
        self._time = 0.0

    def see(self, frame: Frame, subjects: list[Subject]) -> None:
        self.descents = {track: one for track, one in self.descents.items() if one.stage is not Stage.OVER}
        for track in self._tracker.drop_lost(self._time):
            self._people.pop(track, None)
        self._time, tracks = frame.time, self._tracker.update(frame.time, frame.pixels, subjects)
        boxes = {track: track.box for track in tracks}
        sure = {track: track.box for track, one in zip(tracks, subjects, strict=True) if one.score >= self._sure}
        for track, subject in zip(tracks, subjects, strict=True):
            self._people[track].score = max(self._people[track].score, subject.score)
        real = {track: box for track, box in boxes.items() if self._people[track].score >= self._sure}  # not a pillow
        for track, box in boxes.items():
            self._people[track].note(frame, box, {other: at for other, at in real.items() if other is not track})
        for track, person in self._people.items():
            if person.score >= self._sure and person.stances and track not in self.descents:
                stance = person.last_upright()
                if track not in boxes or not _as_tall(boxes[track], stance):
                    self.descents[track] = Descent(stance, self._least)
        for track, descent in self.descents.items():
            self._follow(track, descent, frame, real, sure)
        self._drop_twins()

    def conclude(self) -> None:
        for descent in self.descents.values():
            descent.conclude()
        self._drop_twins()

    def _follow(
        self,
        track: Track,
        descent: Descent,
        frame: Frame,
        real: dict[Track, np.ndarray],
        sure: dict[Track, np.ndarray],
    ) -> None:
        stance, own = descent.stance, sure.get(track)
        # A wide box may be the detector's loose guess at someone halfway down.
        risen = own is not None and _as_tall(own, stance) and not (descent.restless and flatness_of(own) > 1)
        if descent.stage is Stage.UNDECIDED and risen:
            descent.stage = Stage.OVER
            return
        # A low newcomer may be the same person, whom the tracker lost on the way down.
        others = [at for one, at in real.items() if one is not track and (one in stance.others or _as_tall(at, stance))]
        if own is None:
            new = (box for one, box in sure.items() if one not in stance.others)
            places = np.array([descent.box, stance.box] if descent.stage is Stage.VANISHED else [descent.box])
            own = next((box for box in new if iou(box[None], places).max() > 0.25), None)
        descent.see(frame.time, frame.pixels, own, others)
        if descent.stage is not Stage.UNDECIDED and track in self._people:
            stances = self._people[track].stances  # what has been judged must not start another descent
            while stances and (track not in real or stances[0].time <= stance.time):
                stances.popleft()

    def _drop_twins(self) -> None:
        """One body may have had two tracks."""
        fallen = [one for one in self.descents.values() if one.fell_at is not None]
        fallen.sort(key=lambda one: one.fell_at or 0)
        for index, descent in enumerate(fallen):
            if descent.fell_at == self._time and any(same_body(descent.box, one.box) for one in fallen[:index]):
                descent.stage = Stage.OVER


def same_body(one: np.ndarray, other: np.ndarray) -> bool:
    return bool(max(inside(one[None], other[None])[0, 0], inside(other[None], one[None])[0, 0]) > 0.6)


def _as_tall(box: np.ndarray, stance: Stance) -> bool:
    """Nearing a high camera lowers the head in the picture and leaving shrinks the box; sinking does both."""
    wavering = DIP * stance.height
    return bool(box[1] <= stance.box[1] + wavering or box[3] - box[1] >= stance.height - wavering)
