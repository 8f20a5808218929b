"""The public photos of excavators, with model-labelled arms: `machine_arms.csv` holds the labels, not the photos."""

import csv
from collections import defaultdict
from pathlib import Path

import numpy as np

from detection.pictures import read_picture
from detection.shapes import Marked, Shape

STICK_WIDTH = 0.8  # of the boom's


def machines(data: Path, split: str) -> list[Marked]:
    """`split` is train, aside or report. Copies of one photo share a split."""
    rows = defaultdict(list)
    with Path(__file__).with_name("machine_arms.csv").open() as file:
        for name, own_split, *values in list(csv.reader(file))[1:]:
            if own_split == split:
                rows[name].append(np.array(values, float))
    return [
        Marked(
            read_picture(data / "machines" / name).pixels,
            [arm for row in found for arm in _arms(row[:6].reshape(3, 2), row[6])],
            frozenset({"truck"}),
        )
        for name, found in rows.items()
    ]


def _arms(joints: np.ndarray, width: float) -> list[Shape]:
    return [Shape("lower_arm", joints[:2], width), Shape("upper_arm", joints[1:], width * STICK_WIDTH)]
