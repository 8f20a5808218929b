"""Rebuilds the shipped model from the public sets. Each stage resumes from what it left in `out`."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from detection.labels import LABELS
from detection.networks import DetectorNetwork, LookNetwork
from detection.runtime.torch_engine import torch_network
from detection.training.corpus import SHARES, Corpus, published_corpus, widened_corpus
from detection.training.crops import Crop, collect_crops
from detection.training.detector import train_detector
from detection.training.export import export_model
from detection.training.look import teacher_lessons, train_look
from detection.training.loop import Report, load_if_finished
from detection.training.samples import Sample, set_aside


class Stage(NamedTuple):
    name: str
    minutes: float
    rate: float


# Each detector labels the heads that the one before it missed, and the next stage learns from those.
STAGES = (
    Stage("first-detector", 10, 3e-3),
    Stage("first-look", 14, 2e-3),
    Stage("second-detector", 11, 2.5e-3),
    Stage("detector", 42, 2.2e-3),
    Stage("look", 10, 1.2e-3),
)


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
    """`minutes` is the training time over all stages; labelling comes on top."""
    out.mkdir(parents=True, exist_ok=True)
    splits = {name: set_aside(found) for name, found in published_corpus(data, out / "people.json", report).items()}
    corpus = published = {name: training for name, (training, _) in splits.items()}
    detector, look = DetectorNetwork(pretrained=True), LookNetwork(pretrained=True)
    scale = minutes / sum(stage.minutes for stage in STAGES) if minutes else 1
    stale = False  # whether the detector has learnt since it last labelled the corpus
    for stage in STAGES:
        network = look if stage.name.endswith("look") else detector
        budget, checkpoint = stage.minutes * scale, out / f"{stage.name}.pt"
        if not load_if_finished(network, checkpoint, budget):
            if stale:
                corpus, stale = widened_corpus(published, torch_network(detector), report), False
            if network is look:
                lessons = teacher_lessons(_crops(corpus, detector, report), checkpoint.with_suffix(".npy"), report)
                train_look(look, lessons, minutes=budget, rate=stage.rate, checkpoint=checkpoint, report=report)
            else:
                mix = [(corpus[name], share) for name, share in SHARES.items()]
                train_detector(detector, mix, minutes=budget, rate=stage.rate, checkpoint=checkpoint, report=report)
        stale |= network is detector

    aside = _publishers_own(splits["helmets"][1], "helmet", "head")
    aside += _publishers_own(splits["vests"][1], "person", "vest", "no_vest")
    aside += _publishers_own(splits["gloves-boots"][1], "person", "vest")  # it leaves many bare torsos unlabelled
    return export_model(
        {"detector": detector, "look": look},
        training=[sample for samples in corpus.values() for sample in samples],
        aside=aside,
        thresholds=dict.fromkeys(LABELS, 0.5),
        labels=LABELS,
        out=out,
        report=report,
    )
