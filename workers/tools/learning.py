"""Learns a kind of tool from its examples."""

import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from django.conf import settings

from compliance.evidence.store import evidence_store
from compliance.ledger.writer import writing
from compliance.tools import events
from compliance.tools.examples import FEWEST_GOOD, record
from compliance.tools.models import Example, Lesson
from compliance.tools.selectors import examples_of
from detection.runtime.model import describe, model_hash
from detection.tools import quality
from detection.tools.enrolment import enrol
from workers.teaching.eyes import packed, stored_picture
from workers.tools.judging import EDGE

AROUND_TRAINING_S = 30


def learn(job: Lesson) -> None:
    report = partial(setattr, job, "progress")
    good = list(examples_of(job.kind, damaged=False))
    body = _train(job, good, job.minutes, report) if job.minutes else _calibrate(good, report)
    with writing():
        # Good photos that changed meanwhile have asked for a lesson of their own.
        if job.finish() and (job.minutes or good == list(examples_of(job.kind, damaged=False))):
            record(events.TRAINED if job.minutes else events.CALIBRATED, job.kind, body, job.actor)


def _archive(content: bytes) -> list[dict[str, str]]:
    return [{"role": "model", "sha256": evidence_store().put(content), "media_type": "application/zip"}]


def _calibrate(good: list[Example], report: Callable[[float], None]) -> dict[str, Any]:
    if len(good) < FEWEST_GOOD:
        return {"evidence": []}
    photos = [quality.fitted(stored_picture(example.picture_sha256), EDGE) for example in good]
    references, scores = enrol(photos, report)
    return {
        "examples": good,
        "odd": [example for example, score in zip(good, scores, strict=True) if not 0 < score <= references.threshold],
        "threshold": round(references.threshold, 4),
        "fingerprints": [quality.fingerprint(quality.grey_of(photo)) for photo in photos],
        "evidence": _archive(references.packed()),
    }


def _train(job: Lesson, good: list[Example], minutes: float, report: Callable[[float], None]) -> dict[str, Any]:
    from detection.training.samples import Sample
    from detection.training.teach_damage import teach

    folder, began = Path(settings.HOME, "lessons", str(job.id)), time.monotonic()  # a worker that died carries on here
    folder.mkdir(parents=True, exist_ok=True)
    shown, samples = [*examples_of(job.kind, damaged=True).exclude(shapes=[]), *good], []
    for example in shown:
        (path := folder / f"{example.id}.jpg").write_bytes(evidence_store().read(example.picture_sha256))
        boxes: dict[str, list[np.ndarray]] = {}
        for shape in example.shapes:
            boxes.setdefault(shape["label"], []).append(np.sort(shape["points"], 0).ravel().clip(0, 1))
        samples.append(Sample(path, {label: np.array(found) for label, found in boxes.items()}))

    def progress(doing: str, share: float) -> None:
        report(min(0.99, (time.monotonic() - began) / (minutes * 60 + AROUND_TRAINING_S)))

    teach(samples, out=(made := folder / "model"), minutes=minutes, report=progress)
    made = made.rename(folder / uuid4().hex)  # models are cached by their folder, and a job may run twice
    body: dict[str, Any] = {"model_sha256": model_hash(made), "examples": shown, "evidence": _archive(packed(made))}
    body |= {"labels": list(describe(made)["thresholds"]), "held_out": describe(made)["held_out"]["new"]}
    shutil.rmtree(folder)
    return body
