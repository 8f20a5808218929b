"""Light, night, rain, blur, noise and compression."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator


@dataclass(frozen=True)
class Weather:
    gain: tuple[float, float, float] = (1, 1, 1)
    gamma: float = 1
    haze: float = 0
    lamp: tuple[float, float] | None = None  # at night: the middle of its pool of light, in fractions
    grey: bool = False
    rain: float = 0
    blur: float = 0.5
    noise: float = 3
    quality: int | None = None  # of its JPEG compression

    @classmethod
    def drawn(cls, random: Generator) -> "Weather":
        night, wet = random.random() < 0.22, random.random() < 0.15
        level, tint = (random.uniform(0.45, 0.85), 0.1) if night else (random.uniform(0.7, 1.25), 0.05)
        return cls(
            gain=tuple(level * random.normal(1, tint, 3)),
            gamma=random.uniform(0.75, 1.3),
            haze=random.uniform(0.05, 0.3) if wet or random.random() < 0.15 else 0,
            lamp=(random.uniform(0.3, 0.7), random.uniform(0.4, 0.7)) if night else None,
            grey=night and random.random() < 0.35,
            rain=random.uniform(0.3, 1) if wet else 0,
            blur=random.uniform(0.3, 1.1),
            noise=random.uniform(3, 7) if night else random.uniform(0.5, 3.5),
            quality=int(random.integers(40, 96)),
        )

    def over(self, pixels: np.ndarray, random: Generator) -> np.ndarray:
        height, width = pixels.shape[:2]
        pixels = _rained_on(pixels, self.rain, random) if self.rain else pixels
        levels = ((np.arange(256)[:, None] / 255) ** self.gamma * (1 - self.haze) + 0.7 * self.haze) * self.gain
        pixels = cv2.LUT(pixels, (levels * 255).clip(0, 255).astype(np.uint8)[None])
        if self.lamp:
            away = np.hypot(*(np.mgrid[0:1:16j, 0:1:16j][::-1] - np.reshape(self.lamp, (2, 1, 1))))
            pool = (255 * (0.25 + 0.75 * np.exp(-((away / 0.45) ** 2)))).astype(np.uint8)
            pixels = cv2.multiply(pixels, cv2.resize(np.dstack([pool] * 3), (width, height)), scale=1 / 255)
        top, left = random.integers(64, size=2)
        grain = _grain(-(-height // 512) * 512, -(-width // 512) * 512)[top : top + height, left : left + width]
        strength = self.noise / 32
        pixels = cv2.addWeighted(cv2.GaussianBlur(pixels, (5, 5), self.blur), 1, grain, strength, -128 * strength)
        if self.grey:
            pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        if self.quality:
            packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, self.quality])[1]
            pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
        return pixels


@cache
def _grain(height: int, width: int) -> np.ndarray:
    return np.random.default_rng(0).normal(128, 32, (height + 64, width + 64, 3)).clip(0, 255).astype(np.uint8)


def _rained_on(pixels: np.ndarray, amount: float, random: Generator) -> np.ndarray:
    size, wet = pixels.shape[1::-1], pixels.copy()
    starts = random.uniform(0, size, (int(amount * size[0] * size[1] / 2500), 2))
    ends = starts + np.outer(random.uniform(8, 40, len(starts)), (random.uniform(-0.3, 0.3), 1))
    cv2.polylines(wet, list(np.stack([starts, ends], 1).astype(np.int32)), False, (220, 225, 230), 1, cv2.LINE_AA)
    return cv2.addWeighted(pixels, 0.65, wet, 0.35, 0)
