"""A truck with a folding boom, among poles and ladders."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from detection.rendering import vehicles
from detection.rendering.solids import Solid, beam, block, rod, rounded
from detection.rendering.styles import Style
from detection.rendering.vehicles import DARK, SIDE, STEEL
from detection.rendering.viewpoint import Viewpoint
from detection.rendering.yard import Yard
from detection.shapes import ARMS, Shape, box_around

Pose = tuple[float, float]  # each arm's heading: degrees from the truck's rear, over the top, to its front
WHITE, WOOD = (232, 232, 226), (105, 80, 58)
FOLD = (14, 172)  # the least and the most angle between the arms


@dataclass(frozen=True)
class BoomTruck:
    style: Style
    body: list[Solid]
    decoys: list[Solid]
    facing: int
    pivot: np.ndarray
    lengths: tuple[float, float]
    widths: tuple[float, float]
    insulated: bool

    @classmethod
    def drawn(cls, style: Style, random: Generator) -> "BoomTruck":
        length, facing = random.uniform(6, 8.5), int(random.choice([-1, 1]))
        rear, deck = -length / 2, random.uniform(1.3, 2)
        pivot = np.array([random.uniform(rear + 0.8, length / 2 - 3), 0, deck + random.uniform(0.6, 1.3)])
        body = [
            *vehicles.lorry(length, style, random),
            block((rear, SIDE, 0.9), (-rear - 2.35, -SIDE, deck), style.cab),
        ]
        body.append(block(pivot * (1, 1, 0) + (-0.45, -0.4, deck), pivot + (0.45, 0.4, 0.2), style.body, 1, taper=0.6))
        for x in np.arange(rear + 0.2, -rear - 3.1, 0.9):
            body.append(block((x, SIDE - 0.02, 1.05), (x + 0.75, SIDE, deck - 0.1), style.cab, 0.5))
        for x in (rear + 0.3, -rear - 2.6)[: random.integers(3)]:
            body.append(beam((x, SIDE, 1.2), (x, SIDE - 0.7, 0), (0.09, 0.09), style.trim, 3))
        lower, width = random.uniform(3.5, 6.5), random.uniform(0.3, 0.6)
        return cls(
            style,
            [solid.placed((facing, 1, 1)) for solid in body],
            _decoys(style, random),
            facing,
            pivot * (facing, 1, 1),
            (lower, lower * random.uniform(0.65, 1.15)),
            (width, width * random.uniform(0.7, 1)),
            random.random() < 0.4,
        )

    def pose(self, random: Generator) -> Pose:
        """Any in which the bucket is above the ground."""
        while True:
            lower = random.uniform(3, 177)
            pose = lower, lower + random.choice([-1, 1]) * (180 - random.uniform(*FOLD))
            if self.joints(pose)[2, 2] > 1.2:
                return pose

    def joints(self, pose: Pose) -> np.ndarray:
        turns = np.radians(pose)
        arms = np.column_stack([-np.cos(turns) * self.facing, 0 * turns, np.sin(turns)]) * np.c_[list(self.lengths)]
        return self.pivot + np.vstack([np.zeros(3), arms.cumsum(0)])

    def viewpoint(self, poses: list[Pose], random: Generator, yaw: float = 0) -> Viewpoint:
        """One that shows all of these poses, at 1080p."""
        shown = np.vstack([vehicles.outline(self.body), *map(self.joints, poses)])
        low, high = shown.min(0), shown.max(0)
        scale = min(1920 / (high[0] - low[0] + 2), 1080 / (high[2] + 2.2)) * random.uniform(0.55, 0.97)
        room = ((1920, 1080) - (high - low + 2)[[0, 2]] * scale).clip(0) * 0.35
        centre = tuple((960, 540) + random.uniform(-room, room))
        target = (low[0] + high[0]) / 2, 0, high[2] / 2
        distance, height = random.uniform(24, 50), random.uniform(1.6, 9)
        pitch = np.degrees(np.arcsin((height - target[2]) / distance))
        return Viewpoint(target, distance, yaw, pitch, random.normal(0, 2.5), scale, centre=centre)

    def picture(self, yard: Yard, pose: Pose | None) -> tuple[np.ndarray, list[Shape]]:
        """Without a pose, the truck has no boom."""
        pixels, view = yard.pixels.copy(), yard.view
        yard.shade(pixels, self.body)
        yard.paint(pixels, [*self.body, *self.decoys, *(self._boom(pose) if pose else [])])
        shapes = [Shape.of_box("truck", box_around(view.project(vehicles.outline(self.body))))]
        if pose:
            joints = self.joints(pose)
            for index, label in enumerate(ARMS):
                ends = joints[index : index + 2]
                width = self.widths[index] * (1 + self.style.arm[1]) / 2 * view.scale_at(ends.mean(0))
                shapes.append(Shape(label, view.project(ends), width))
        return pixels, shapes

    def _boom(self, pose: Pose) -> list[Solid]:
        (pivot, elbow, tip), style = self.joints(pose), self.style
        (squareness, taper), (lower, upper) = style.arm, np.divide(self.widths, 2)
        section, change = rounded(8, squareness), elbow + (tip - elbow) * (0.35 if self.insulated else 0.9)
        narrowed = 1 - (1 - taper) * (0.35 if self.insulated else 0.9)
        last = upper * narrowed
        return [
            rod(pivot - (0, 0, 0.5), pivot + (elbow - pivot) * 0.35 - (0, 0, 0.2), 0.07, STEEL, 3),
            rod(elbow + (pivot - elbow) * 0.25, elbow + (tip - elbow) * 0.12, 0.06, DARK, 3),
            beam(pivot, elbow, (lower * 0.7, lower), style.body, 4, profile=section, taper=taper),
            beam(elbow, change, (upper * 0.7, upper), style.body, 5, profile=section, taper=narrowed),
            beam(
                change,
                tip,
                (last * 0.7, last),
                WHITE if self.insulated else style.body,
                5,
                profile=section,
                taper=taper / narrowed,
            ),
            *(rod(pin - (0, 0.25, 0), pin, lower * 0.7, style.trim, 6) for pin in (pivot, elbow)),
            block(
                tip - (0.4, 0, 0.85), tip + (0.4, 0.8, 0.25), WHITE if self.insulated else style.trim, 4.5, taper=1.15
            ),
        ]


def _decoys(style: Style, random: Generator) -> list[Solid]:
    solids = []
    for x in random.uniform(-11, 11, random.integers(4)):
        in_front = random.random() < 0.15
        colour = (WOOD, STEEL, style.body)[random.integers(3)]
        solids += vehicles.pole(x, -3 if in_front else random.uniform(2, 6), colour, 9 if in_front else -9, random)
    for x in random.uniform(-10, 10, random.integers(3)):
        head = np.array([x + random.uniform(-2.5, 2.5), 3, random.uniform(3, 7)])
        solids += vehicles.ladder(np.array([x, 2.5, 0]), head, (STEEL, style.body)[random.integers(2)], -8)
    for z in random.uniform(7, 11, random.integers(3)):
        solids.append(beam((-16, 4, z), (16, 4, z + random.normal(0, 0.8)), (0.01, 0.01), DARK, -9))
    return solids
