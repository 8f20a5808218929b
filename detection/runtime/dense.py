"""Feeds a network that answers for each cell of a picture."""

from functools import lru_cache

import cv2
import numpy as np

from detection.runtime.detector import PADDING, Network

MOST_GAIN = 5


def brightened(pixels: np.ndarray) -> np.ndarray:
    gain = min(MOST_GAIN, 200 / max(1, np.quantile(pixels[::8, ::8], 0.97)))
    return cv2.convertScaleAbs(pixels, alpha=gain) if gain > 1 else pixels


def cells_of(network: Network, pixels: np.ndarray, stride: int) -> np.ndarray:
    height, width = pixels.shape[:2]
    padded = cv2.copyMakeBorder(
        brightened(pixels), 0, -height % 32, 0, -width % 32, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
    )
    return network(padded[None])[0, : -(-height // stride), : -(-width // stride)]


@lru_cache(16)
def cell_centres(rows: int, columns: int, stride: int) -> np.ndarray:
    return ((np.mgrid[:rows, :columns][::-1].transpose(1, 2, 0) + 0.5) * stride).astype(np.float32)


def chance(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits.clip(-30)))
