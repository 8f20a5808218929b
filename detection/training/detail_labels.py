"""What the publishers left out: workers' hands, their masks, and heads turned away. The CSV file is model-labelled."""

import csv
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from detection.details import around_head
from detection.labels import DETAIL_PARTS, PARTS
from detection.runtime.detector import PADDING
from detection.training.details import close_up
from detection.training.samples import Sample

HANDS = DETAIL_PARTS["hand"]
CROWN = 0.2  # of a head; the mask sets leave it out of their boxes


def _added(source: str, labels: Collection[str]) -> dict[str, list[tuple[str, np.ndarray]]]:
    """Each picture's labels, with their boxes in fractions of it."""
    added: dict[str, list[tuple[str, np.ndarray]]] = {}
    for name, picture, label, *box in csv.reader(Path(__file__).with_suffix(".csv").read_text().splitlines()):
        if name == source and label in labels:
            added.setdefault(picture, []).append((label, np.array(box, float)))
    return added


def with_hands(source: str, samples: Sequence[Sample]) -> list[Sample]:
    """Where hands seem to be left out, finding none is not taught as right."""
    added, relabelled = _added(source, HANDS), []
    for sample in samples:
        boxes = dict(sample.boxes)
        for label, box in added.get(sample.path.stem, ()):
            boxes[label] = np.vstack([*boxes.get(label, ()), box])
        hands, people = (
            sum(len(boxes.get(label, ())) for label in labels) for labels in (HANDS, ("person", *PARTS["head"]))
        )
        # Its publisher marked bare hands only on people without helmets.
        thorough = hands >= people or ("no_helmet" in boxes and "helmet_shell" not in boxes)
        complete = sample.complete | {*HANDS} if thorough else sample.complete - {"no_gloves"}
        relabelled.append(replace(sample, boxes=boxes, complete=complete))
    return relabelled


def heads(source: str, samples: Sequence[Sample], label: str) -> list[Sample]:
    """Close-ups of the heads that are `mask`, `no_mask` or `turned`. Their neighbours, unlabelled, are covered."""
    added, crops = _added(source, [label]), []
    for sample in samples:
        for _, box in added.get(sample.path.stem, ()):
            pixels = sample.picture.copy()
            for left, top, right, bottom in sample.pixel_boxes(*PARTS["head"]).clip(0).astype(int):
                pixels[top:bottom, left:right] = PADDING
            left, top, right, bottom = (box * sample.extent).clip(0).astype(int)
            pixels[top:bottom, left:right] = sample.picture[top:bottom, left:right]
            face = box + np.array([0, CROWN * (box[3] - box[1]), 0, 0])
            one = Sample(sample.path, {label: face[None]}, frozenset({*DETAIL_PARTS["face"], "cigarette"}))
            centre, span = around_head(box * sample.extent)
            crops.append(close_up(one, pixels, centre, 1.4 * span))
    return crops
