"""Measures a folding boom. Whoever asks supplies the limits, so until then it cannot be judged."""

from dataclasses import replace

import numpy as np

from detection.boxes import pair_greedily
from detection.findings import Detection, Judgement, Subject, Verdict
from detection.scene import Scene
from detection.shapes import ARMS, Shape, box_around, distance_to_box, elevation, heading, labelled

ELBOW_GAP = 0.35  # of the longer arm
FAINTEST_PARTNER = 0.15


def booms(scene: Scene) -> list[list[Shape]]:
    """Each a lower and an upper arm that meet, or one arm that is sure enough alone."""
    lowers, uppers = ([one for one in labelled(scene.arms, label) if one.score >= FAINTEST_PARTNER] for label in ARMS)
    thresholds = scene.model.thresholds
    fit = np.array([[_fit(lower, upper) for upper in uppers] for lower in lowers]).reshape(len(lowers), len(uppers))
    pairs = [[lowers[a], uppers[b]] for a, b in pair_greedily(fit, thresholds["boom"]).items()]
    taken = [box_around(np.vstack([arm.corners for arm in pair])) for pair in pairs]
    sure = [arm for arm in scene.arms if arm.score >= thresholds["arm"]]
    return pairs + [[arm] for arm in sure if all(distance_to_box(arm.points.mean(0), box) > 0 for box in taken)]


def _fit(lower: Shape, upper: Shape) -> float:
    meet = np.linalg.norm(lower.points[1] - upper.points[0]) < ELBOW_GAP * max(lower.length, upper.length)
    return float((lower.score * upper.score) ** 0.5 * meet)


class BoomCheck:
    labels = ARMS
    followed_closely = True

    def judge(self, scene: Scene) -> Judgement:
        return Judgement([self._subject(scene, arms) for arms in booms(scene)], scene.obstacle)

    def _subject(self, scene: Scene, arms: list[Shape]) -> Subject:
        box = box_around(np.vstack([arm.corners for arm in arms])).clip(0, np.tile(scene.pixels.shape[1::-1], 2) - 1)
        ground = arms[0].points[0] + np.outer(np.linspace(0, 0.8, 5), (0, arms[0].length))
        score = min(arm.score for arm in arms)
        subject = Subject(Verdict.CANNOT_SEE, score, box, box, arms, stands_on=ground)
        if len(arms) == 1:
            return replace(subject, reason="one_arm")
        lower, upper = (heading(arm, scene.marks.roll_in(scene.pixels)) for arm in arms)
        return replace(subject, headings=(lower, upper), reason="no_limits")

    def shapes(self, scene: Scene) -> list[Shape]:
        return [arm for arms in booms(scene) for arm in arms]

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        arms = self.shapes(scene) if min_score is None else [arm for arm in scene.arms if arm.score >= min_score]
        roll = scene.marks.roll_in(scene.pixels)
        return [
            Detection(
                arm.label,
                arm.score,
                arm.box,
                {"ends": arm.points, "angle": elevation(heading(arm, roll)), "corners": arm.corners},
            )
            for arm in sorted(arms, key=lambda arm: -arm.score)
        ]


CHECK = BoomCheck()
