"""Rebuilds the shipped detail networks. They start from the people detector; each stage resumes from `out`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from safetensors.torch import load_file

from detection.labels import DETAIL_PARTS, DETAILS, PARTS, labels_of
from detection.networks import DetectorNetwork
from detection.runtime.detector import find_candidates
from detection.runtime.look import cut_crop
from detection.runtime.model import DETAIL_NETWORKS, SHIPPED, load_model
from detection.training import detail_labels
from detection.training.details import COURSES
from detection.training.detector import Mix, train_detector
from detection.training.export import export_model
from detection.training.loop import Report, load_if_finished
from detection.training.samples import Sample, set_aside
from detection.training.yolo_data import read_split

SETS = ("masks", "masks-colour", "cigarettes", "gloves-boots", "helmets")
# Too few bare hands and feet are set aside to fit a threshold. Hands score low, but from here up they are real.
THRESHOLDS = dict.fromkeys(labels_of(DETAIL_PARTS), 0.4) | {"no_gloves": 0.28, "no_boots": 0.28}

Sets = dict[str, list[Sample]]


class Stage(NamedTuple):
    name: str
    network: str
    minutes: float
    rate: float
    widened: bool  # with the model-labelled hands and heads


STAGES = (
    Stage("faces", "faces", 58, 2.2e-3, widened=False),
    Stage("limbs", "limbs", 38, 2.2e-3, widened=False),
    Stage("widened-limbs", "limbs", 24, 1.8e-3, widened=True),
    Stage("widened-faces", "faces", 18, 1.2e-3, widened=True),
)


def rebuild_details(*, data: Path, out: Path, minutes: float | None, report: Report) -> dict[str, Any]:
    out.mkdir(parents=True, exist_ok=True)
    splits = {name: set_aside(read_split(data / name / "data.yaml")) for name in SETS}
    sets = {name: training for name, (training, _) in splits.items()}
    networks = {name: _from_people_detector(name) for name in DETAILS}
    scale = minutes / sum(stage.minutes for stage in STAGES) if minutes else 1
    for stage in STAGES:
        run_stage(stage._replace(minutes=stage.minutes * scale), networks[stage.network], sets, out, report)
    return export_model(
        networks,
        checks=list(DETAIL_NETWORKS),
        training=[sample for samples in sets.values() for sample in samples[:: len(samples) // 10 or 1]],
        aside=[sample for name in SETS for sample in splits[name][1]],
        thresholds=THRESHOLDS,
        labels=list(THRESHOLDS),
        out=out,
        report=report,
    )


def run_stage(stage: Stage, network: DetectorNetwork, sets: Sets, out: Path, report: Report) -> None:
    checkpoint = out / f"{stage.name}.pt"
    if not load_if_finished(network, checkpoint, stage.minutes):
        mix = (_faces if stage.network == "faces" else _limbs)(sets, stage.widened)
        run: dict[str, Any] = {"minutes": stage.minutes, "rate": stage.rate, "course": COURSES[stage.network]}
        train_detector(network, mix, checkpoint=checkpoint, report=report, **run)


def _from_people_detector(name: str) -> DetectorNetwork:
    network = DetectorNetwork(parts=DETAILS[name])
    shared = load_file(SHIPPED / "detector.safetensors").items()
    network.load_state_dict({key: value for key, value in shared if not key.startswith("outputs")}, strict=False)
    return network


def _limbs(sets: Sets, widened: bool) -> Mix:
    portraits = _without(sets["cigarettes"], "gloves", "boots", "no_boots")
    if not widened:
        return [(_evened(sets["gloves-boots"]), 95), (portraits, 5)]
    published, workers = (detail_labels.with_hands(name, sets[name]) for name in ("gloves-boots", "helmets"))
    workers = [sample for sample in workers if sample.boxes.keys() & DETAIL_PARTS["hand"]]
    return [(_evened(published), 70), (workers, 28), (portraits, 2)]


def _faces(sets: Sets, widened: bool) -> Mix:
    mix = [
        ([_with_bare_face(sample) for sample in sets["cigarettes"]], 44),
        (_without(sets["masks"], "cigarette"), 25),
        (_without(sets["masks-colour"], "cigarette"), 10),
        (_heads_of(sets["helmets"]), 4 if widened else 13),
        (_without(sets["helmets"][::3] + sets["gloves-boots"], "cigarette"), 4 if widened else 8),
    ]
    for label, share in {"turned": 9, "no_mask": 6, "mask": 3}.items() if widened else ():
        heads = [one for name in ("helmets", "gloves-boots") for one in detail_labels.heads(name, sets[name], label)]
        mix.append((heads, share))
    return mix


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
