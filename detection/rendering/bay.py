"""A loading bay: a tanker, an earthing point, its wire and clamp, and things that look like a wire."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.random import Generator

from detection.rendering import cords, vehicles
from detection.rendering.solids import Solid, beam, block, rod, stroke, thread
from detection.rendering.styles import Style
from detection.rendering.vehicles import DARK, SIDE, STEEL
from detection.rendering.viewpoint import Viewpoint
from detection.rendering.yard import Yard
from detection.shapes import Shape, box_around, simplified


class Wire(StrEnum):
    TAUT = "taut"
    SLACK = "slack"
    PARTLY_HIDDEN = "partly_hidden"
    LOOSE = "loose"  # its clamp lies on the ground by the truck
    UNEARTHED = "unearthed"  # on the truck, but off the earthing point
    COILED = "coiled"
    MISSING = "missing"

    @property
    def grounded(self) -> bool:
        return self in (Wire.TAUT, Wire.SLACK, Wire.PARTLY_HIDDEN)

    @classmethod
    def drawn(cls, random: Generator) -> "Wire":
        return list(cls)[random.choice(len(cls), p=[0.13, 0.22, 0.13, 0.29, 0.07, 0.1, 0.06])]


@dataclass(frozen=True)
class Bay:
    """What stays the same from one loading to the next."""

    style: Style
    earth: np.ndarray
    wire_px: float  # at 1080p
    clamp_colour: tuple[int, int, int]
    spiral: bool
    furniture: list[Solid]

    @classmethod
    def drawn(cls, style: Style, random: Generator) -> "Bay":
        earth = random.uniform((-4.5, -4.2, 0.6), (4.5, -2.4, 1.4))
        earth[2] = 0.25 if style.post_kind == "stub" else earth[2]
        furniture = []
        for x in random.uniform(-8, 8, random.integers(3)):
            furniture += vehicles.pole(x, random.uniform(2, 5), style.post, 0, random)
        clamp = ((210, 40, 30), (235, 190, 30), STEEL, (190, 120, 60), DARK)[random.integers(5)]
        width = random.uniform(1, 6)
        return cls(style, earth, width, clamp, random.random() < 0.3 and width < 2.5, furniture)

    def viewpoint(self, random: Generator) -> Viewpoint:
        """One that shows the whole wire, at 1080p."""
        target = self.earth[0] * 0.3, -1.8, 1.0
        yaw, pitch, roll = random.uniform(-38, 38), random.uniform(8, 32), random.normal(0, 2)
        centre = random.uniform(860, 1060), random.uniform(500, 620)
        return Viewpoint(target, random.uniform(13, 24), yaw, pitch, roll, random.uniform(85, 145), centre=centre)

    def post(self) -> list[Solid]:
        earth, colour = self.earth + (0, 0.08, 0), self.style.post
        stem = rod(earth * (1, 1, 0), earth, 0.045, STEEL)
        return {
            "reel": [stem, rod(earth - (0, 0.07, 0), earth + (0, 0.07, 0), 0.2, colour, 1)],
            "box": [stem, block(earth - (0.15, 0.07, 0.05), earth + (0.15, 0.07, 0.35), colour, 1)],
            "stub": [rod(earth * (1, 1, 0), earth + (0, 0, 0.05), 0.06, colour)],
            "plate": [stem, block(earth - (0.12, 0.02, 0.1), earth + (0.12, 0.02, 0.12), (235, 200, 30), 1)],
            "pillar": [block(earth * (1, 1, 0) - (0.11, 0.08, 0), earth + (0.11, 0.08, 0.25), colour, taper=0.8)],
        }[self.style.post_kind]


@dataclass(frozen=True)
class Visit:
    """One tanker at a bay, and how the wire would lie in each state."""

    bay: Bay
    truck: list[Solid]
    lines: dict[Wire, np.ndarray]
    hoses: list[tuple[np.ndarray, float, list[float]]]
    coil: np.ndarray

    @classmethod
    def drawn(cls, bay: Bay, random: Generator, paint: Style | None = None) -> "Visit":
        length, facing, earth = random.uniform(7, 10.5), random.choice([-1, 1]), bay.earth
        parked = random.uniform(-0.7, 0.7)
        truck = [
            one.placed((facing, 1, 1), (parked, 0, 0)) for one in vehicles.tanker(length, paint or bay.style, random)
        ]
        ends = parked - length / 2 + 0.5, parked + length / 2 - 0.5
        reach = random.uniform(1.3, 4) * (random.choice([-1, 1]) if abs(earth[0]) < 1.5 else -np.sign(earth[0]))
        lug = np.array([np.clip(earth[0] + reach, *ends), SIDE - 0.05, random.uniform(0.75, 1.2)])
        fallen = np.array([lug[0] + random.normal(0, 0.35), SIDE - random.uniform(0.1, 1.1), 0])
        adrift = (earth + (lug - earth) * random.uniform(0.25, 0.5)) * (1, 1, 0)
        lines = {
            Wire.TAUT: cords.hanging(earth, lug, random.uniform(0.01, 0.15), random),
            Wire.SLACK: cords.hanging(earth, lug, random.uniform(0.3, 2.2), random),
            Wire.PARTLY_HIDDEN: cords.hanging(earth, lug, random.uniform(0.05, 1.5), random),
            Wire.LOOSE: cords.hanging(earth, fallen, random.uniform(0.4, 2), random),
            Wire.UNEARTHED: cords.hanging(adrift, lug, random.uniform(0.4, 1.5), random),
            Wire.COILED: np.linspace(earth, earth + (random.normal(0, 0.04), -0.02, -min(0.3, earth[2] - 0.1)), 8),
        }
        hoses = []
        for _ in range(random.integers(3)):
            source = np.array([random.uniform(-7, 7), random.uniform(-4.5, -2.5), random.uniform(0, 0.6)])
            coupling = np.array([random.uniform(*ends), SIDE, random.uniform(0.7, 1.2)])
            colour = np.multiply((DARK, bay.style.trim)[int(random.random() < 0.35)], random.uniform(0.6, 1)).tolist()
            hoses.append(
                (cords.hanging(source, coupling, random.uniform(0.5, 2), random), random.uniform(0.09, 0.2), colour)
            )
        return cls(bay, truck, lines, hoses, cords.coil(earth - (0, 0.02, 0.08), 0.17, random))

    def picture(self, yard: Yard, wire: Wire, away: float | None = 0) -> tuple[np.ndarray, list[Shape]]:
        """`away` is how far the tanker is from where it parks; None for an empty bay."""
        pixels, view = yard.pixels.copy(), yard.view
        truck = [] if away is None else [solid.placed(1, (away, 0, 0)) for solid in self.truck]
        shapes = [Shape("earth", view.project(self.bay.earth[None]))]
        yard.paint(pixels, self.bay.furniture)
        if truck:
            yard.shade(pixels, truck)
            yard.paint(pixels, truck)
            shapes.append(Shape.of_box("truck", box_around(view.project(vehicles.outline(truck)))))
        for line, metres, colour in self.hoses if away == 0 else ():
            seen, width = view.project(line), metres * view.scale_at(line[len(line) // 2])
            stroke(pixels, seen, width, colour)
            stroke(pixels, seen - (0, width / 5), width / 3, np.add(colour, 14).tolist())
        yard.paint(pixels, self.bay.post())
        return pixels, shapes + (self._draw_wire(pixels, yard, wire) if wire is not Wire.MISSING else [])

    def _draw_wire(self, pixels: np.ndarray, yard: Yard, wire: Wire) -> list[Shape]:
        bay, view, line = self.bay, yard.view, self.lines[wire]
        width = bay.wire_px * min(1, view.pixels_per_metre / 75)
        if wire is Wire.COILED or bay.style.post_kind == "reel":
            thread(pixels, view.project(self.coil), width, bay.style.wire)
        thread(pixels, view.project(cords.spiralled(line, 0.022) if bay.spiral else line), width, bay.style.wire)
        attached = wire.grounded or wire is Wire.UNEARTHED
        grip = line[-1] - line[-5]
        grip *= 0.09 / np.linalg.norm(grip)
        front = [beam(line[-1] - grip, line[-1] + grip, (0.025, 0.035), bay.clamp_colour, taper=0.5)]
        if wire is Wire.PARTLY_HIDDEN:
            hidden = line[len(line) * 2 // 5]
            spot = hidden + (view.eye - hidden) * 0.04
            front.append(rod(spot * (1, 1, 0), spot + (0, 0, 0.45), 0.06 + bay.wire_px / 80, bay.style.trim, 1))
        yard.paint(pixels, front)
        seen = view.project(line)
        ends = [Shape("clamp" if attached else "loose_end", seen[-1:])]
        ends += [Shape("loose_end", seen[:1])] if wire is Wire.UNEARTHED else []
        return [Shape("wire", simplified(seen, 0.4), width), *ends]
