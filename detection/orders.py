"""What a scan is asked for, and what it gives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from detection.bearings import BearingWatch
from detection.demands import Demand
from detection.episodes import Episode
from detection.findings import Verdict
from detection.following import Hints
from detection.frames import Blind
from detection.marks import UNMARKED, Marks
from detection.runtime.model import Model
from detection.scene import Scene
from detection.visits import Moment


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


def scenes_for(
    orders: Orders, pixels: np.ndarray, still: bool, obstacle: str | None, hints: Hints | None = None
) -> dict[str, Scene]:
    """Checks with the same model and marks share their work."""
    shared: dict[tuple[int, int], Scene] = {}
    scenes = {
        name: shared.setdefault(
            (id(one.model), id(one.marks)), Scene(one.model, pixels, still=still, marks=one.marks, hints=hints)
        )
        for name, one in orders.items()
    }
    for scene in shared.values():
        scene.obstacle = obstacle
    return scenes
