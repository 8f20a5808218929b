"""Footage from a fixed camera: a whole loading, and a boom at work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from detection.marks import Marks
from detection.rendering.bay import Bay, Visit, Wire
from detection.rendering.boom import BoomTruck, Pose
from detection.rendering.styles import Style
from detection.rendering.viewpoint import Viewpoint
from detection.rendering.weather import Weather
from detection.rendering.yard import Photos, Yard
from detection.shapes import Marked

DRIVES_FOR_S, DRIVES_FROM_M = 2.0, 17.0
RATE = 5  # frames a second
CLEAR = Weather()


def _filmed(pixels: np.ndarray, weather: Weather, random: Generator) -> np.ndarray:
    """A film's encoder does the compressing."""
    return replace(weather, quality=None).over(pixels, random)


@dataclass(frozen=True)
class BayCamera:
    bay: Bay
    yard: Yard

    @classmethod
    def at(cls, bay: Bay, view: Viewpoint, photos: Photos, seed: int = 0) -> "BayCamera":
        return cls(bay, Yard.drawn(view, bay.style.ground, photos, np.random.default_rng(seed)))

    @property
    def marks(self) -> Marks:
        return Marks([(self.yard.view.project(self.bay.earth) / self.yard.view.size).tolist()])

    def still(self, random: Generator, wire: Wire | None = None, weather: Weather | None = None) -> Marked:
        """Of some tanker, in some weather."""
        visit, wire = (
            Visit.drawn(self.bay, random, Style.drawn(random, random.random() < 0.5)),
            wire or Wire.drawn(random),
        )
        pixels, shapes = visit.picture(self.yard, wire)
        return Marked((weather or Weather.drawn(random)).over(pixels, random), shapes, grounded=wire.grounded)

    def loading(
        self, visit: Visit, script: Sequence[tuple[float, Wire | None]], weather: Weather = CLEAR, rate: int = RATE
    ) -> Iterator[np.ndarray]:
        """`script` gives seconds and the wire's state, or None for an empty bay. In those, it drives in or out."""
        random = np.random.default_rng(0)
        picture = lru_cache(4)(lambda wire, away: visit.picture(self.yard, wire, away)[0])
        for index, (seconds, wire) in enumerate(script):
            for time in np.arange(round(seconds * rate)) / rate:
                leaving = -time / DRIVES_FOR_S if index else -np.inf
                coming = (seconds - time) / DRIVES_FOR_S if index + 1 < len(script) else np.inf
                away = 0 if wire else next((way * DRIVES_FROM_M for way in (leaving, coming) if abs(way) < 1), None)
                yield _filmed(picture(wire or Wire.COILED, away), weather, random)


@dataclass(frozen=True)
class BoomCamera:
    truck: BoomTruck
    yard: Yard

    @classmethod
    def at(cls, truck: BoomTruck, view: Viewpoint, photos: Photos, seed: int = 0) -> "BoomCamera":
        return cls(truck, Yard.drawn(view, truck.style.ground, photos, np.random.default_rng(seed)))

    @property
    def marks(self) -> Marks:
        view = self.yard.view
        upright = np.array([view.target, view.target]) * (1, 1, 0) + [(0, 0, 0), (0, 0, 4)]
        return Marks(vertical=(view.project(upright) / view.size).tolist())

    def still(self, pose: Pose, random: Generator, weather: Weather | None = None) -> Marked:
        pixels, shapes = self.truck.picture(self.yard, pose)
        return Marked((weather or Weather.drawn(random)).over(pixels, random), shapes)

    def working(self, poses: Sequence[tuple[float, Pose]], weather: Weather = CLEAR) -> Iterator[np.ndarray]:
        """It moves evenly through `poses`, each reached at its time."""
        random, times, headings = (
            np.random.default_rng(0),
            [time for time, _ in poses],
            np.transpose([pose for _, pose in poses]),
        )
        for time in np.arange(round(times[-1] * RATE)) / RATE:
            lower, upper = (float(np.interp(time, times, arm)) for arm in headings)
            yield _filmed(self.truck.picture(self.yard, (lower, upper))[0], weather, random)


def with_someone_at(pixels: np.ndarray, person: np.ndarray, spot: np.ndarray, height: float) -> np.ndarray:
    """Stands a photo of a person in front of `spot`."""
    scale = height / len(person)
    matrix = np.c_[np.eye(2) * scale, spot - np.multiply(person.shape[1::-1], scale / 2)]
    return cv2.warpAffine(person, matrix, pixels.shape[1::-1], pixels.copy(), borderMode=cv2.BORDER_TRANSPARENT)
