"""One person on their way down, until it is clear whether they fell."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from detection.boxes import iou
from detection.falls.silhouette import Stance, Surroundings

DIP = 0.15  # body heights by which a box wavers anyway
PLUNGE = 0.3  # body heights in a second: too quick for someone who then vanishes to be taken as having left
STAYS_DOWN_S, AT_THE_END_S = 1.5, 0.5
DECIDED_WITHIN_S = 5.0
GONE_AFTER_S = 1.5
STANCE_KEEPS_S = 15.0
MISSED_FOR_S = 60.0


@dataclass(frozen=True)
class Drop:
    depth: float  # how far the top of the body has come down, in body heights
    speed: float  # the most of that in any one second
    flatness: float  # width over height

    def met_by(self, drop: "Drop") -> bool:
        return drop.depth >= self.depth and drop.speed >= self.speed and drop.flatness >= self.flatness


LEAST_FALL = Drop(depth=0.55, speed=0.47, flatness=1.02)  # as `python -m benchmarks.falls` fits it


class Stage(Enum):
    UNDECIDED = auto()
    FALLEN = auto()
    COVERED = auto()  # fallen, and something is in the way
    VANISHED = auto()
    OVER = auto()


class Sample(NamedTuple):
    time: float
    depth: float
    flatness: float


class Descent:
    def __init__(self, stance: Stance, least: Drop) -> None:
        self.stance, self._least, self._surroundings = stance, least, Surroundings(stance)
        self.stage, self.box, self._upright = Stage.UNDECIDED, stance.box, True
        self.began = self.seen_at = self._time = stance.time
        self.fell_at: float | None = None
        self.doubt: tuple[float, float] | None = None  # from and to when they may have been down
        self._samples = [Sample(stance.time, 0, 0)]
        self._glimpses: list[float] = []  # depths, even of a mere limb
        self._looks: deque[Sample] = deque()  # the latest, with those that found nobody

    @property
    def restless(self) -> bool:
        return self.stage is Stage.UNDECIDED and self._samples[-1].depth > DIP

    def see(self, time: float, pixels: np.ndarray, detected: np.ndarray | None, bystanders: list[np.ndarray]) -> None:
        """`detected` is their box, if the detector is sure of it."""
        self._time = time
        if self.stage is Stage.UNDECIDED:
            self._follow(pixels, detected, bystanders)
        elif self.stage is Stage.VANISHED:
            self.doubt = self.began, time
            if detected is not None or time - self.seen_at > MISSED_FOR_S:
                self.stage = Stage.OVER
        else:
            self._stay_with(pixels, bystanders)

    def conclude(self) -> None:
        """The footage ends: being down now is enough."""
        if self.stage is Stage.UNDECIDED and not self._falls(AT_THE_END_S):
            self._give_up(AT_THE_END_S)

    def _follow(self, pixels: np.ndarray, detected: np.ndarray | None, bystanders: list[np.ndarray]) -> None:
        # The detector is good at people who sit, squat or bend, whose shadow might pass for a body.
        self._upright = detected is not None and flatness_of(detected) < 1
        box = None if self._upright else self._surroundings.body(pixels, bystanders)
        box = detected if box is None else box
        self._glimpses += [] if box is None else [self._depth(box)]
        if box is not None and self._is_trailing_leg(box):
            if box[0] < 0.02 or box[2] > 0.98:
                self.stage = Stage.OVER
                return
            box = None
        if box is not None:
            self._note(box)
        self._looks.append(self._samples[-1] if box is not None else Sample(self._time, 0, 0))
        while len(self._looks) > 2 and self._looks[0].time < self._time - STAYS_DOWN_S:
            self._looks.popleft()
        sinking = self._looks[-1].depth - self._looks[0].depth > DIP / 2
        late = self._time - self.began > DECIDED_WITHIN_S and not sinking
        late |= self._time - self.stance.time > STANCE_KEEPS_S
        if not self._falls(STAYS_DOWN_S) and (late or self._time - self.seen_at > GONE_AFTER_S):
            self._give_up(STAYS_DOWN_S)

    def _is_trailing_leg(self, box: np.ndarray) -> bool:
        """The head goes first round a corner or out of the picture, which looks like a drop."""
        return not self._upright and self._depth(box) > 2 * DIP and box[2] - box[0] < 0.3 * self.stance.height

    def _note(self, box: np.ndarray) -> None:
        if self._depth(box) <= DIP:
            self.began = self._time
        elif self._samples[-1].depth <= DIP:  # the frame before may be long ago, if all was still
            self.began = max(self._samples[-1].time, self._time - 0.6)
        self.box, self.seen_at = box, self._time
        self._samples.append(Sample(self._time, self._depth(box), flatness_of(box)))

    def _falls(self, seconds: float) -> bool:
        # With nothing seen on the way down, what lies there may be a load that they left behind.
        witnessed = any(DIP < depth < self._samples[-1].depth - DIP / 2 for depth in self._glimpses)
        if witnessed and self._time - self.began >= seconds and self._least.met_by(self._drop(seconds)):
            self.stage, self.fell_at = Stage.FALLEN, self._time
            self._surroundings.remember_body()
        return self.stage is Stage.FALLEN

    def _drop(self, seconds: float) -> Drop:
        """What has held for most of the last seconds."""
        latest = [look[1:] for look in self._looks if look.time >= self._time - seconds] or [(0, 0)]
        depth, flatness = np.percentile(latest, 25, axis=0)
        times, depths, _ = np.transpose(self._samples)
        lasting = np.minimum.accumulate(depths[::-1])[::-1]  # a dip that they came back from is no part of it
        return Drop(depth, (lasting - np.interp(times - 1, times, lasting)).max(), flatness)

    def _give_up(self, seconds: float) -> None:
        speed, unseen = self._drop(seconds).speed, self.seen_at < self._time
        height, width = self.stance.pixels.shape[:2]
        walked_out = unseen and self.box[3] > 0.97 * height / width and speed < self._least.speed
        vanished = unseen and speed >= PLUNGE and not walked_out
        low = self._samples[-1].depth >= self._least.depth - DIP and not self._upright and not walked_out
        self.doubt = (self.began, self._time) if vanished or low else None
        self.stage = Stage.VANISHED if vanished else Stage.OVER

    def _stay_with(self, pixels: np.ndarray, bystanders: list[np.ndarray]) -> None:
        unmoved, bare = self._surroundings.resemblance(pixels)
        if unmoved > 0.6 or self._shifted(pixels, bystanders):
            self.stage, self.seen_at = Stage.FALLEN, self._time
        elif bare > 0.5 or self._time - self.seen_at > MISSED_FOR_S:
            self.stage = Stage.OVER
        else:
            self.stage = Stage.COVERED
        if self._time - self.seen_at > DECIDED_WITHIN_S:
            self.doubt = self.seen_at, self._time

    def _shifted(self, pixels: np.ndarray, bystanders: list[np.ndarray]) -> bool:
        """Whether they have moved without getting up."""
        box = self._surroundings.body(pixels, bystanders)
        if box is None or self._depth(box) < self._least.depth - DIP or iou(box[None], self.box[None])[0, 0] < 0.2:
            return False
        self.box = box
        self._surroundings.remember_body()
        return True

    def _depth(self, box: np.ndarray) -> float:
        return float(box[1] - self.stance.box[1]) / self.stance.height


def flatness_of(box: np.ndarray) -> float:
    return float((box[2] - box[0]) / (box[3] - box[1]))
