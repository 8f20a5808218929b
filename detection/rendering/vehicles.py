"""Trucks and street furniture, from solids. A vehicle faces +x, and is 2.4 m wide about y = 0."""

import numpy as np
from numpy.random import Generator

from detection.rendering.solids import Colour, Solid, beam, block, rod, rounded
from detection.rendering.styles import Style

DARK, GLASS, STEEL = (32, 32, 35), (45, 62, 78), (165, 168, 172)
SIDE = -1.2


def wheels(places: list[float], radius: float, hub: Colour) -> list[Solid]:
    return [
        solid
        for x in places
        for solid in (
            rod((x, 0.8, radius), (x, 1.2, radius), radius, DARK, -2),
            rod((x, SIDE, radius), (x, -0.75, radius), radius, DARK, 1),
            rod((x, SIDE - 0.02, radius), (x, SIDE, radius), radius * 0.55, hub, 2),
        )
    ]


def lorry(length: float, style: Style, random: Generator) -> list[Solid]:
    """The cab and chassis, with 2.3 m at the front taken by the cab."""
    rear, front, top = -length / 2, length / 2, random.uniform(2.4, 3.3)
    nose = random.choice([0, 0.8])
    screen, axles = front - nose, [rear + 1.2 + 1.2 * index for index in range(random.integers(1, 4))]
    return [
        block((rear, -1.05, 0.6), (front, 1.05, 1.15), np.multiply(DARK, random.uniform(1, 2.5)).tolist(), -1),
        block((front - 2.2, SIDE, 0.8), (front, -SIDE, 1.75), style.cab),
        block((front - 2.2, SIDE, 1.75), (screen, -SIDE, top), style.cab, 0.2, taper=0.94),
        block((front - 1.7, SIDE - 0.01, 1.85), (screen - 0.2, SIDE, top - 0.25), GLASS, 2),
        block((screen - 0.04, -1, 1.85), (screen + 0.02, 1, top - 0.25), GLASS, 0.2),
        block((front, SIDE, 0.5), (front + 0.12, -SIDE, 0.95), STEEL),
        block((front - 3.6, SIDE, 0.45), (front - 2.4, -0.7, 1.05), STEEL if random.random() < 0.5 else style.trim, 1),
        *wheels([*axles[: 1 + int(length > 6.5) + int(length > 9)], front - 1.2], random.uniform(0.45, 0.55), STEEL),
    ]


def tanker(length: float, style: Style, random: Generator) -> list[Solid]:
    rear, front, radius = -length / 2, length / 2 - 2.45, random.uniform(0.8, 1.15)
    middle, top, section = 1.15 + radius, 1.15 + 2 * radius, rounded(28, style.tank)
    solids = [*lorry(length, style, random)]
    solids.append(beam((rear, 0, middle), (front, 0, middle), (1.18, radius), style.body, profile=section))
    if random.random() < 0.7:
        solids.append(block((rear + 0.2, SIDE, middle - 0.15), (front - 0.2, -1.19, middle + 0.15), style.trim, 1))
    for x in random.uniform(rear + 0.6, front - 0.6, random.integers(1, 4)):
        solids.append(rod((x, 0, top), (x, 0, top + 0.2), 0.3, STEEL, 1))
    for x in random.uniform(rear + 0.4, front - 1, random.integers(4)):  # lockers and placards
        high = (x + random.uniform(0.3, 1), SIDE, random.uniform(1, 1.5))
        solids.append(block((x, SIDE - 0.04, 0.75), high, (STEEL, style.trim, (240, 130, 20))[random.integers(3)], 3))
    for z in random.uniform(0.5, 1.4, random.integers(3)):  # pipes and guard rails
        solids.append(rod((random.uniform(rear, 0), SIDE, z), (front, SIDE, z), random.uniform(0.02, 0.05), STEEL, 3))
    if random.random() < 0.5:
        x = random.uniform(rear + 0.3, front - 0.6)
        solids += ladder(np.array([x, SIDE, 1.1]), np.array([x, -1.1, top + 0.2]), STEEL, 3)
    return solids


def ladder(foot: np.ndarray, head: np.ndarray, colour: Colour, layer: float) -> list[Solid]:
    across = np.cross(head - foot, (0, 1, 0))
    across *= 0.22 / np.linalg.norm(across)
    rungs = np.linspace(foot, head, max(3, int(np.linalg.norm(head - foot) / 0.4)))[1:-1]
    rails = [beam(foot + side, head + side, (0.025, 0.025), colour, layer) for side in (across, -across)]
    return rails + [beam(rung - across, rung + across, (0.015, 0.015), colour, layer) for rung in rungs]


def pole(x: float, y: float, colour: Colour, layer: float, random: Generator) -> list[Solid]:
    """A utility pole or lamp post, sometimes with a strut or a slanting arm."""
    top = np.array([x + random.normal(0, 0.25), y, random.uniform(5, 12)])
    solids = [rod((x, y, 0), top, random.uniform(0.08, 0.2), colour, layer)]
    if random.random() < 0.6:
        solids.append(beam(top - (1.1, 0, 0.5), top + (1.1, 0, -0.5), (0.06, 0.06), colour, layer))
    else:
        solids.append(rod(top, top + random.uniform((-3, 0, 0.2), (3, 0, 1.2)), 0.07, colour, layer))
    if random.random() < 0.3:
        solids.append(rod((x + random.uniform(-4, 4), y, 0), (x, y, top[2] * 0.6), 0.11, colour, layer))
    return solids


def outline(solids: list[Solid]) -> np.ndarray:
    return np.vstack([solid.rings.reshape(-1, 3) for solid in solids])
