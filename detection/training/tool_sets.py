"""The public pictures that the shipped tool models learn from."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.cluster.hierarchy import fclusterdata

from detection.rendering.tool_photos import photographed
from detection.rendering.tools import STROKES, drawn_tool
from detection.training.samples import Sample
from detection.training.tool_cutouts import largest
from detection.training.yolo_data import read_split

ROPE_DAMAGE = frozenset({"break", "burn"})
TAKES, ASIDE_EVERY = 60, 7


def takes_of(samples: Sequence[Sample], count: int) -> np.ndarray:
    """For each picture, the number of its group of look-alikes."""
    thumbnails = [cv2.resize(one.picture, (12, 12), interpolation=cv2.INTER_AREA).ravel() for one in samples]
    return np.asarray(fclusterdata(np.array(thumbnails, float), count, "maxclust", method="ward"))


def ropes(data: Path) -> tuple[list[Sample], list[Sample]]:
    """For training, and set aside. The set is shuffled frames of a few films, so look-alikes stay together."""
    samples = read_split(data / "rope-damage/data.yaml")
    aside = takes_of(samples, TAKES) % ASIDE_EVERY == 3
    return [samples[index] for index in np.flatnonzero(~aside)], [samples[index] for index in np.flatnonzero(aside)]


def without_damage(samples: Sequence[Sample]) -> list[Sample]:
    return [replace(sample, boxes={}, complete=ROPE_DAMAGE) for sample in samples]


def clutter(data: Path) -> list[Sample]:
    return without_damage(read_split(data / "helmets/data.yaml")[::12] + read_split(data / "vests/data.yaml")[::6])


def without_ropes(data: Path) -> list[np.ndarray]:
    """Sites, machines, and other tools close up."""
    worn, random = read_split(data / "gloves-boots/data.yaml"), np.random.default_rng(0)
    tools = [*largest(worn, "gloves", 60), *largest(worn, "boots", 20), *map(drawn_tool, [*STROKES] * 6)]
    return [*(one.picture for one in [*clutter(data), *worn[::8]]), *(photographed(tool, random) for tool in tools)]
