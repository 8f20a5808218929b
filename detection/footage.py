"""Reads a video or a picture and reports its episodes, check by check."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from detection.checks import get_check
from detection.episodes import Episode, Sighting
from detection.findings import Judgement, Verdict
from detection.frames import Blind
from detection.lookout import Lookout
from detection.orders import ClearView, Coverage, Orders, Results, scenes_for
from detection.pacing import Pacer, every_frame_of
from detection.pictures import NotAPicture, Picture, read_picture
from detection.video import LONGEST_S, Video, open_video
from detection.visibility import obstacle_in

FRAMES_PER_SECOND = 5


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


def _scan_picture(picture: Picture, orders: Orders) -> Results:
    """A picture cannot show how long a breach lasts, so each counts."""
    if not (obstacle := obstacle_in(picture.pixels)):
        yield "", ClearView(picture.pixels)
    for name, scene in scenes_for(orders, picture.pixels, True, obstacle).items():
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
    reel, lookout = video.reel(None if every_frame else FRAMES_PER_SECOND), Lookout(orders, every_frame=every_frame)
    for results in every_frame_of(reel, lookout) if every_frame else Pacer(reel, lookout):
        yield from results
        progress(min(1.0, reel.end / video.duration) if video.duration else 0)
    for blind in video.ending(reel):
        lookout.skip(blind)
    yield from lookout.finish(video.duration)
