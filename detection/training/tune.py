"""Tunes the shipped model on a site's own labelled pictures."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from detection.checks import get_check
from detection.errors import BadInput
from detection.labels import DETAILS, LABELS, labels_of
from detection.networks import DetectorNetwork, LookNetwork
from detection.runtime.model import DETAIL_NETWORKS, PEOPLE_CHECKS, SHIPPED, SHIPPED_DETAILS, Model, load_model
from detection.runtime.torch_engine import load_weights
from detection.scene import Scene
from detection.shapes import Marked, labelled
from detection.training.crops import collect_crops
from detection.training.details import COURSES, close_ups
from detection.training.detector import train_detector
from detection.training.evaluation import check_for, measure
from detection.training.export import export_model
from detection.training.label_sets import LabelSet
from detection.training.look import own_lessons, train_look
from detection.training.loop import Report
from detection.training.samples import Sample, set_aside
from detection.training.yolo_data import read_split

DETECTOR_SHARE = 0.75
RATE = 3e-4
FEWEST_PICTURES = 6


def tune_from_files(*, check: str, data: Path, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    if data.is_file():
        samples = read_split(data)
    else:
        samples = [sample_of(path, marked, check) for path, marked in LabelSet.at(data).read(check, np.empty(0))]
    wanted = [label for label in get_check(check).labels if label != "person"]
    if not any(label in sample.boxes for sample in samples for label in wanted):
        names = ", ".join(sorted(samples[0].complete))
        raise BadInput(f"{data}: no box is labelled {' or '.join(wanted)}; its classes are {names}")
    if len(samples) < FEWEST_PICTURES:
        raise BadInput(f"{data}: training needs at least {FEWEST_PICTURES} pictures, and it has {len(samples)}")
    return tune(check, samples, out=out, minutes=minutes, report=report)


def sample_of(path: Path, marked: Marked, check: str) -> Sample:
    extent, labels = np.tile(marked.pixels.shape[1::-1], 2), frozenset(get_check(check).labels) - marked.unknown
    boxes = {label: np.array([one.box / extent for one in labelled(marked.shapes, label)]) for label in labels}
    labels -= set() if len(boxes.get("person", ())) else {"person"}  # many sets box heads alone
    return Sample(path, {label: found for label, found in boxes.items() if len(found)}, labels)


def tune(check: str, samples: list[Sample], *, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    labels = [label for label in get_check(check).labels if any(label in sample.boxes for sample in samples)]
    shipped, (detail,) = load_model(), DETAIL_NETWORKS.get(check, (None,))
    known = labels_of(DETAILS[detail]) if detail else LABELS
    training, aside = set_aside(samples)
    for index, sample in enumerate(training):
        training[index] = _with_what_shipped_sees(sample, shipped, known)
        report("reading pictures", (index + 1) / len(training))
    before = measure(shipped, aside, labels)

    # Named after the data, so that other pictures never resume from these.
    work = out / f"training-{_fingerprint(samples)}"
    work.mkdir(parents=True, exist_ok=True)
    description = export_model(
        _tuned_detail(detail, training, work, minutes, report) if detail else _tuned(training, work, minutes, report),
        checks=[check] if detail else PEOPLE_CHECKS,
        training=training,
        aside=aside,
        thresholds={label: shipped.thresholds[label] for label in known},
        labels=labels,
        out=out,
        report=report,
    )
    shutil.rmtree(work)
    for label, curve in before.items():
        description["set_aside"][label]["shipped_ap50"] = round(curve.average_precision, 3)
    return description


def _tuned(training: list[Sample], work: Path, minutes: float, report: Report) -> dict[str, torch.nn.Module]:
    detector = load_weights(DetectorNetwork(), SHIPPED / "detector.safetensors")
    look = load_weights(LookNetwork(), SHIPPED / "look.safetensors")
    share, checkpoint = minutes * DETECTOR_SHARE, work / "detector.pt"
    train_detector(detector, [(training, 1)], minutes=share, rate=RATE, checkpoint=checkpoint, report=report)
    lessons = own_lessons(collect_crops(training, load_model().detector, report), load_model().look)
    train_look(look, lessons, minutes=minutes - share, rate=RATE / 2, checkpoint=work / "look.pt", report=report)
    return {"detector": detector, "look": look}


def _tuned_detail(
    name: str, training: list[Sample], work: Path, minutes: float, report: Report
) -> dict[str, torch.nn.Module]:
    network = load_weights(DetectorNetwork(parts=DETAILS[name]), SHIPPED_DETAILS / f"{name}.safetensors")
    mix, checkpoint = [([*training, *close_ups(training, name)], 1)], work / f"{name}.pt"
    train_detector(network, mix, minutes=minutes, rate=RATE, checkpoint=checkpoint, report=report, course=COURSES[name])
    return {name: network}


def _with_what_shipped_sees(sample: Sample, shipped: Model, known: Sequence[str]) -> Sample:
    """Labels that the set lacks come from the shipped model, so that tuning does not make it forget them."""
    scene = Scene(shipped, sample.picture)
    lacking = set(known) - sample.complete
    found = {label: check_for(label).detections(scene) for label in lacking}
    boxes = {label: np.array([one.box for one in found[label] if one.label == label]) for label in found}
    return sample.with_labels(lacking, **boxes)


def _fingerprint(samples: list[Sample]) -> str:
    content = [
        (sample.path.name, {label: boxes.tolist() for label, boxes in sample.boxes.items()}) for sample in samples
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]
