"""Measures a model on pictures that were set aside, and sets its thresholds there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from detection.boxes import iou
from detection.checks import Check, all_checks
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


class Tally:
    """Gathers each label's detections, matched at IoU 0.5."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._rows: dict[str, list[tuple[float, bool]]] = {label: [] for label in labels}
        self._boxes = dict.fromkeys(self._rows, 0)

    def add(self, label: str, scores: Sequence[float], overlaps: np.ndarray) -> None:
        """A row of `overlaps` for each detection, best first, and a column for each true box."""
        unclaimed = np.ones(overlaps.shape[1])
        self._boxes[label] += len(unclaimed)
        for score, row in zip(scores, overlaps, strict=True):
            if hit := bool((row * unclaimed).max(initial=0) >= 0.5):
                unclaimed[(row * unclaimed).argmax()] = 0
            self._rows[label].append((score, hit))

    def add_boxes(
        self, label: str, check: Check, scene: Scene, truth: np.ndarray, min_score: float | None = FAINTEST
    ) -> None:
        found = [one for one in check.detections(scene, min_score) if one.label == label]
        self.add(label, [one.score for one in found], iou(np.reshape([one.box for one in found], (-1, 4)), truth))

    def curves(self) -> dict[str, Curve]:
        ranked = {label: np.array(sorted(found, reverse=True)).reshape(-1, 2) for label, found in self._rows.items()}
        return {label: Curve(table[:, 0], table[:, 1], self._boxes[label]) for label, table in ranked.items()}

    def ap50s(self) -> dict[str, float | None]:
        return {
            f"{label}_ap50": round(one.average_precision, 3) if one.boxes else None
            for label, one in self.curves().items()
        }


def check_for(label: str) -> Check:
    return next(check for check in all_checks().values() if label in check.labels)


def measure(
    model: Model, samples: Sequence[Sample], labels: Iterable[str], min_score: float | None = FAINTEST
) -> dict[str, Curve]:
    """Each label on the samples that label it completely."""
    tally = Tally(labels := list(labels))
    for sample in samples:
        scene = Scene(model, sample.picture)
        for label in sample.complete & {*labels}:
            tally.add_boxes(label, check_for(label), scene, sample.pixel_boxes(label), min_score)
    return tally.curves()
