"""Whole sites, each from a seed, for the demo, the tests and the benchmarks."""

from dataclasses import replace

import numpy as np

from detection.rendering.bay import Bay, Visit, Wire
from detection.rendering.boom import BoomTruck, Pose
from detection.rendering.films import BayCamera, BoomCamera
from detection.rendering.styles import Style
from detection.rendering.yard import Photos
from detection.sample_media import street_photo

# The wire falls off at 16 s, and is back at 22 s.
LOADING = [(4, None), (4, Wire.COILED), (8, Wire.SLACK), (6, Wire.LOOSE), (6, Wire.TAUT), (4, Wire.COILED), (8, None)]
STAGED = [(20, Wire.SLACK), (20, Wire.LOOSE), (15, Wire.TAUT), (10, Wire.MISSING), (10, Wire.COILED)]
# The upper arm is above 60° from 5 s to 9 s, and from 17 s to 21 s.
LIFTS: list[tuple[float, Pose]] = [
    *((0, (55, 150)), (2, (55, 150)), (6, (60, 110)), (8, (60, 110)), (12, (55, 150))),
    *((14, (55, 150)), (18, (60, 110)), (20, (60, 110)), (24, (55, 150)), (26, (55, 150))),
]


def facades() -> Photos:
    """With nobody in them."""
    photo = street_photo()
    return [photo[:230, 200:610].copy(), photo[:230, 400:].copy(), photo[:230, :400].copy()]


def sample_bay(
    seed: int, photos: Photos, *, unseen: bool = False, shrink: float = 1, cameras: int = 1
) -> tuple[list[BayCamera], Visit]:
    random = np.random.default_rng(seed)
    bay = Bay.drawn(Style.drawn(random, unseen), random)
    visit, views = Visit.drawn(bay, random), [bay.viewpoint(random).shrunk(shrink) for _ in range(cameras)]
    return [BayCamera.at(bay, view, photos, seed) for view in views], visit


def sample_boom(
    seed: int, photos: Photos, *, unseen: bool = False, shrink: float = 1, yaw: float = 0, roll: float = 0
) -> BoomCamera:
    random = np.random.default_rng(seed)
    truck = BoomTruck.drawn(Style.drawn(random, unseen), random)
    view = truck.viewpoint([(20, 30), (90, 100), (150, 170)], random, yaw)
    return BoomCamera.at(truck, replace(view, roll=roll).shrunk(shrink), photos, seed)
