"""The fall check on GMDCSA-24, with its limits fitted on the other subjects, and on clips in which nobody falls.

Usage: python -m benchmarks.falls [FOLDER]; the folder holds `footage/` and `inputs/clips/`.
"""

import sys
import time
from collections import deque
from dataclasses import astuple, dataclass, field
from itertools import product
from pathlib import Path

import numpy as np

from detection.checks import get_check
from detection.demands import Demand
from detection.episodes import Episode
from detection.errors import BadInput
from detection.falls.descent import LEAST_FALL, Drop
from detection.falls.watch import FallWatch
from detection.findings import Judgement
from detection.footage import open_footage
from detection.frames import Blind, Frame
from detection.orders import Coverage, Order
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.video import open_video

STARTS = {  # as the data set's publishers give them
    "2": {"12": 6.9, "13": 2.5, "14": 3.4},
    "3": {"01": 0, "15": 1.9, "16": 1.8, "19": 2.0, "20": 2.3},
    "4": {"01": 1.8, "02": 1.5, "03": 1.7},
}
ON_TIME_S = 2.0
MARGIN = 0.15
SLOWED = 3
# Less the margin, none is met by a squat, which halves the height, or by a body that is taller than it is wide.
CANDIDATES = np.array(list(product(range(60, 91, 5), range(20, 91, 5), range(120, 201, 10)))) / 100


@dataclass(frozen=True)
class Recorder(Drop):
    """Limits that nothing meets, and that keep all that they were asked about."""

    asked: list[Drop] = field(default_factory=list)

    def met_by(self, drop: Drop) -> bool:
        self.asked.append(drop)
        return False


class Clip:
    """The detector runs once; the watch can then be run with any limits."""

    def __init__(self, path: Path) -> None:
        subject, kind, number = path.stem.removeprefix("subject").split("-")
        self.name, self.subject, self.start = path.stem, subject, STARTS[subject][number] if kind == "fall" else None
        with open_video(path) as video:
            frames = [frame for frame in video.frames(5) if isinstance(frame, Frame)]
        self.duration, self.seen = video.duration, [(frame, judged(frame)) for frame in frames]
        self.watched(recorder := Recorder(*astuple(LEAST_FALL)))
        drops = np.reshape([astuple(drop) for drop in recorder.asked], (-1, 3))
        self.alarms = (drops >= CANDIDATES[:, None]).all(2).any(1)

    def watched(self, least: Drop, slowed: int = 1) -> tuple[list[Episode], list[Blind]]:
        watch, episodes = FallWatch([Demand()], load_model().thresholds["person"], least), []
        for original, judgement in self.seen:
            frame = Frame(original.time * slowed, original.pixels)
            episodes += watch.see(frame, judgement, deque([frame]))
        last, blind, _ = watch.finish(self.duration * slowed)
        return episodes + last, blind


def judged(frame: Frame) -> Judgement:
    return get_check("fall").judge(Scene(load_model(), frame.pixels, still=False))


def fitted(clips: list[Clip]) -> Drop:
    """The strictest candidate that gets the most clips right, less a margin.

    Nobody lies down in the daily clips, so they say too little about how lax the limits may be.
    """
    right = sum(clip.alarms == (clip.start is not None) for clip in clips)
    best = CANDIDATES[right == np.max(right)]
    return Drop(*(best[best.prod(1).argmax()] * (1 - MARGIN)).round(2).tolist())


def leave_one_subject_out(clips: list[Clip]) -> None:
    errors, false_alarms, slow_alarms = [], 0, 0
    for subject in STARTS:
        least = fitted([clip for clip in clips if clip.subject != subject])
        print(f"Without subject {subject}: {least}")
        for clip in (clip for clip in clips if clip.subject == subject):
            episodes, blind = clip.watched(least)
            off = [one.start - clip.start for one in episodes if clip.start is not None]
            found = [error for error in off if abs(error) <= ON_TIME_S][:1]
            errors += found
            slow_alarms += bool(found and clip.watched(least, SLOWED)[0])
            false_alarms += len(episodes) - len(found)
            result = f"found, {found[0]:+.1f} s" if found else "no fall" if clip.start is None else "MISSED"
            print(f"  {clip.name}: {result}; {len(episodes) - len(found)} false; {len(blind)} blind periods")
    print(f"Found {len(errors)} of {sum(map(len, STARTS.values()))}; {false_alarms} false alarms")
    if errors:
        print(f"Precision {len(errors)}/{len(errors) + false_alarms}")
        print(f"Onset error: median {np.median(np.abs(errors)):.1f} s, worst {np.abs(errors).max():.1f} s")
        print(f"Played {SLOWED} times slower, as if lying down on purpose: {slow_alarms} of {len(errors)} still alarm")


def audit(path: Path) -> str:
    try:
        with open_footage(path) as footage:
            results = [one for _, one in footage.scan({"fall": Order(load_model(), [Demand()])}, False, lambda _: None)]
    except BadInput:
        return "unreadable"
    coverage = next(one for one in results if isinstance(one, Coverage))
    blind = sum(period.end - period.start for period in coverage.blind)
    return f"{sum(isinstance(one, Episode) for one in results)} falls; blind {blind:.0f} of {coverage.duration:.0f} s"


def main(folder: Path) -> None:
    if not (clips := [Clip(path) for path in sorted(folder.glob("footage/falls/*.mp4"))]):
        sys.exit(f"no clips in {folder / 'footage/falls'}")
    leave_one_subject_out(clips)
    print(f"Fitted on all: {fitted(clips)}\nShipped:       {LEAST_FALL}")
    began = time.process_time()
    found = sum(bool(clip.watched(LEAST_FALL)[0]) for clip in clips)
    cost = 1000 * (time.process_time() - began) / sum(len(clip.seen) for clip in clips)
    print(f"With the shipped limits: alarms in {found} clips; {cost:.1f} ms a frame besides the detector")
    for path in sorted([*folder.glob("footage/*.mp4"), *folder.glob("inputs/clips/*")]):
        print(f"  {path.name}: {audit(path)}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "../shared"))
