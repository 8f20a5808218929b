"""Reads a video or a picture and reports its episodes, check by check."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from detection.bearings import BearingWatch
from detection.checks import get_check
from detection.demands import Demand
from detection.episodes import CLIP_REACH_S, Episode, Sighting
from detection.findings import Judgement, Verdict
from detection.ground_watch import GroundWatch
from detection.illustration import clip_frame
from detection.marks import UNMARKED, Marks
from detection.pictures import NotAPicture, Picture, read_picture
from detection.runtime.model import Model
from detection.scene import Scene
from detection.video import LONGEST_S, Blind, Frame, Video, open_video
from detection.visibility import FreezeWatch, obstacle_in
from detection.visits import Moment
from detection.watch import Watch

FRAMES_PER_SECOND = 5


@dataclass(frozen=True)
class Coverage:
    """What one check could see of the whole. Its verdict leaves episodes aside."""

    duration: float
    blind: list[Blind]
    verdict: Verdict


@dataclass(frozen=True)
class Onset:
    """An episode that has just opened, and goes on."""

    episode: Episode


@dataclass(frozen=True)
class ClearView:
    """The first frame that nothing spoils."""

    pixels: np.ndarray


class Order:
    """How one check is to be run. `references` are pictures of the view that the camera should have."""

    def __init__(
        self, model: Model, demands: Sequence[Demand], marks: Marks = UNMARKED, references: Sequence[np.ndarray] = ()
    ) -> None:
        self.model, self.demands, self.marks, self.bearings = model, demands, marks, BearingWatch(references)


Orders = Mapping[str, Order]
Results = Iterator[tuple[str, ClearView | Onset | Episode | Moment | Coverage]]


@dataclass(frozen=True)
class Footage:
    source: Picture | Video

    @property
    def started_at(self) -> datetime | None:
        return self.source.taken_at if isinstance(self.source, Picture) else self.source.started_at

    @property
    def declared_duration(self) -> float:
        """What the file claims, before it is read; where it claims nothing, the most that it could be."""
        return 0 if isinstance(self.source, Picture) else min(self.source.duration or LONGEST_S, LONGEST_S)

    def scan(self, orders: Orders, every_frame: bool, progress: Callable[[float], None]) -> Results:
        """For each check: its episodes as they open and close, then its coverage."""
        if isinstance(self.source, Picture):
            return _scan_picture(self.source, orders)
        return _scan_video(self.source, orders, every_frame, progress)


@contextmanager
def open_footage(path: Path) -> Iterator[Footage]:
    """Goes by content, since names lie."""
    try:
        picture = read_picture(path)
    except NotAPicture:
        with open_video(path) as video:
            yield Footage(video)
    else:
        yield Footage(picture)


def _scenes(orders: Orders, pixels: np.ndarray, still: bool, obstacle: str | None) -> dict[str, Scene]:
    """Checks with the same model and marks share their work."""
    shared: dict[tuple[int, int], Scene] = {}
    scenes = {
        name: shared.setdefault((id(one.model), id(one.marks)), Scene(one.model, pixels, still=still, marks=one.marks))
        for name, one in orders.items()
    }
    for scene in shared.values():
        scene.obstacle = obstacle
    return scenes


def _scan_picture(picture: Picture, orders: Orders) -> Results:
    """A picture cannot show how long a breach lasts, so each counts."""
    if not (obstacle := obstacle_in(picture.pixels)):
        yield "", ClearView(picture.pixels)
    for name, scene in _scenes(orders, picture.pixels, True, obstacle).items():
        askew = orders[name].bearings.obstacle(0, picture.pixels)
        judgement, others = Judgement([], askew) if askew else get_check(name).judge(scene), []
        for subject in sorted(judgement.subjects, key=lambda subject: subject.box[0]):
            applying = {
                one: one.weighed(subject)
                for one in orders[name].demands
                if one.covers(0, subject, picture.pixels.shape)
            }
            if breached := [demand for demand, seen in applying.items() if seen.verdict is Verdict.VIOLATION]:
                demand = max(breached, key=lambda demand: demand.rank)
                sighting = Sighting(0, 0, applying[demand], picture.pixels.shape[1])
                episode = Episode(0, 0, sighting, picture.pixels, demand)
                episode.include(sighting)
                yield name, episode
            others += [seen for seen in applying.values() if seen.verdict is not Verdict.VIOLATION]
        rest = Judgement(others, judgement.obstacle)
        yield name, Coverage(0, [Blind(0, 0, rest.reason)] if rest.reason else [], rest.verdict)


def _scan_video(video: Video, orders: Orders, every_frame: bool, progress: Callable[[float], None]) -> Results:
    watches: dict[str, GroundWatch | Watch] = {
        name: GroundWatch(one.demands)
        if name == "grounding"
        else getattr(get_check(name), "watch", lambda demands, _: Watch(demands))(one.demands, one.model)
        for name, one in orders.items()
    }
    freeze, seen_clearly = FreezeWatch(), False
    recent: deque[Frame] = deque()
    for frame in video.frames(None if every_frame else FRAMES_PER_SECOND):
        if isinstance(frame, Blind):
            for watch in watches.values():
                watch.skip(frame)
            continue
        small = clip_frame(frame)
        if not recent or frame.time - recent[-1].time >= 0.7 / FRAMES_PER_SECOND:
            recent.append(small)
        while recent[0].time < frame.time - CLIP_REACH_S:
            recent.popleft()
        obstacle = obstacle_in(small.pixels)
        frozen_since = freeze.frozen_since(frame.time, frame.pixels, frame.keyframe)
        frozen_since = None if obstacle else frozen_since
        obstacle = obstacle if frozen_since is None else "frozen"
        scenes = _scenes(orders, frame.pixels, False, obstacle)
        if not obstacle and not seen_clearly:
            seen_clearly = True
            yield "", ClearView(frame.pixels)
        for name, watch in watches.items():
            in_the_way = obstacle or orders[name].bearings.obstacle(frame.time, small.pixels)
            idle = in_the_way or not any(demand.holds_at(frame.time) for demand in watch.demands)
            judgement = Judgement([], in_the_way) if idle else get_check(name).judge(scenes[name])
            closed = watch.see(frame, judgement, recent, frozen_since)
            yield from ((name, moment) for moment in watch.moments)
            yield from ((name, Onset(episode)) for episode in watch.opened)
            yield from ((name, episode) for episode in closed)
        progress(min(1.0, frame.time / video.duration) if video.duration else 0)
    for name, watch in watches.items():
        episodes, blind, verdict = watch.finish(video.duration)
        yield from ((name, moment) for moment in watch.moments)
        yield from ((name, episode) for episode in episodes)
        yield name, Coverage(video.duration, blind, verdict)
