"""Convex solids, shaded and painted from far to near."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from numpy.typing import ArrayLike

from detection.rendering.viewpoint import Viewpoint

Colour = Sequence[float]
SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
FRACTION_BITS = 3  # OpenCV draws between pixels in fixed point


@cache
def rounded(corners: int, squareness: float = 2) -> np.ndarray:
    """A circle, or with more `squareness` a rounded square."""
    turn = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    return np.sign(circle) * abs(circle) ** (2 / squareness)


@dataclass(frozen=True)
class Solid:
    """Two rings of corners, joined. Higher layers are painted later, whatever their distance."""

    rings: np.ndarray
    colour: Colour
    layer: float = 0

    def placed(self, scale: ArrayLike = 1, shift: ArrayLike = 0) -> "Solid":
        return replace(self, rings=self.rings * np.asarray(scale) + np.asarray(shift))


def beam(
    start: ArrayLike,
    end: ArrayLike,
    half: tuple[float, float],
    colour: Colour,
    layer: float = 0,
    *,
    profile: np.ndarray = SQUARE,
    taper: float = 1,
) -> Solid:
    """`half` is half its depth in y, and half its other thickness."""
    start, end = np.asarray(start, float), np.asarray(end, float)
    x, y, z = (end - start) / np.linalg.norm(end - start)
    first, second = ((1, 0, 0), (0, 0, 1)) if abs(y) > 0.9 else ((0, 1, 0), (-z, 0, x))
    ring = (profile * half) @ np.array([first, second])
    return Solid(np.array([start + ring, end + ring * taper]), colour, layer)


def block(low: ArrayLike, high: ArrayLike, colour: Colour, layer: float = 0, *, taper: float = 1) -> Solid:
    (x, y, _), half = np.add(low, high) / 2, np.subtract(high, low) / 2
    bottom, top = (np.asarray(corner)[2] for corner in (low, high))
    return beam((x, y, bottom), (x, y, top), (half[1], half[0]), colour, layer, taper=taper)


def rod(start: ArrayLike, end: ArrayLike, radius: float, colour: Colour, layer: float = 0) -> Solid:
    return beam(start, end, (radius, radius), colour, layer, profile=rounded(12 if radius > 0.12 else 5))


def fixed(points: np.ndarray) -> np.ndarray:
    return ((points - 0.5) * 2**FRACTION_BITS).clip(-60000, 60000).round().astype(np.int32)


def paint(pixels: np.ndarray, view: Viewpoint, solids: Sequence[Solid], sun: np.ndarray, grime: np.ndarray) -> None:
    """`grime` is a grey picture that mottles every surface; 128 leaves it as it is."""
    if not solids:
        return
    layer = np.zeros((*pixels.shape[:2], 4), np.uint8)
    centres = np.array([solid.rings[:, 0] + solid.rings[:, solid.rings.shape[1] // 2] for solid in solids]).sum(1) / 4
    for index in np.lexsort((-np.linalg.norm(centres - view.eye, axis=1), [solid.layer for solid in solids])):
        _paint_faces(layer, view, solids[index], centres[index], sun)
    left, top, width, height = cv2.boundingRect(cv2.extractChannel(layer, 3))
    if width:
        part = np.s_[top : top + height, left : left + width]
        clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(layer[part], 3)), cv2.COLOR_GRAY2RGB)
        mottled = cv2.multiply(cv2.cvtColor(layer[part], cv2.COLOR_RGBA2RGB), grime[part], scale=1 / 128)
        pixels[part] = cv2.add(mottled, cv2.multiply(pixels[part], clear, scale=1 / 255))


def _paint_faces(layer: np.ndarray, view: Viewpoint, solid: Solid, centre: np.ndarray, sun: np.ndarray) -> None:
    rings, count = solid.rings, solid.rings.shape[1]
    flat, sides = fixed(view.project(rings)), _sides(count)
    middles = np.vstack([rings.reshape(-1, 3)[sides].sum(1) / 4, rings.sum(1) / count])
    normals = middles - centre
    normals /= np.sqrt((normals**2).sum(1, keepdims=True)) + 1e-9
    colours = np.outer(0.78 + 0.36 * (normals @ sun), solid.colour).clip(0, 255).tolist()
    faces = [*flat.reshape(-1, 2)[sides], *flat]
    for index in np.flatnonzero(((view.eye - middles) * normals).sum(1) > 0):
        cv2.fillConvexPoly(layer, faces[index], (*colours[index], 255), cv2.LINE_AA, FRACTION_BITS)


@cache
def _sides(count: int) -> np.ndarray:
    here = np.arange(count)
    return np.column_stack([here, (here + 1) % count, (here + 1) % count + count, here + count])


def stroke(pixels: np.ndarray, line: np.ndarray, width: float, colour: Colour) -> None:
    cv2.polylines(pixels, [fixed(line)], False, list(map(float, colour)), max(1, round(width - 1)), cv2.LINE_AA, 3)


def thread(pixels: np.ndarray, line: np.ndarray, width: float, colour: Colour, finer: int = 4) -> None:
    """A line of exactly this width, which `stroke` cannot give."""
    size = np.array(pixels.shape[1::-1])
    (left, top), (right, bottom) = (edge.clip(0, size).astype(int) for edge in (line.min(0) - 8, line.max(0) + 8))
    if right > left and bottom > top:
        cover = np.zeros(((bottom - top) * finer, (right - left) * finer), np.uint8)
        cv2.polylines(
            cover, [fixed((line - (left, top)) * finer)], False, 255, max(1, round(width * finer - 0.5)), 8, 3
        )
        patch = pixels[top:bottom, left:right]
        share = cv2.resize(cover, patch.shape[1::-1], interpolation=cv2.INTER_AREA)
        covered = np.nonzero(share)
        weight = share[covered][:, None] / 255
        patch[covered] = patch[covered] * (1 - weight) + weight * colour
