"""What a person has marked on a fixed camera's picture, in fractions of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from detection.shapes import Shape, heading

Points = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Marks:
    earths: Points = ()
    vertical: Points = ()  # two points on something that is truly upright

    def earths_in(self, pixels: np.ndarray) -> np.ndarray:
        return np.reshape(self.earths, (-1, 2)) * pixels.shape[1::-1]

    def roll_in(self, pixels: np.ndarray) -> float:
        """Degrees by which the picture is turned anticlockwise."""
        return heading(Shape("", np.multiply(self.vertical, pixels.shape[1::-1]))) % 180 - 90 if self.vertical else 0


UNMARKED = Marks()
