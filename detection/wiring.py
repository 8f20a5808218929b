"""Whether a wire runs from an earthing point to a truck. A wire that can be seen is not yet a connected one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from detection.shapes import Shape, along, box_around, distance_to_box, labelled

REACH, LEAST_REACH = 0.045, 24  # how long a hidden piece may be: in lengths of the truck, and in pixels
ON_TRUCK = 0.02


@dataclass(frozen=True)
class Wiring:
    grounded: bool | None  # None where a clamp is on the truck and its wire cannot be followed
    score: float
    shapes: list[Shape]  # what the answer rests on
    lost_at: np.ndarray  # points past which nothing was seen, so that someone standing there may hide the rest


def _reach(truck: np.ndarray) -> float:
    return max(LEAST_REACH, REACH * (truck[2:] - truck[:2]).max())


def _nearest(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.linalg.norm(points[:, None] - others, axis=2).min(1, initial=np.inf)


def _places(shapes: Sequence[Shape]) -> np.ndarray:
    return np.array([shape.points[0] for shape in shapes]).reshape(-1, 2)


def _followed(starts: np.ndarray, wires: list[Shape], reach: float) -> tuple[list[Shape], np.ndarray]:
    """The pieces that lead on from `starts` with no gap over `reach`, and every point on them."""
    left, taken, points = {wire: along(wire.points, 6) for wire in wires}, [], [starts]
    for latest in points:
        for wire in [wire for wire, line in left.items() if _nearest(line, latest).min() <= reach]:
            taken.append(wire)
            points.append(left.pop(wire))
    return taken, np.vstack([np.empty((0, 2)), *points[1:]])


def _on(points: np.ndarray, shapes: list[Shape], reach: float) -> list[Shape]:
    near = [shape for shape, gap in zip(shapes, _nearest(_places(shapes), points), strict=True) if gap <= reach]
    return sorted(near, key=lambda shape: -shape.score)


def wire_region(trucks: Sequence[np.ndarray], earths: np.ndarray) -> np.ndarray:
    """Where a wire may run: the trucks, the nearest earthing point of each, and the ground between."""
    corners = []
    for truck in trucks:
        length = (truck[2:] - truck[:2]).max()
        if len(earths):
            earth = earths[distance_to_box(earths, truck).argmin()]
            own = box_around(np.vstack([truck.reshape(2, 2), earth])) + length * np.array([-0.08, 0, 0.08, 0.24])
        else:
            own = truck + length * np.array([-0.4, -0.05, 0.4, 0.6])
        corners.append(own.reshape(2, 2))
    return box_around(np.vstack(corners), LEAST_REACH)


def wiring_of(truck: np.ndarray, found: list[Shape], marked: np.ndarray, thresholds: Mapping[str, float]) -> Wiring:
    """`marked` are the earthing points that a person has marked; with none, the model's own stand in."""
    sure = [shape for shape in found if shape.score >= thresholds[shape.label]]
    reach, wires, seen_earths = _reach(truck), labelled(sure, "wire"), labelled(sure, "earth")
    earths = [Shape("earth", point[None]) for point in marked] or seen_earths
    margin = ON_TRUCK * (truck[2:] - truck[:2]).max()
    clamps = [one for one in labelled(sure, "clamp") if distance_to_box(one.points[0], truck) <= margin]
    route, points = _followed(_places(earths), wires, reach)
    attached, loose = _on(points, clamps, reach), _on(points, labelled(sure, "loose_end"), reach)
    if attached and (not loose or attached[0].score > loose[0].score):
        return Wiring(True, attached[0].score, [*earths, *route, attached[0]], np.empty((0, 2)))
    if loose:
        return Wiring(False, loose[0].score, [*earths, *route, loose[0]], np.empty((0, 2)))
    stray, stray_points = _followed(_places(clamps), wires, reach)
    if adrift := _on(stray_points, labelled(sure, "loose_end"), reach):
        return Wiring(False, adrift[0].score, [*earths, *stray, adrift[0]], np.empty((0, 2)))
    unseen_earths = _places(earths)[_nearest(_places(earths), _places(seen_earths)) > reach]
    lost_at = np.vstack([unseen_earths, *(wire.points[[0, -1]] for wire in route)])
    return Wiring(None if clamps and stray else False, 0.5, [*earths, *route, *stray], lost_at)


def with_ends(shapes: list[Shape], grounded: bool | None, earths: np.ndarray, guess_earth: bool = False) -> list[Shape]:
    """Adds the points that drawn wires imply. Where nobody said whether it is `grounded`, where a wire ends decides."""
    wires, trucks = labelled(shapes, "wire"), labelled(shapes, "truck")
    added = [Shape("earth", point[None]) for point in earths]
    if not wires:
        return shapes + added
    ends = np.vstack([wire.points[[0, -1]] for wire in wires])
    reach = _reach(trucks[0].box) if trucks else LEAST_REACH
    body = [truck.box - (0, 0, 0, 0 if grounded else 0.12 * np.ptp(truck.points[:, 1])) for truck in trucks]
    off_truck = np.min([distance_to_box(ends, box) for box in body], 0) if body else np.full(len(ends), np.inf)
    if not len(earths):  # the end that is farthest from the truck, or else the lower of those on it
        earths = ends[[np.lexsort((ends[:, 1], off_truck))[-1]]]
        added = [Shape("earth", earths)] if guess_earth else []
    if labelled(shapes, "clamp", "loose_end"):
        return shapes + added
    from_earth = _nearest(ends, earths)
    far = int(from_earth.argmax())
    if grounded is None:
        grounded = bool(off_truck[far] == 0 and from_earth[far] > 2 * reach and from_earth.min() <= reach)
    if not grounded and from_earth.min() > reach:  # it has come off the earthing point
        far = int(from_earth.argmin())
    end = Shape("clamp" if grounded else "loose_end", ends[[far]])
    return [*shapes, *added, replace(end, score=min(wire.score for wire in wires))]
