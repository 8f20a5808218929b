"""Draws what an examination found on a copy of its photo."""

import cv2
import numpy as np

from detection.illustration import outline
from detection.machine_pictures import RED
from detection.tools.examination import Examination

YELLOW = np.array([255, 214, 0], np.float32)
STRONGEST_TINT = 0.25  # the damage has to stay visible under it


def marked(seen: Examination) -> np.ndarray:
    """A box around each, and a heat map from yellow to red where it is unlike good ones."""
    pixels = seen.pixels.copy()
    if seen.heat is not None and not seen.obstacle:
        heat = cv2.resize(seen.heat, pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC)
        warm = heat > 0.6
        level = heat[warm][:, None]
        colour = YELLOW + (level - 0.8).clip(0, 1) * (RED - YELLOW)
        pixels[warm] = pixels[warm] + (level - 0.6).clip(0, STRONGEST_TINT) * (colour - pixels[warm])
    for found in seen.damage:
        outline(pixels, found.box, RED, 1.6)
    return pixels
