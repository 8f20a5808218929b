"""Reads a video or a picture and reports its episodes, check by check."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from detection.checks import get_check
from detection.demands import Demand
from detection.episodes import CLIP_REACH_S, Episode, Sighting
from detection.findings import Judgement, Verdict
from detection.illustration import clip_frame
from detection.pictures import NotAPicture, Picture, read_picture
from detection.runtime.model import Model
from detection.scene import Scene
from detection.video import LONGEST_S, Blind, Frame, Video, open_video
from detection.visibility import FreezeWatch, obstacle_in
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


Demands = Mapping[str, Sequence[Demand]]
Results = Iterator[tuple[str, ClearView | Onset | Episode | Coverage]]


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

    def scan(self, model: Model, demands: Demands, every_frame: bool, progress: Callable[[float], None]) -> Results:
        """For each check in `demands`: its episodes as they open and close, then its coverage."""
        if isinstance(self.source, Picture):
            return _scan_picture(self.source, model, demands)
        return _scan_video(self.source, model, demands, every_frame, progress)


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


def _scan_picture(picture: Picture, model: Model, demands: Demands) -> Results:
    """A picture cannot show how long a breach lasts, so each counts."""
    scene = Scene(model, picture.pixels)
    if not scene.obstacle:
        yield "", ClearView(picture.pixels)
    for name, asked in demands.items():
        judgement, others = get_check(name).judge(scene), []
        for subject in sorted(judgement.subjects, key=lambda subject: subject.box[0]):
            applying = [demand for demand in asked if demand.covers(0, subject, picture.pixels.shape)]
            if applying and subject.verdict is Verdict.VIOLATION:
                sighting = Sighting(0, 0, subject, picture.pixels.shape[1])
                episode = Episode(0, 0, sighting, picture.pixels, max(applying, key=lambda demand: demand.rank))
                episode.include(sighting)
                yield name, episode
            elif applying:
                others.append(subject)
        rest = Judgement(others, judgement.obstacle)
        yield name, Coverage(0, [Blind(0, 0, rest.reason)] if rest.reason else [], rest.verdict)


def _scan_video(
    video: Video, model: Model, demands: Demands, every_frame: bool, progress: Callable[[float], None]
) -> Results:
    watches = {name: Watch(asked) for name, asked in demands.items()}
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
        scene = Scene(model, frame.pixels, still=False)
        scene.obstacle = obstacle
        if not obstacle and not seen_clearly:
            seen_clearly = True
            yield "", ClearView(frame.pixels)
        for name, watch in watches.items():
            idle = obstacle or not any(demand.holds_at(frame.time) for demand in watch.demands)
            judgement = Judgement([], obstacle) if idle else get_check(name).judge(scene)
            yield from ((name, episode) for episode in watch.see(frame, judgement, recent, frozen_since))
            yield from ((name, Onset(episode)) for episode in watch.opened)
        progress(min(1.0, frame.time / video.duration) if video.duration else 0)
    for name, watch in watches.items():
        episodes, blind, verdict = watch.finish(video.duration)
        yield from ((name, episode) for episode in episodes)
        yield name, Coverage(video.duration, blind, verdict)
