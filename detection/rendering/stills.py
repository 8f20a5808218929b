"""Single labelled pictures, each of a site of its own."""

import numpy as np
from numpy.random import Generator

from detection.rendering.bay import Bay, Visit, Wire
from detection.rendering.boom import BoomTruck
from detection.rendering.styles import Style
from detection.rendering.weather import Weather
from detection.rendering.yard import Photos, Yard
from detection.shapes import Marked, box_around


def bay_still(
    photos: Photos,
    random: Generator,
    *,
    unseen: bool = False,
    shrink: float = 1,
    around_wire: int | None = None,
    away: float | None = 0,
) -> tuple[Marked, Wire]:
    """With `around_wire`, only that many pixels around where the wire may run. `away` is as for a visit's picture."""
    bay = Bay.drawn(Style.drawn(random, unseen), random)
    visit, view, wire = (
        Visit.drawn(bay, random),
        bay.viewpoint(random).shrunk(shrink),
        Wire.drawn(random) if away == 0 else Wire.COILED,
    )
    if around_wire:
        lines = np.vstack([visit.lines[Wire.TAUT], visit.lines.get(wire, bay.earth)])
        left, top, right, bottom = box_around(view.project(lines), around_wire).astype(int).tolist()
        view = view.window(left, top, right - left, bottom - top)
    pixels, shapes = visit.picture(Yard.drawn(view, bay.style.ground, photos, random), wire, away)
    return Marked(
        Weather.drawn(random).over(pixels, random), shapes, grounded=None if away is None else wire.grounded
    ), wire


def boom_still(photos: Photos, random: Generator, *, unseen: bool = False, shrink: float = 1, yaw: float = 0) -> Marked:
    truck = BoomTruck.drawn(Style.drawn(random, unseen), random)
    pose = truck.pose(random)
    view = truck.viewpoint([pose], random, yaw).shrunk(shrink)
    pixels, shapes = truck.picture(Yard.drawn(view, truck.style.ground, photos, random), pose)
    return Marked(Weather.drawn(random).over(pixels, random), shapes)
