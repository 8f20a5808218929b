"""Measures a model on pictures that were set aside, and sets its thresholds there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from detection.boxes import iou
from detection.checks import all_checks
from detection.passes import FAINTEST
from detection.runtime.model import Model
from detection.scene import Scene
from detection.training.samples import Sample

FEWEST_BOXES = 30


@dataclass(frozen=True)
class Curve:
    """One label's detections, best first."""

    scores: np.ndarray
    hits: np.ndarray
    boxes: int

    @property
    def precision(self) -> np.ndarray:
        return self.hits.cumsum() / np.arange(1, len(self.hits) + 1)

    @property
    def recall(self) -> np.ndarray:
        return self.hits.cumsum() / max(1, self.boxes)

    @property
    def average_precision(self) -> float:
        return float((np.maximum.accumulate(self.precision[::-1])[::-1] * self.hits).sum() / max(1, self.boxes))

    def best_threshold(self) -> float | None:
        """The middle of the range where F1 is near its best; the best alone would follow the noise."""
        if self.boxes < FEWEST_BOXES or not self.hits.any():
            return None
        f1 = 2 * self.precision * self.recall / (self.precision + self.recall + 1e-9)
        near_best = self.scores[f1 >= f1.max() - 0.01]
        return round(float(np.clip((near_best.max() + near_best.min()) / 2, 0.35, 0.8)), 3)


def measure(
    model: Model, samples: Sequence[Sample], labels: Iterable[str], min_score: float | None = FAINTEST
) -> dict[str, Curve]:
    """Each label on the samples that label it completely, at IoU 0.5."""
    rows: dict[str, list[tuple[float, bool]]] = {label: [] for label in labels}
    boxes = dict.fromkeys(rows, 0)
    for sample in samples:
        scene = Scene(model, sample.picture)
        for label in sample.complete & rows.keys():
            check = next(check for check in all_checks().values() if label in check.labels)
            unclaimed = sample.pixel_boxes(label)
            boxes[label] += len(unclaimed)
            for found in (found for found in check.detections(scene, min_score) if found.label == label):
                overlaps = iou(found.box[None], unclaimed)[0]
                if hit := bool(overlaps.max(initial=0) >= 0.5):
                    unclaimed = np.delete(unclaimed, overlaps.argmax(), 0)
                rows[label].append((found.score, hit))
    ranked = {label: np.array(sorted(found, reverse=True)).reshape(-1, 2) for label, found in rows.items()}
    return {label: Curve(table[:, 0], table[:, 1], boxes[label]) for label, table in ranked.items()}
