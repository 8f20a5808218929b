"""How the networks that find masks, cigarettes, gloves and boots are shown their pictures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from detection.boxes import inside
from detection.details import cut_square, squares_around
from detection.labels import DETAILS
from detection.pictures import read_picture
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.training.augment import Course
from detection.training.samples import Sample

BATCHES = ((256, 16), (352, 10))
COURSES = {
    "faces": Course(DETAILS["faces"], BATCHES, (0.3, 1.1), lying=0.03, grey=0.2, coarse=0.15, mosaics=0.45),
    "limbs": Course(DETAILS["limbs"], BATCHES, (0.45, 1.3), lying=0.05, grey=0.05, coarse=0.15, mosaics=0.45),
}


def close_ups(samples: Sequence[Sample], name: str) -> list[Sample]:
    """People as the network is shown them. In a camera's whole view, what it has to learn is a few pixels wide."""
    crops = []
    for sample in samples:
        pixels = read_picture(sample.path).pixels
        squares = squares_around(Scene(load_model(), pixels), name)
        crops += [close_up(sample, pixels, *square) for square in squares if square[1] < 0.6 * max(pixels.shape)]
    return crops


def close_up(sample: Sample, pixels: np.ndarray, centre: np.ndarray, span: float) -> Sample:
    extent, corner = np.tile(pixels.shape[1::-1], 2), np.tile(centre - span / 2, 2)
    moved = {label: (boxes * extent - corner) / span for label, boxes in sample.boxes.items()}
    shown = {label: boxes[inside(boxes, np.array([[0, 0, 1, 1]]))[:, 0] > 0.4] for label, boxes in moved.items()}
    crop = replace(sample, boxes={label: boxes.clip(0, 1) for label, boxes in shown.items()})
    crop.__dict__["picture"] = cut_square(pixels, centre, span, int(np.clip(span, 128, 384)))
    return crop
