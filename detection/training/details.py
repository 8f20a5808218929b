"""Trains the networks that find masks, cigarettes, gloves and boots. They start from the people detector."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from safetensors.torch import load_file

from detection.labels import DETAILS, PARTS
from detection.networks import DetectorNetwork
from detection.runtime.detector import find_candidates
from detection.runtime.look import cut_crop
from detection.runtime.model import SHIPPED, load_model
from detection.training.augment import Course
from detection.training.detector import Mix
from detection.training.samples import Sample, set_aside
from detection.training.yolo_data import read_split

BATCHES = ((256, 16), (352, 10))
COURSES = {
    "faces": Course(DETAILS["faces"], BATCHES, (0.3, 1.1), lying=0.03, grey=0.2, coarse=0.15, mosaics=0.45),
    "limbs": Course(DETAILS["limbs"], BATCHES, (0.45, 1.3), lying=0.05, grey=0.05, coarse=0.15, mosaics=0.45),
}
SETS = ("masks", "masks-colour", "cigarettes", "gloves-boots", "helmets")

Splits = dict[str, tuple[list[Sample], list[Sample]]]  # what is trained on, and what is set aside


def read_sets(data: Path) -> Splits:
    return {name: set_aside(read_split(data / name / "data.yaml")) for name in SETS}


def from_people_detector(name: str) -> DetectorNetwork:
    network = DetectorNetwork(parts=DETAILS[name])
    shared = load_file(SHIPPED / "detector.safetensors").items()
    network.load_state_dict({key: value for key, value in shared if not key.startswith("outputs")}, strict=False)
    return network


def mix_for(name: str, splits: Splits) -> Mix:
    sets = {source: training for source, (training, _) in splits.items()}
    if name == "limbs":
        return [(_evened(sets["gloves-boots"]), 95), (_without(sets["cigarettes"], "gloves", "boots", "no_boots"), 5)]
    return [
        ([_with_bare_face(sample) for sample in sets["cigarettes"]], 44),
        (_without(sets["masks"], "cigarette"), 25),
        (_without(sets["masks-colour"], "cigarette"), 10),
        (_heads_of(sets["helmets"]), 13),
        (_without(sets["helmets"][::3] + sets["gloves-boots"], "cigarette"), 8),
    ]


def _without(samples: Sequence[Sample], *absent: str) -> list[Sample]:
    return [replace(sample, complete=sample.complete | {*absent}) for sample in samples]


def _with_bare_face(portrait: Sample) -> Sample:
    """The mask sets' bare faces are nearly all grey; without these, colour would stand for a mask."""
    found = find_candidates(load_model().detector, portrait.picture, 224, 0.5)["head"]
    return portrait.with_labels({"mask"}, no_mask=found.boxes)


def _heads_of(samples: Sequence[Sample]) -> list[Sample]:
    """Workers' heads as close as they are judged: chin straps, radios and pens are what passes for a cigarette."""
    crops = []
    for sample in samples:
        heads = sample.pixel_boxes(*PARTS["head"])
        for box in heads[heads[:, 3] - heads[:, 1] > 36][:2]:
            crop = Sample(sample.path, complete=frozenset({"cigarette"}))
            around = box + np.array([-0.6, -0.3, 0.6, 0.9]) * (box[3] - box[1])
            crop.__dict__["picture"] = cut_crop(sample.picture, around, "head", 224)
            crops.append(crop)
        del sample.__dict__["picture"]
    return crops


def _evened(samples: Sequence[Sample]) -> list[Sample]:
    """A few films supply hundreds of pictures each, so a picture with few lookalikes is listed more often."""
    counts = np.array([cv2.calcHist([s.picture], [0, 1, 2], None, [6] * 3, [0, 256] * 3).ravel() for s in samples])
    roots = np.sqrt(counts / counts.sum(1, keepdims=True))
    repeats = np.ceil(5 / np.sqrt((roots @ roots.T > 0.93).sum(1))).astype(int)
    labelled = [bool(sample.boxes.keys() & {"gloves", "boots"}) for sample in samples]
    return [
        sample for sample, times in zip(samples, repeats * (1 + np.array(labelled)), strict=True) for _ in range(times)
    ]
