"""How a site's things look. The last entries of each list are kept out of training, to measure on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from detection.rendering.solids import Colour

Option = TypeVar("Option")
PAINTS = [
    *((235, 235, 235), (190, 195, 200), (235, 180, 20), (230, 110, 20), (190, 35, 35), (30, 80, 170), (30, 120, 70)),
    *((55, 58, 62), (225, 215, 185), (120, 125, 130), (245, 210, 60), (120, 40, 110)),
    *((20, 160, 170), (150, 190, 50), (140, 85, 50)),
]
WIRES = [
    *((240, 200, 20), (20, 20, 22), (30, 150, 60), (210, 40, 30), (225, 225, 225), (30, 90, 210), (180, 105, 60)),
    *((170, 200, 40), (70, 72, 78)),
    *((250, 125, 15), (20, 170, 170)),
]
GROUNDS = ["concrete", "asphalt", "gravel", "photo", "none", "pavers"]
TANKS = [2, 4, 7, 2.8]  # from a round section to a nearly square one
POSTS = ["reel", "box", "stub", "plate", "pillar"]
ARMS = [(8, 1), (2, 1), (8, 0.6), (4, 0.8)]  # squareness and taper


@dataclass(frozen=True)
class Style:
    body: Colour
    cab: Colour
    trim: Colour
    wire: Colour
    post: Colour
    ground: str
    tank: float
    post_kind: str
    arm: tuple[float, float]

    @classmethod
    def drawn(cls, random: Generator, unseen: bool = False) -> "Style":
        def pick(options: Sequence[Option], kept_out: int = 1) -> Option:
            options = options[-kept_out:] if unseen else options[:-kept_out]
            return options[int(random.integers(len(options)))]

        def colour(options: Sequence[Colour], kept_out: int) -> Colour:
            return (np.array(pick(options, kept_out)) + random.normal(0, 10, 3)).clip(0, 255).tolist()

        body, cab, trim, post = (colour(PAINTS, 3) for _ in range(4))
        cab = body if random.random() < 0.4 else cab
        return cls(body, cab, trim, colour(WIRES, 2), post, pick(GROUNDS), pick(TANKS), pick(POSTS), pick(ARMS))
