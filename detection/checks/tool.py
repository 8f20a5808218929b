"""A close photo of one tool: a wire rope, or a kind whose good photos are given."""

import numpy as np

from detection.findings import Detection, Judgement, Subject, Verdict
from detection.labels import DAMAGE, ROPE
from detection.runtime.model import SHIPPED_TOOLS
from detection.scene import Scene
from detection.shapes import Shape
from detection.tools.damage import find_damage
from detection.tools.examination import ODD


class ToolCheck:
    labels = (ROPE, "tool", *DAMAGE, ODD)

    def judge(self, scene: Scene) -> Judgement:
        seen, frame = scene.examination, np.array([0, 0, *scene.pixels.shape[1::-1]])
        damage = [found for found in self.detections(scene) if found.label in (*DAMAGE, ODD)]
        subjects = [Subject(Verdict.VIOLATION, found.score, frame, found.box) for found in damage]
        return Judgement(subjects or [Subject(Verdict.OK, 0, frame, frame)], seen.obstacle)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        seen = scene.examination
        found = seen.damage
        # A site's own model may be for any kind of tool, and without good photos nothing says where that is.
        if seen.model and (min_score is not None or not (seen.references or seen.model.folder == SHIPPED_TOOLS)):
            found = find_damage(seen.model, scene.pixels, min_score) + [one for one in found if one.label == ODD]
        if seen.tool is None:
            return found
        label, score = ("tool", seen.comparison.likeness) if seen.comparison else (ROPE, float(seen.rope.max()))
        return [Detection(label, score, seen.box_of(seen.tool)), *found]

    def shapes(self, scene: Scene) -> list[Shape]:
        return [found.shape for found in self.detections(scene) if found.label in DAMAGE]


CHECK = ToolCheck()
