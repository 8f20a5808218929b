"""Rebuilds the shipped model from the public sets. Each stage resumes from what it left in `out`."""

from pathlib import Path
from typing import Any

import numpy as np

from detection.labels import LABELS
from detection.networks import DetectorNetwork, LookNetwork
from detection.runtime.torch_engine import torch_network
from detection.training.corpus import SHARES, Corpus, published_corpus, widened_corpus
from detection.training.crops import Crop, collect_crops
from detection.training.detector import Mix, train_detector
from detection.training.export import export_model
from detection.training.look import teacher_lessons, train_look
from detection.training.loop import Report
from detection.training.samples import Sample, set_aside

FIRST_DETECTOR_MINUTES, LOOK_MINUTES, DETECTOR_MINUTES = 10, 14, 60


def _mix(corpus: Corpus) -> Mix:
    return [(corpus[name], share) for name, share in SHARES.items()]


def _crops(corpus: Corpus, detector: DetectorNetwork, report: Report) -> list[Crop]:
    samples = [sample for name in corpus for sample in corpus[name][:: 4 if name == "rope-damage" else 1]]
    crops = collect_crops(samples, torch_network(detector), report)
    # Helmets outnumber everything else, and each crop costs the teacher's time.
    plentiful = np.array([crop.part == "head" and crop.answer == 0 for crop in crops])
    kept = ~plentiful | (np.random.default_rng(0).random(len(crops)) < 0.55)
    return [crop for crop, keep in zip(crops, kept, strict=True) if keep]


def _publishers_own(samples: list[Sample], *labels: str) -> list[Sample]:
    return [Sample(sample.path, sample.boxes, frozenset(labels)) for sample in samples]


def rebuild_shipped(*, data: Path, out: Path, minutes: float | None, report: Report) -> dict[str, Any]:
    """`minutes` is for the last and longest stage."""
    out.mkdir(parents=True, exist_ok=True)
    splits = {name: set_aside(found) for name, found in published_corpus(data, out / "people.json", report).items()}
    corpus = {name: training for name, (training, _) in splits.items()}

    detector, look = DetectorNetwork(pretrained=True), LookNetwork(pretrained=True)
    first = out / "first-detector.pt"
    train_detector(detector, _mix(corpus), minutes=FIRST_DETECTOR_MINUTES, rate=3e-3, checkpoint=first, report=report)
    corpus = widened_corpus(corpus, torch_network(detector), report)
    lessons = teacher_lessons(_crops(corpus, detector, report), out / "descriptions.npy", report)
    train_look(look, lessons, minutes=LOOK_MINUTES, rate=2e-3, checkpoint=out / "look.pt", report=report)
    final = out / "detector.pt"
    train_detector(
        detector, _mix(corpus), minutes=minutes or DETECTOR_MINUTES, rate=2.5e-3, checkpoint=final, report=report
    )

    aside = _publishers_own(splits["helmets"][1], "helmet", "head")
    for name in ("vests", "gloves-boots"):
        aside += _publishers_own(splits[name][1], "person", "vest", "no_vest")
    return export_model(
        detector,
        look,
        training=[sample for samples in corpus.values() for sample in samples],
        aside=aside,
        thresholds=dict.fromkeys(LABELS, 0.5),
        labels=LABELS,
        out=out,
        report=report,
    )
