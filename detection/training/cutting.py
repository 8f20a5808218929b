"""Cuts varied training crops out of marked pictures."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from detection.runtime.dense import brightened
from detection.runtime.detector import PADDING, resized
from detection.shapes import Marked

SIDE = 256


def shrunk(marked: Marked, scale: float) -> Marked:
    if scale >= 1:
        return marked
    width, height = (max(1, round(edge * scale)) for edge in marked.pixels.shape[1::-1])
    shapes = [one.scaled(scale) for one in marked.shapes]
    return replace(marked, pixels=resized(marked.pixels, width, height), shapes=shapes)


def cut(marked: Marked, centre: np.ndarray, scale: float, turn: float, random: Generator, stretch: float = 1) -> Marked:
    matrix = cv2.getRotationMatrix2D((0, 0), turn, scale)
    matrix[0] *= random.choice([-1, 1]) * stretch
    matrix[:, 2] = SIDE / 2 - matrix[:, :2] @ centre
    between_centres = matrix + np.c_[np.zeros((2, 2)), matrix[:, :2].sum(1) / 2 - 0.5]
    pixels = cv2.warpAffine(marked.pixels, between_centres, (SIDE, SIDE), borderValue=(0, 0, 0))
    pixels = _recoloured(brightened(pixels), random)
    inside = cv2.warpAffine(np.ones(marked.pixels.shape[:2], np.uint8), between_centres, (SIDE, SIDE), flags=0)
    pixels = cv2.copyTo(pixels, inside, np.full_like(pixels, PADDING))
    return Marked(pixels, [shape.moved(matrix) for shape in marked.shapes], marked.unknown)


def _recoloured(pixels: np.ndarray, random: Generator) -> np.ndarray:
    mixing = np.eye(3)[random.permutation(3) if random.random() < 0.25 else [0, 1, 2]]
    vivid = 0 if random.random() < 0.04 else random.uniform(0.6, 1.25)
    mixing = (mixing * vivid + (1 - vivid) / 3) * random.uniform(0.65, 1.2) * random.normal(1, 0.04, (3, 1))
    pixels = cv2.transform(pixels, np.c_[mixing, np.full(3, random.uniform(-15, 25))])
    return cv2.GaussianBlur(pixels, (3, 3), random.uniform(0.4, 0.9)) if random.random() < 0.12 else pixels
