"""Each truck needs a wire that runs to it from an earthing point."""

from collections.abc import Sequence

import numpy as np

from detection.demands import Demand
from detection.findings import Detection, Judgement, Subject, Verdict
from detection.ground_watch import GroundWatch
from detection.runtime.model import Model
from detection.scene import Scene
from detection.shapes import Shape, box_around, distance_to_box, labelled
from detection.wiring import wiring_of

SMALLEST_TRUCK = 160  # pixels; the wire of a smaller one is a fraction of a pixel wide


class GroundingCheck:
    labels = ("truck", "wire")
    followed_closely = True

    def watch(self, demands: Sequence[Demand], model: Model) -> GroundWatch:
        return GroundWatch(demands)

    def judge(self, scene: Scene) -> Judgement:
        return Judgement([self._subject(scene, truck) for truck in scene.sure_trucks], scene.obstacle)

    def _subject(self, scene: Scene, truck: Shape) -> Subject:
        box = truck.box.clip(0, np.tile(scene.pixels.shape[1::-1], 2) - 1)
        ground = np.linspace((box[0], box[3]), (box[2], box[3] * 0.7 + box[1] * 0.3), 7)[2:5]
        if (box[2:] - box[:2]).max() < SMALLEST_TRUCK:
            return Subject(Verdict.CANNOT_SEE, 0, box, box, [truck], ground, reason="too_small")
        wiring = wiring_of(box, scene.wires, scene.marks.earths_in(scene.pixels), scene.model.thresholds)
        verdict, reason = Verdict.OK if wiring.grounded else Verdict.VIOLATION, None
        if wiring.grounded is None:
            verdict, reason = Verdict.CANNOT_SEE, "wire_unclear"
        if len(wiring.lost_at) and any(_hides(person, wiring.lost_at) for person in scene.people.boxes):
            verdict, reason = Verdict.CANNOT_SEE, "in_the_way"
        focus = box_around(np.vstack([shape.points for shape in wiring.shapes]), 20) if wiring.shapes else box
        return Subject(verdict, wiring.score, box, focus, [truck, *wiring.shapes], ground, reason=reason)

    def shapes(self, scene: Scene) -> list[Shape]:
        found = (shape for subject in self.judge(scene).subjects for shape in subject.shapes)
        return labelled(dict.fromkeys(found), *self.labels)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        found = [*scene.trucks, *labelled(scene.wires, "wire")]
        return [
            Detection("wire", one.score, box_around(one.points, 2), {"points": one.points})
            if one.label == "wire"
            else Detection(one.label, one.score, one.box)
            for one in sorted(found, key=lambda one: -one.score)
            if one.score >= (scene.model.thresholds[one.label] if min_score is None else min_score)
        ]


def _hides(person: np.ndarray, points: np.ndarray) -> bool:
    return bool(distance_to_box(points, person).min() <= 0.2 * (person[2] - person[0]))


CHECK = GroundingCheck()
