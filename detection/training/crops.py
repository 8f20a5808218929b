"""Chooses the heads, torsos and decoys that the second look learns from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from detection.anatomy import guess_head, guess_torso, head_fit, torso_fit
from detection.boxes import inside, iou, pair_greedily
from detection.labels import LOOKED_AT, MISSING, NOTHING, PARTS, WORN
from detection.runtime.detector import Candidates, Network, find_candidates
from detection.training.augment import log_uniform
from detection.training.loop import Report
from detection.training.samples import Sample

SMALLEST_SIDE = 10


@dataclass(frozen=True)
class Crop:
    sample: Sample
    part: str
    box: np.ndarray
    answer: int | None  # None leaves it to the teacher


def collect_crops(samples: Sequence[Sample], detector: Network, report: Report) -> list[Crop]:
    """The detector's mistakes are among them, since those are what the second look will be shown."""
    random, crops = np.random.default_rng(0), []
    for index, sample in enumerate(samples):
        crops += _crops_of(sample, find_candidates(detector, sample.picture, 416, 0.05), random)
        report("choosing crops", (index + 1) / len(samples))
    return crops


def _crops_of(sample: Sample, found: dict[str, Candidates], random: Generator) -> list[Crop]:
    crops = []
    for part in LOOKED_AT:
        for answer, label in zip((WORN, MISSING), PARTS[part], strict=True):
            crops += [Crop(sample, part, box, answer) for box in sample.pixel_boxes(label)]
        crops += _unlabelled_finds(sample, part, found[part]) + _decoys(sample, part, random)
    crops += _guesses(sample, random)
    return [crop for crop in crops if (crop.box[2:] - crop.box[:2]).min() >= SMALLEST_SIDE]


def _nobody_in(sample: Sample) -> bool:
    return "person" in sample.complete and not len(sample.pixel_boxes("person", *PARTS["head"]))


def _unlabelled_finds(sample: Sample, part: str, found: Candidates) -> list[Crop]:
    new = iou(found.boxes, sample.pixel_boxes(*PARTS[part])).max(1, initial=0) < 0.15
    if _nobody_in(sample):
        return [Crop(sample, part, box, NOTHING) for box in found.boxes[:3]]
    return [Crop(sample, part, box, None) for box in found.boxes[new & (found.scores.sum(1) > 0.15)][:2]]


def _decoys(sample: Sample, part: str, random: Generator) -> list[Crop]:
    """A random box that is certainly not this part."""
    if part == "head" and sample.complete >= set(PARTS["head"]):
        avoided = sample.pixel_boxes(*PARTS["head"])
    elif "person" in sample.complete:
        avoided = sample.pixel_boxes("person")
    else:
        return []
    size = sample.extent[:2]
    side = size.min() * log_uniform(random, 0.06, 0.5)
    corner = random.uniform(0, size - side)
    box = np.hstack([corner, corner + side])[None]
    if random.random() < 0.4 or (np.maximum(inside(box, avoided), inside(avoided, box).T) > 0.15).any():
        return []
    return [Crop(sample, part, box[0], NOTHING)]


def _guesses(sample: Sample, random: Generator) -> list[Crop]:
    """Where anatomy would look if the detector found a person but not the part."""
    people = sample.pixel_boxes("person")
    heads, torsos = sample.pixel_boxes(*PARTS["head"]), sample.pixel_boxes(*PARTS["torso"])
    head_of, torso_of = pair_greedily(head_fit(people, heads), 0.1), pair_greedily(torso_fit(people, torsos), 0.1)
    crops = []
    for index in random.permutation(len(people))[:1].tolist():
        head = guess_head(people[index])
        if index not in head_of:
            crops.append(Crop(sample, "head", head, None))
        else:
            guessed, head = head, heads[head_of[index]]
            if random.random() < 0.35 and iou(guessed[None], head[None])[0, 0] > 0.25:
                helmets = len(sample.pixel_boxes("helmet"))
                crops.append(Crop(sample, "head", guessed, WORN if head_of[index] < helmets else MISSING))
        torso = guess_torso(people[index], head)
        if inside(torso[None], people[index : index + 1])[0, 0] > 0.5:
            answer = MISSING if "vest" in sample.complete and "no_vest" not in sample.complete else None
            if index in torso_of:
                answer = WORN if torso_of[index] < len(sample.pixel_boxes("vest")) else MISSING
            crops.append(Crop(sample, "torso", torso, answer))
    return crops
