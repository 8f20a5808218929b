"""Turns web photos into something like what site cameras give."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from detection.boxes import areas
from detection.labels import PARTS, Parts, labels_of
from detection.runtime.detector import PADDING, anchor_points, resized
from detection.training.samples import Sample


@dataclass(frozen=True)
class Course:
    """What a detector learns to find, and how its pictures are varied."""

    parts: Parts
    batches: tuple[tuple[int, int], tuple[int, int]]  # side and count of the usual scenes, and of the larger ones
    scales: tuple[float, float] = (0.45, 1.3)  # of a picture whose longer edge is 512
    lying: float = 0.06  # the share of tiles turned on their side: hardly anyone in the sets is lying down
    grey: float = 0
    coarse: float = 0  # the share of tiles that look enlarged from a few pixels
    mosaics: float = 0.6


PEOPLE = Course(PARTS, ((320, 16), (448, 8)))


def log_uniform(random: Generator, low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def degrade(pixels: np.ndarray, random: Generator) -> np.ndarray:
    """Other light, colour, sharpness and compression."""
    saturation = 0 if random.random() < 0.06 else random.uniform(0.6, 1.35)
    gain = random.uniform(0.3, 0.65) if random.random() < 0.1 else random.uniform(0.75, 1.25)
    mix = (saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11])) * gain
    pixels = cv2.transform(pixels, mix * random.uniform(0.92, 1.08, (3, 1)))
    levels = (np.arange(256) / 255) ** log_uniform(random, 0.7, 1.4)
    haze = random.uniform(0, 0.25) * (random.random() < 0.2)
    pixels = cv2.LUT(pixels, ((levels * (1 - haze) + haze * 0.6) * 255).astype(np.uint8))
    if random.random() < 0.12:
        pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.3))
    elif random.random() < 0.06:
        pixels = cv2.blur(pixels, (int(random.integers(3, 7)), 1))
    if random.random() < 0.15:
        encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(12, 60))])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return pixels


@dataclass
class Scene:
    """A training picture. `judged` says, per anchor point and label, whether finding nothing there is right."""

    pixels: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray
    judged: np.ndarray


def compose_scene(
    draw: Callable[[], Sample], side: int, mosaic: bool, random: Generator, course: Course = PEOPLE
) -> Scene:
    names, tiles = labels_of(course.parts), [(0, 0, side, side)]
    if mosaic:
        x, y = (int(cut) * 16 for cut in random.integers(side // 48, side // 24 + 1, 2))
        tiles = [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)]
    pixels = np.empty((side, side, 3), np.uint8)
    points = anchor_points(side, side)
    judged = np.zeros((len(points), len(names)), bool)
    all_boxes, all_labels = [], []
    for left, top, right, bottom in tiles:
        sample = draw()
        if random.random() < course.lying:
            tile, boxes, labels, shown = _cut_tile(sample, bottom - top, right - left, random, course)
            tile, boxes = _turned(tile, boxes, clockwise=random.random() < 0.5)
        else:
            tile, boxes, labels, shown = _cut_tile(sample, right - left, bottom - top, random, course)
        if random.random() < course.grey:
            tile = cv2.cvtColor(cv2.cvtColor(tile, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        if random.random() < course.coarse:
            share = random.uniform(0.35, 0.7)
            tile = cv2.resize(cv2.resize(tile, None, fx=share, fy=share), tile.shape[1::-1])
        pixels[top:bottom, left:right] = degrade(tile, random)
        boxes += (left, top, left, top)
        judged[_within(points, (left, top, right, bottom))] = [label in sample.complete for label in names]
        kept = (shown > 0.35) & (boxes[:, 2:] - boxes[:, :2] > 4).all(1)
        for box, label in zip(boxes[~kept & (shown > 0.1)], labels[~kept & (shown > 0.1)], strict=True):
            judged[_within(points, box), label] = False
        all_boxes.append(boxes[kept])
        all_labels.append(labels[kept])
    return Scene(pixels, np.vstack(all_boxes), np.hstack(all_labels), judged)


def _turned(tile: np.ndarray, boxes: np.ndarray, clockwise: bool) -> tuple[np.ndarray, np.ndarray]:
    height, width = tile.shape[:2]
    left, top, right, bottom = boxes.T
    if clockwise:
        return cv2.rotate(tile, cv2.ROTATE_90_CLOCKWISE), np.column_stack([height - bottom, left, height - top, right])
    return cv2.rotate(tile, cv2.ROTATE_90_COUNTERCLOCKWISE), np.column_stack([top, width - right, bottom, width - left])


def _within(points: np.ndarray, box: np.ndarray | tuple[int, ...]) -> np.ndarray:
    x, y = points.T
    return (x >= box[0]) & (x < box[2]) & (y >= box[1]) & (y < box[3])


def _cut_tile(
    sample: Sample, width: int, height: int, random: Generator, course: Course
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """A window near one of the sample's objects: pixels, boxes, labels, and how much of each box it shows."""
    names = labels_of(course.parts)
    boxes = sample.pixel_boxes(*names)
    labels = np.repeat(np.arange(len(names)), [len(sample.boxes.get(label, ())) for label in names])
    size, window = sample.extent[:2], np.array([width, height])
    scale = 512 / size.max() * log_uniform(random, *course.scales)
    focus = size * random.uniform(0.2, 0.8, 2)
    if len(boxes) and random.random() < 0.85:
        chosen = boxes[random.integers(len(boxes))]
        focus = (chosen[:2] + chosen[2:]) / 2
        scale = min(scale, random.uniform(0.7, 1.3) * (window / (chosen[2:] - chosen[:2] + 1)).min())
    stretch = log_uniform(random, 0.87, 1.15)
    scaled = (size * scale * (stretch, 1 / stretch)).round().clip(1).astype(int)
    corner = focus * scaled / size - window * random.uniform(0.25, 0.75, 2)
    corner = corner.clip(np.minimum(scaled - window, 0), np.maximum(scaled - window, 0)).round()
    tile = cv2.warpAffine(
        resized(sample.picture, *scaled.tolist()),
        np.column_stack([np.eye(2), -corner]),
        (width, height),
        flags=cv2.INTER_NEAREST,
        borderValue=(PADDING,) * 3,
    )
    whole = boxes * np.tile(scaled / size, 2) - np.tile(corner, 2)
    boxes = whole.clip(0, np.tile(window, 2))
    shown = areas(boxes) / (areas(whole) + 1e-9)
    if random.random() < 0.5:
        tile = cv2.flip(tile, 1)
        boxes[:, [0, 2]] = width - boxes[:, [2, 0]]
    return tile, boxes, labels, shown
