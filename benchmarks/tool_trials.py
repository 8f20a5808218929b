"""Trials for the comparison with good photos: ten to enrol, and other photos with and without damage."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from detection.boxes import inside, intersections
from detection.labels import DAMAGE
from detection.rendering.tool_photos import HARMS, harmed, photographed
from detection.training.samples import Sample
from detection.training.tool_cutouts import largest, rope_mask
from detection.training.tool_sets import takes_of
from detection.training.yolo_data import read_split

ENROLLED = 10


class Trial(NamedTuple):
    enrolled: list[np.ndarray]
    good: list[np.ndarray]
    damaged: list[np.ndarray]


def _trial(enrolled: list[np.ndarray], tested: list[np.ndarray], random: Generator) -> Trial:
    return Trial(
        [photographed(tool, random) for tool in enrolled],
        [photographed(tool, random) for tool in tested],
        [photographed(harmed(tool, HARMS[index % 3], random), random) for index, tool in enumerate(tested)],
    )


def rendered_views(data: Path, split: str, trials: int, each: int, random: Generator) -> Iterator[Trial]:
    """Two real gloves or boots to a trial, each enrolled in five rendered views and tested in others."""
    samples = read_split(data / "gloves-boots/data.yaml", split)
    gloves, boots = largest(samples, "gloves", trials), largest(samples, "boots", 3 * trials)[::3]
    for tools in (gloves, boots):
        for pair in zip(tools[::2], tools[1::2], strict=False):
            yield _trial([*pair] * (ENROLLED // 2), [*pair] * (each // 2), random)


def real_views(data: Path, split: str, trials: int, each: int, random: Generator) -> Iterator[Trial]:
    """The largest boots are one pair of rubber boots in many frames: no tested photo is cut from an enrolled one."""
    boots = largest(read_split(data / "gloves-boots/data.yaml", split), "boots", ENROLLED + each)
    for _ in range(trials):
        shuffled = [boots[index] for index in random.permutation(len(boots))]
        yield _trial(shuffled[:ENROLLED], shuffled[ENROLLED:], random)


def rope_stretches(data: Path, split: str, trials: int, each: int, random: Generator) -> Iterator[Trial]:
    """Nothing is rendered. A trial is one film: some frames give the enrolled stretches, and the others the tested."""
    samples = read_split(data / "rope-damage/data.yaml", split)
    takes = takes_of(samples, max(1, len(samples) // 22))
    for take in np.argsort(-np.bincount(takes), kind="stable")[:trials]:
        frames = [samples[index] for index in random.permutation(np.flatnonzero(takes == take))]
        first, rest = frames[: len(frames) // 2], frames[len(frames) // 2 :][:each]
        enrolled = [one for frame in first * 2 for one in _stretch(frame, False, random)][:ENROLLED]
        good, damaged = ([one for frame in rest for one in _stretch(frame, harm, random)] for harm in (False, True))
        if len(enrolled) == ENROLLED and good and damaged:
            yield Trial(enrolled, good, damaged)


def _stretch(sample: Sample, damaged: bool, random: Generator) -> list[np.ndarray]:
    return [sample.picture[top:bottom, left:right] for left, top, right, bottom in square_on(sample, damaged, random)]


def square_on(sample: Sample, damaged: bool, random: Generator) -> np.ndarray:
    """A square on the rope that holds a whole labelled fault, or touches none. Some frames have no such square."""
    mask, boxes, size = rope_mask(sample), sample.pixel_boxes(*DAMAGE), sample.extent[:2]
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    side = int(np.clip(4 * depth.max(), 128, size.min() * 0.7))
    spine = random.permutation(np.argwhere(depth > 0.7 * depth.max())[:, ::-1])
    corners = (spine - side // 2).clip(0, size - side)
    squares = np.hstack([corners, corners + side])
    inner, outer = (squares + np.array([-1, -1, 1, 1]) * margin for margin in (-8, 4))
    fits = (inside(boxes, inner) > 0.99).any(0) if damaged else ~intersections(boxes, outer).any(0)
    return squares[fits][:1]
