"""Runs every check over successive frames of one camera. It judges a frame only where something has changed."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

import numpy as np

from detection.boxes import WHOLE, areas, intersections
from detection.checks import get_check
from detection.demands import Demand
from detection.episodes import CLIP_REACH_S
from detection.findings import Judgement
from detection.following import Hints
from detection.frames import Blind, Frame
from detection.ground_watch import GroundWatch
from detection.illustration import clip_frame
from detection.motion import changes, may_be_a_clock, thumbnail
from detection.orders import ClearView, Coverage, Onset, Order, Orders, Results, scenes_for
from detection.visibility import FreezeWatch, obstacle_in
from detection.watch import Watch

CLOSEST_S = 0.2
SWEEP_EVERY_S = 30  # over the whole picture, for someone distant who was missed as they came, and stands still


@dataclass
class Glance:
    """A frame that may be looked at before its turn."""

    frame: Frame
    focus: Sequence[np.ndarray] = ()  # with boxes here, in fractions of the width, only those people are looked for
    judgements: dict[str, Judgement] = field(default_factory=dict)

    @property
    def partial(self) -> bool:
        return any(judgement.partial for judgement in self.judgements.values())

    @cached_property
    def small(self) -> Frame:
        return clip_frame(self.frame)

    @cached_property
    def thumbnail(self) -> np.ndarray:
        return thumbnail(self.small.pixels)

    @cached_property
    def obstacle(self) -> str | None:
        return obstacle_in(self.small.pixels)


def _watch_for(name: str, order: Order) -> GroundWatch | Watch:
    own = getattr(get_check(name), "watch", None)
    return own(order.demands, order.model) if own else Watch(order.demands)


def _covered(judgement: Judgement, demands: Sequence[Demand], frame: Frame) -> Judgement:
    strictest = sorted(demands, key=lambda demand: -demand.rank)
    weighed = (
        next((one.weighed(subject) for one in strictest if one.covers(frame.time, subject, frame.pixels.shape)), None)
        for subject in judgement.subjects
    )
    return Judgement([subject for subject in weighed if subject], judgement.obstacle)


class Lookout:
    def __init__(
        self,
        orders: Orders,
        *,
        every_frame: bool = False,
        aim: Callable[[Frame], str | None] = lambda frame: None,
        freeze: FreezeWatch | None = None,
    ) -> None:
        """`aim` says what else is in the way, if anything. `freeze` may know the frames before."""
        self.orders, self._every_frame, self._aim = orders, every_frame, aim
        self.watches = {name: _watch_for(name, order) for name, order in orders.items()}
        self.latest: Glance | None = None
        self.obstacle: str | None = None
        self.skipped: Blind | None = None  # lately
        self.frozen_since: float | None = None
        self.applying: dict[str, Judgement] = {}  # what the latest frame shows of those whom a demand covers
        self.moving = True
        self._judged: Glance | None = None  # the latest whose judgements are its own
        self._changes: tuple[Glance | None, Glance | None, np.ndarray] = None, None, np.empty((0, 4))
        self._sweep_due, self._swept_for = 0.0, list[Demand]()
        self._freeze, self._seen_clearly = freeze or FreezeWatch(), False
        self._recent: deque[Frame] = deque()

    @property
    def restless(self) -> bool:
        return any(watch.restless for watch in self.watches.values())

    @property
    def occupied(self) -> bool:
        return any(watch.occupied for watch in self.watches.values())

    def step_at(self, time: float, *, moving: bool = True) -> float:
        """The most seconds between two looks that no breach can slip through."""
        steps = (
            CLOSEST_S if moving and getattr(get_check(name), "followed_closely", False) else demand.hold
            for name, order in self.orders.items()
            for demand in order.demands
            if demand.holds_at(time)
        )
        return min(steps, default=inf)

    def changes_in(self, glance: Glance) -> np.ndarray:
        """Since the last frame that was judged, and within reach of a zone."""
        if self._changes[0] is not glance or self._changes[1] is not self._judged:
            comparable = self._judged and self._judged.frame.pixels.shape == glance.frame.pixels.shape
            found = changes(self._judged.thumbnail, glance.thumbnail) if self._judged and comparable else WHOLE[None]
            on_someone = intersections(found * np.tile(glance.frame.pixels.shape[1::-1], 2), self._known).any(1)
            found = found[on_someone | ~may_be_a_clock(found)]
            demands = [one for order in self.orders.values() for one in order.demands]
            near = [any(one.may_reach(glance.frame.time, box) for one in demands) for box in found]
            self._changes = glance, self._judged, found[np.array(near, bool)]
        return self._changes[2]

    @property
    def undecided(self) -> list[np.ndarray]:
        boxes = [box for watch in self.watches.values() for box in watch.undecided]
        return boxes or ([WHOLE] if self.restless else [])

    def news_in(self, glance: Glance) -> list[np.ndarray]:
        """What makes the frames before it worth going back for."""
        if not self.obstacle:
            self._judge(glance)
        return [box for name, one in glance.judgements.items() for box in self.watches[name].news_in(glance.frame, one)]

    def _judge(self, glance: Glance) -> None:
        time = glance.frame.time
        wanted = {
            name: order
            for name, order in self.orders.items()
            if name not in glance.judgements and any(demand.holds_at(time) for demand in order.demands)
        }
        if glance.obstacle or not wanted:
            return
        in_force = [one for order in self.orders.values() for one in order.demands if one.holds_at(time)]
        sweep = self._every_frame or any(name not in self.judgements for name in wanted)
        sweep |= time >= self._sweep_due or in_force != self._swept_for
        doubts = any(self.watches[name].restless or self.watches[name].in_doubt for name in wanted)
        if not (sweep or doubts or len(self.changes_in(glance))):
            return
        narrow = (
            bool(glance.focus)
            and not sweep
            and self.step_at(time) > CLOSEST_S
            and areas(np.array(glance.focus)).max() < 0.1
        )
        if sweep or not (hints := self._hints(glance, narrow)):
            self._sweep_due, self._swept_for, hints = time + SWEEP_EVERY_S, in_force, None
        scenes = scenes_for(wanted, glance.frame.pixels, False, None, hints)
        for name, scene in scenes.items():
            glance.judgements[name] = replace(get_check(name).judge(scene), partial=bool(hints and hints.only))

    def _hints(self, glance: Glance, narrow: bool) -> Hints | None:
        """None after a change too large to say where people may be."""
        changed, size = self.changes_in(glance), np.tile(glance.frame.pixels.shape[1::-1], 2)
        if areas(changed).sum() > 0.6:
            return None
        known = self._known
        if narrow:  # with their neighbours, or the tracker might take one for the other
            focus = np.array(glance.focus) * size[0]
            around = focus + (focus[:, 3:] - focus[:, 1:2]) * np.array([-1, -0.3, 1, 0.3])
            known = np.vstack([focus, known[intersections(known, around).any(1)]])
        return Hints(known[np.argsort(-areas(known))], changed * size, narrow)

    def see(self, glance: Glance) -> Results:
        frame, small = glance.frame, replace(glance.small, runs=glance.frame.runs)
        self._remember(small)
        frozen_since = self._freeze.frozen_since(frame.time, frame.pixels, frame.keyframe)
        frozen_since = None if glance.obstacle else frozen_since
        obstacle = "frozen" if frozen_since is not None else glance.obstacle or self._aim(small)
        self.moving = not obstacle and not self._every_frame and bool(len(self.changes_in(glance)))
        self.obstacle, self.frozen_since, self.latest = obstacle, frozen_since, glance
        if obstacle:
            self._judged = None
        else:
            self._judge(glance)
            self._judged = glance if glance.judgements and not glance.partial else self._judged
        if not obstacle and not self._seen_clearly:
            self._seen_clearly = True
            yield "", ClearView(frame.pixels)
        applying = {}
        for name, watch in self.watches.items():
            in_the_way = obstacle or self.orders[name].bearings.obstacle(frame.time, small.pixels)
            idle = in_the_way or not any(demand.holds_at(frame.time) for demand in watch.demands)
            judgement = Judgement([], in_the_way) if idle else (glance.judgements or self.judgements)[name]
            if in_the_way or not idle:
                applying[name] = _covered(judgement, watch.demands, frame)
            closed = watch.see(frame, judgement, self._recent, frozen_since)
            yield from ((name, moment) for moment in watch.moments)
            yield from ((name, Onset(episode)) for episode in watch.opened)
            yield from ((name, episode) for episode in closed)
        self.applying = self.applying if glance.partial else applying

    @property
    def judgements(self) -> dict[str, Judgement]:
        """Those that stand."""
        return self._judged.judgements if self._judged else {}

    @property
    def _known(self) -> np.ndarray:
        subjects = [one for judgement in self.judgements.values() for one in judgement.subjects if not one.shapes]
        return np.unique(np.reshape([one.box for one in subjects], (-1, 4)), axis=0)

    def _remember(self, small: Frame) -> None:
        recent = self._recent
        if not recent or small.time - recent[-1].time >= 0.7 * CLOSEST_S:
            recent.append(small)
        while recent[0].time < small.time - CLIP_REACH_S:
            recent.popleft()

    def skip(self, blind: Blind) -> None:
        self.skipped = blind
        for watch in self.watches.values():
            watch.skip(blind)

    def finish(self, duration: float) -> Results:
        for name, watch in self.watches.items():
            episodes, blind, verdict = watch.finish(duration)
            yield from ((name, moment) for moment in watch.moments)
            yield from ((name, episode) for episode in episodes)
            yield name, Coverage(duration, blind, verdict)
