"""What stands still behind a vehicle: real photos, and a ground with cracks, joints and painted lines."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from detection.rendering.solids import FRACTION_BITS, Solid, fixed, paint, stroke
from detection.rendering.viewpoint import Viewpoint
from detection.runtime.detector import resized

Photos = Sequence[np.ndarray]
TEXTURE = 256
GREYS = {"concrete": (110, 190), "asphalt": (50, 105), "gravel": (90, 160), "pavers": (100, 170)}


@dataclass(frozen=True)
class Yard:
    view: Viewpoint
    pixels: np.ndarray
    sun: np.ndarray
    grime: np.ndarray

    @classmethod
    def drawn(cls, view: Viewpoint, ground: str, photos: Photos, random: Generator) -> "Yard":
        tile = view.pixels_per_metre * random.uniform(4, 12)
        pixels, scale = _mosaic(photos, view.size, tile, random), view.pixels_per_metre / 100
        if random.random() < 0.3:  # haze towards an open sky
            sky = cv2.resize(random.uniform((110, 150, 190), 250, (3, 3, 3)).astype(np.uint8), view.size)
            clear = random.uniform(0.5, 0.95)
            pixels = cv2.addWeighted(sky, clear, pixels, 1 - clear, 0)
        if ground != "none":
            _lay(pixels, view, _texture(ground, photos, random), random)
            _mark(pixels, view, scale, random)
        grey = cv2.cvtColor(_mosaic(photos, view.size, tile, random), cv2.COLOR_RGB2GRAY)
        strength = random.uniform(0.03, 0.3)
        grime = cv2.cvtColor(cv2.convertScaleAbs(grey, alpha=strength, beta=128 * (1 - strength)), cv2.COLOR_GRAY2RGB)
        sun = np.array([random.uniform(-1, 1), random.uniform(-1, 0.4), 1])
        return cls(view, pixels, sun / np.linalg.norm(sun), grime)

    def paint(self, pixels: np.ndarray, solids: Sequence[Solid]) -> None:
        paint(pixels, self.view, solids, self.sun, self.grime)

    def shade(self, pixels: np.ndarray, solids: Sequence[Solid]) -> None:
        corners = np.vstack([solid.rings.reshape(-1, 3) for solid in solids])
        cast = corners - 0.4 * corners[:, 2:] * (self.sun[0], self.sun[1], 2.5)
        outline = cv2.convexHull(fixed(self.view.project(cast)))
        shadow = cv2.fillConvexPoly(pixels.copy(), outline, (0, 0, 0), cv2.LINE_AA, FRACTION_BITS)
        cv2.addWeighted(pixels, 0.6, shadow, 0.4, 0, pixels)


def _mosaic(photos: Photos, size: tuple[int, int], tile: float, random: Generator) -> np.ndarray:
    width, height = max(16, int(tile)), max(12, int(tile * 0.75))
    left, top = random.integers((width, height))
    rows = [
        np.hstack(
            [resized(photos[int(random.integers(len(photos)))], width, height) for _ in range(0, size[0] + left, width)]
        )
        for _ in range(0, size[1] + top, height)
    ]
    return np.vstack(rows)[top : top + size[1], left : left + size[0]].copy()


def _texture(kind: str, photos: Photos, random: Generator) -> np.ndarray:
    photo = resized(photos[int(random.integers(len(photos)))], TEXTURE, TEXTURE)
    if kind == "photo":
        return cv2.convertScaleAbs(photo, alpha=0.5, beta=random.uniform(20, 90))
    grey = random.standard_normal((TEXTURE, TEXTURE), np.float32) * (22 if kind == "gravel" else 5)
    grey += cv2.resize(random.standard_normal((7, 7), np.float32) * 8, grey.shape, interpolation=cv2.INTER_CUBIC)
    grey += (cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY) - np.float32(128)) * 0.08 + random.uniform(*GREYS[kind])
    if kind == "pavers":
        rows, columns = np.mgrid[:TEXTURE, :TEXTURE]
        grey -= 22 * ((rows % 16 == 0) | ((columns + rows // 16 * 16) % 32 == 0))
    return (grey[..., None] * random.normal(1, 0.04, 3)).clip(0, 255).astype(np.uint8)


def _lay(pixels: np.ndarray, view: Viewpoint, texture: np.ndarray, random: Generator) -> None:
    metres, far = random.uniform(3, 8) / TEXTURE, random.uniform(1.5, 7)
    to_picture = view.matrix[:, [0, 1, 3]] * (metres, metres, 1)
    # Rows of the inverse give y and 1 over depth for each pixel, so these two half-planes bound the ground.
    _, away, nearness = np.linalg.inv(view.matrix[:, [0, 1, 3]]).astype(np.float32)
    across, down = np.arange(view.size[0], dtype=np.float32), np.arange(view.size[1], dtype=np.float32)[:, None]
    planes = (far * nearness - away, nearness - (0, 0, 0.012))
    ground = np.logical_and(*(a * across > -b * down - c for a, b, c in np.array(planes).tolist()))
    shown = cv2.warpPerspective(texture, to_picture, view.size, borderMode=cv2.BORDER_REFLECT)
    cv2.copyTo(shown, ground.view(np.uint8), pixels)


def _mark(pixels: np.ndarray, view: Viewpoint, scale: float, random: Generator) -> None:
    def on_ground(points: np.ndarray) -> np.ndarray:
        return view.project(np.pad(points, ((0, 0), (0, 1))))

    marked = pixels.copy()
    for _ in range(random.integers(5)):  # joints and painted lines
        x, y, painted = random.uniform(-7, 7), random.uniform(-6, -1), random.random() < 0.4
        line = np.array([[-9, y], [9, y]] if random.random() < 0.5 else [[x, -6], [x, 1.4]])
        colour = (235, 225, random.choice([60, 225])) if painted else (45, 45, 45)
        stroke(marked, on_ground(line), scale * (random.uniform(6, 12) if painted else random.uniform(1, 4)), colour)
    for _ in range(random.integers(7)):  # cracks
        turns = random.uniform(0, 2 * np.pi) + random.normal(0, 0.75, 40) + random.normal(0, 0.15, 40).cumsum()
        steps = np.column_stack([np.cos(turns), np.sin(turns)]) * random.uniform(0.03, 0.16, (40, 1))
        crack = random.uniform((-6, -5), (6, -1)) + steps.cumsum(0)
        stroke(marked, on_ground(crack[crack[:, 1] < 1.4]), scale * random.uniform(1, 3.5), (25, 24, 22))
    strength = random.uniform(0.4, 0.9)
    cv2.addWeighted(marked, strength, pixels, 1 - strength, 0, pixels)
