"""How wires and hoses hang and lie."""

import numpy as np
from numpy.random import Generator

POINTS = 160


def hanging(start: np.ndarray, end: np.ndarray, sag: float, random: Generator) -> np.ndarray:
    """Where it would sag below the ground it lies there, and wanders."""
    share = np.linspace(0, 1, POINTS)[:, None]
    line = start + share * (end - start)
    bow = 4 * share[:, 0] * (1 - share[:, 0])
    line[:, 2] -= sag * bow
    slack = np.convolve((-line[:, 2]).clip(0, 0.6), np.hanning(21) / 10, "same") * bow
    for axis in (0, 1):
        waves = random.uniform((1, 2.5), (2.5, 5)) * 2 * np.pi * share + random.uniform(0, 2 * np.pi, 2)
        line[:, axis] += slack * (np.sin(waves) @ (0.55, 0.2)) * random.uniform(0.2, 1)
    line[:, 2] = np.logaddexp(0, line[:, 2] * 14) / 14
    return line


def spiralled(line: np.ndarray, radius: float) -> np.ndarray:
    """A self-retracting cable, stretched."""
    fine = np.linspace(0, 1, 900)
    middle = np.column_stack([np.interp(fine, np.linspace(0, 1, len(line)), axis) for axis in line.T])
    turn = fine * 2 * np.pi * 70
    return middle + radius * np.column_stack([np.cos(turn), np.sin(turn) * 0.3, np.sin(turn)])


def coil(centre: np.ndarray, radius: float, random: Generator) -> np.ndarray:
    turn = np.linspace(0, 2 * np.pi * random.integers(3, 7), POINTS)
    reach = radius * (0.8 + 0.2 * np.sin(turn * random.uniform(0.1, 0.3)))
    return centre + reach[:, None] * np.column_stack([np.sin(turn), 0 * turn, np.cos(turn)])
