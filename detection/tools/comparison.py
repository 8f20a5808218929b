"""Compares each patch of a tool with its nearest in photos of good ones."""

import io
from dataclasses import dataclass

import cv2
import numpy as np

from detection.runtime.backbone import LAYERS, PATCH, WIDTH, backbone
from detection.runtime.detector import resized

PATCHES = 588  # in a photo, whatever its shape
ON_THE_TOOL = 0.6
SQUARE, CROSS = np.ones((3, 3), np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def patches_of(pixels: np.ndarray) -> np.ndarray:
    """Rows, columns, layers, and a unit vector."""
    wide = np.sqrt(np.clip(pixels.shape[1] / pixels.shape[0], 1 / 8, 8))
    rows, columns = round(np.sqrt(PATCHES) / wide), round(np.sqrt(PATCHES) * wide)
    described = backbone()(resized(pixels, columns * PATCH, rows * PATCH)[None])
    return described.reshape(rows, columns, len(LAYERS), WIDTH)


def traits(patches: np.ndarray) -> np.ndarray:
    """What tells a tool from its surroundings: the first and last layer, and a constant."""
    return np.dstack([patches[:, :, 0], patches[:, :, -1], np.ones(patches.shape[:2], np.float32)])


def whole_pieces(cells: np.ndarray) -> np.ndarray:
    """Without specks, and with holes filled: damage does not look like the tool, and is still part of it."""
    closed = cv2.morphologyEx(np.pad(cells, 1).astype(np.uint8), cv2.MORPH_CLOSE, SQUARE, borderValue=0)[1:-1, 1:-1]
    outlines = cv2.findContours(closed.copy(), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    least = 0.15 * max(map(cv2.contourArea, outlines), default=0)
    pieces = [outline for outline in outlines if cv2.contourArea(outline) >= least]
    return cv2.drawContours(np.zeros(cells.shape, np.uint8), pieces, -1, 1, cv2.FILLED) > 0


@dataclass(frozen=True)
class Comparison:
    """`oddness` is for each cell: how much less like a good tool it is than this photo's tool is on the whole."""

    tool: np.ndarray
    oddness: np.ndarray
    likeness: float

    @property
    def score(self) -> float:
        return float(np.sort(self.oddness, None)[-2:].mean())


def compare(patches: np.ndarray, finder: np.ndarray, good: np.ndarray) -> Comparison:
    tool = whole_pieces(traits(patches) @ finder > ON_THE_TOOL)
    inner = cv2.erode(tool.astype(np.uint8), CROSS) > 0  # the outermost cells show mostly what it lies on
    oddness = np.zeros(tool.shape, np.float32)
    if not inner.any():
        return Comparison(inner, oddness, 0)
    alike = np.array([(patches[inner][:, layer] @ good[layer].T).max(1) for layer in range(len(LAYERS))])
    oddness[inner] = np.median(alike.mean(0)) - alike.mean(0)
    return Comparison(tool, oddness, float(np.median(alike[-1])))


@dataclass(frozen=True, eq=False)
class References:
    """What the good photos of one kind of tool came to."""

    good: np.ndarray  # layers, patches, and a unit vector
    finder: np.ndarray  # weighs a patch's traits: 1 on this kind of tool, 0 around it
    threshold: float
    least_likeness: float
    most_blur: float

    def compare(self, pixels: np.ndarray) -> Comparison:
        return compare(patches_of(pixels), self.finder, self.good)

    def packed(self) -> bytes:
        limits = [self.threshold, self.least_likeness, self.most_blur]
        np.savez(content := io.BytesIO(), good=self.good.astype(np.float16), finder=self.finder, limits=limits)
        return content.getvalue()

    @classmethod
    def unpacked(cls, content: bytes) -> "References":
        stored = np.load(io.BytesIO(content))
        return cls(stored["good"].astype(np.float32), stored["finder"], *stored["limits"].tolist())
