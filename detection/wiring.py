"""Whether a wire runs from an earthing point to a truck. A wire that can be seen is not yet a connected one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from detection.shapes import WIRE_POINTS, Shape, along, box_around, distance_to_box, distance_to_nearest, labelled

REACH, LEAST_REACH = 0.045, 24  # how long a hidden piece may be: in lengths of the truck, and in pixels
STRAIGHT_ON, IN_LINE = 3.5, 0.4  # in reaches
ON_TRUCK = 0.02
NOWHERE = np.empty((0, 2))


@dataclass(frozen=True)
class Wiring:
    grounded: bool | None  # None where a clamp is on the truck and its wire cannot be followed
    score: float
    shapes: list[Shape]  # what the answer rests on
    lost_at: np.ndarray  # points past which nothing was seen, so that someone standing there may hide the rest


def _reach(truck: np.ndarray) -> float:
    return max(LEAST_REACH, REACH * (truck[2:] - truck[:2]).max())


def _places(shapes: Sequence[Shape]) -> np.ndarray:
    return np.array([shape.points[0] for shape in shapes]).reshape(-1, 2)


def _onward(wire: Shape, reach: float) -> np.ndarray:
    """Where it would go if it ran straight on from both ends, as a wire does across something of its own colour."""
    line = along(wire.points, 6)
    steps = np.linspace(0, min(STRAIGHT_ON * reach, wire.length), 24)[:, None]
    runs = [(way[-1], way[-1] - way[max(0, len(way) - 7)]) for way in (line, line[::-1])]
    return np.vstack([end + steps * run / (np.linalg.norm(run) + 1e-9) for end, run in runs])


@dataclass(frozen=True)
class _Route:
    """The pieces of wire that lead on from a point, with no gap over `reach` unless they line up."""

    wires: list[Shape]
    points: np.ndarray
    onward: np.ndarray
    reach: float

    @classmethod
    def starting_at(cls, starts: np.ndarray, wires: list[Shape], reach: float) -> "_Route":
        left = {wire: (along(wire.points, 6), _onward(wire, reach)) for wire in wires}
        taken, lines = [], [(starts, NOWHERE)]
        for points, onward in lines:
            for wire, (line, beyond) in list(left.items()):
                ends = line[[0, -1]]
                lined_up = distance_to_nearest(points, beyond).min(initial=np.inf) <= IN_LINE * reach and (
                    not len(onward) or distance_to_nearest(ends, onward).min() <= IN_LINE * reach
                )
                if lined_up or distance_to_nearest(line, points).min() <= reach:
                    taken.append(wire)
                    lines.append(left.pop(wire))
        points, onward = (np.vstack([NOWHERE, *(pair[side] for pair in lines[1:])]) for side in (0, 1))
        return cls(taken, points, onward, reach)

    def best(self, ends: list[Shape], *, or_ahead: bool = False) -> Shape | None:
        near = distance_to_nearest(_places(ends), self.points) <= self.reach
        near |= or_ahead & (distance_to_nearest(_places(ends), self.onward) <= IN_LINE * self.reach)
        return max((end for end, on in zip(ends, near, strict=True) if on), key=lambda end: end.score, default=None)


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
    wires, clamps, loose_ends, seen_earths = (
        [one for one in labelled(found, label) if one.score >= thresholds[label]] for label in ("wire", *WIRE_POINTS)
    )
    reach, earths = _reach(truck), [Shape("earth", point[None]) for point in marked] or seen_earths
    margin = ON_TRUCK * (truck[2:] - truck[:2]).max()
    faint = [one for one in labelled(found, "wire", "clamp") if one.score >= thresholds[f"faint_{one.label}"]]
    clamps, faint_clamps = (
        [one for one in some if distance_to_box(one.points[0], truck) <= margin]
        for some in (clamps, labelled(faint, "clamp"))
    )
    # A plain wire vouches for a faint clamp, and a plain clamp for a faint wire; never both.
    for pieces, ends in ((wires, faint_clamps), (labelled(faint, "wire"), clamps)):
        for earth in earths if ends else ():  # each alone, since the next bay's wire may hang idle
            route = _Route.starting_at(earth.points, pieces, reach)
            if clamp := route.best(ends, or_ahead=True):
                held = (
                    route
                    if pieces is wires
                    else _Route.starting_at(np.vstack([earth.points, clamp.points]), wires, reach)
                )
                loose = held.best(labelled(found, "loose_end"))
                if not loose or loose.score < min(clamp.score, thresholds["parted"]):
                    both = _places([earth, clamp])
                    return Wiring(
                        True,
                        clamp.score,
                        [earth, *held.wires, clamp],
                        both[distance_to_nearest(both, held.points) > reach / 2],
                    )
    stray = _Route.starting_at(_places(clamps), wires, reach)
    own_earth = sorted(earths, key=lambda earth: distance_to_box(earth.points[0], truck))[:1]
    nearest = _Route.starting_at(_places(own_earth), wires, reach)
    for route in (nearest, stray):
        if loose := route.best(loose_ends):
            return Wiring(False, loose.score, [*earths, *route.wires, loose], NOWHERE)
    unseen_earths = _places(earths)[distance_to_nearest(_places(earths), _places(seen_earths)) > reach]
    lost_at = np.vstack([unseen_earths, *(wire.points[[0, -1]] for wire in nearest.wires)])
    unclear = clamps and (stray.wires or nearest.wires)
    return Wiring(None if unclear else False, 0.5, [*earths, *dict.fromkeys([*nearest.wires, *stray.wires])], lost_at)


def with_ends(shapes: list[Shape], grounded: bool | None, earths: np.ndarray) -> list[Shape]:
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
    if labelled(shapes, "clamp", "loose_end"):
        return shapes + added
    from_earth = distance_to_nearest(ends, earths)
    far = int(from_earth.argmax())
    if grounded is None:
        grounded = bool(off_truck[far] == 0 and from_earth[far] > 2 * reach and from_earth.min() <= reach)
    if not grounded and from_earth.min() > reach:  # it has come off the earthing point
        far = int(from_earth.argmin())
    end = Shape("clamp" if grounded else "loose_end", ends[[far]])
    return [*shapes, *added, replace(end, score=min(wire.score for wire in wires))]
