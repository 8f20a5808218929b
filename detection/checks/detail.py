"""Checks that judge each person by something small on them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from detection.details import Figure, details
from detection.findings import Detection, Judgement, Subject, Verdict
from detection.labels import DETAIL_PARTS, MISSING, WORN
from detection.runtime.detector import Candidates
from detection.scene import Scene
from detection.shapes import Shape

DOUBT = 0.6  # of a threshold; a sign of a breach this strong accuses nobody, and clears nobody either


@dataclass(frozen=True)
class DetailCheck(ABC):
    part: str

    @property
    def labels(self) -> tuple[str, ...]:
        return DETAIL_PARTS[self.part]

    @abstractmethod
    def owners(self, scene: Scene) -> list[tuple[Figure, Candidates]]:
        """Everyone, with what was found on them."""

    @abstractmethod
    def subject(self, scene: Scene, figure: Figure, own: Candidates) -> Subject: ...

    def judge(self, scene: Scene) -> Judgement:
        return Judgement([self.subject(scene, *owner) for owner in self.owners(scene)], scene.obstacle)

    def sure(self, scene: Scene, found: Candidates, share: float = 1) -> np.ndarray:
        """For each box and label, whether that is its best label and reaches this share of its threshold."""
        thresholds = np.array([scene.model.thresholds[label] for label in self.labels])
        return (found.scores >= share * thresholds) & (found.scores == found.scores.max(1, keepdims=True))

    def by_what_is_worn(self, scene: Scene, figure: Figure, own: Candidates, needed: int = 1) -> Subject:
        """Only a part that is seen bare accuses: one that is not found may be hidden."""
        sure = self.sure(scene, own)
        if sure[:, MISSING].any():
            return decided(Verdict.VIOLATION, figure, own[sure[:, MISSING]])
        likely = self.sure(scene, own, DOUBT)
        if sure[:, WORN].any() and likely[:, WORN].sum() >= needed and not likely[:, MISSING].any():
            return decided(Verdict.OK, figure, own[sure[:, WORN]])
        return unseen(figure)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        """By default, what is sure and on someone; with `min_score`, everything that scores at least that."""
        groups = [own for _, own in self.owners(scene)] if min_score is None else [details(scene, self.part)]
        found = [
            Detection(self.labels[label], float(group.scores[index, label]), group.boxes[index])
            for group in groups
            for index, label in np.argwhere(self.sure(scene, group) if min_score is None else group.scores >= min_score)
        ]
        return sorted(found, key=lambda detection: -detection.score)

    def shapes(self, scene: Scene) -> list[Shape]:
        return [found.shape for found in self.detections(scene)]


def decided(verdict: Verdict, figure: Figure, by: Candidates) -> Subject:
    best = by.scores.max(1).argmax()
    return Subject(verdict, float(by.scores.max()), figure.box, by.boxes[best])


def unseen(figure: Figure) -> Subject:
    return Subject(Verdict.CANNOT_SEE, 0, figure.box, figure.box if figure.head is None else figure.head)
