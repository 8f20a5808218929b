"""Checks that each person wears something on one part of the body."""

from dataclasses import dataclass

import numpy as np

from detection.findings import Detection, Judgement, Subject, Verdict
from detection.labels import MISSING, PARTS, WORN
from detection.scene import Scene
from detection.shapes import Shape


@dataclass(frozen=True)
class WornCheck:
    part: str
    smallest_px: int

    @property
    def labels(self) -> tuple[str, ...]:
        return ("person", *PARTS[self.part])

    def judge(self, scene: Scene) -> Judgement:
        """Judges people, not boxes: equipment that nobody wears clears nobody."""
        parts, subjects = scene.parts(self.part), []
        for person, box in enumerate(scene.people.boxes):
            if person in parts.of_person and scene.is_more_than_clothes(person):
                subjects.append(self._subject(scene, parts.of_person[person], box))
            else:
                subjects.append(Subject(Verdict.CANNOT_SEE, 0, box, box))
        heads = scene.parts("head")
        for index in scene.heads_without_bodies():
            if self.part != "head":
                subjects.append(Subject(Verdict.CANNOT_SEE, 0, heads.boxes[index], heads.boxes[index]))
            elif heads.scores[index].argmax() == MISSING:  # a helmet alone may be lying on a shelf
                subjects.append(self._subject(scene, index, heads.boxes[index]))
        return Judgement(subjects, scene.obstacle)

    def _subject(self, scene: Scene, index: int, body: np.ndarray) -> Subject:
        parts = scene.parts(self.part)
        box, scores = parts.boxes[index], parts.scores[index]
        answer = int(scores.argmax())
        sure = scores[answer] >= scene.model.thresholds[PARTS[self.part][answer]]
        if not sure or (box[2:] - box[:2]).max() < self.smallest_px:
            return Subject(Verdict.CANNOT_SEE, 0, body, box)
        return Subject(Verdict.OK if answer == WORN else Verdict.VIOLATION, float(scores[answer]), body, box)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        """By default, what the verdict rests on; with `min_score`, everything that scores at least that."""
        parts, found = scene.parts(self.part), scene.people_found(min_score)
        for answer, label in enumerate(PARTS[self.part]):
            scores = parts.scores[:, answer]
            if min_score is None:
                shown = (scores >= scene.model.thresholds[label]) & (parts.scores.argmax(1) == answer)
            else:
                shown = scores >= min_score
            found += [Detection(label, float(scores[index]), parts.boxes[index]) for index in np.flatnonzero(shown)]
        return sorted(found, key=lambda detection: -detection.score)

    def shapes(self, scene: Scene) -> list[Shape]:
        return [found.shape for found in self.detections(scene)]
