"""Someone going down and staying down. One picture shows posture only; the fall is for the watch to see."""

from collections.abc import Sequence

import numpy as np

from detection.anatomy import head_fit
from detection.boxes import inside, pair_greedily
from detection.demands import Demand
from detection.falls.watch import FallWatch
from detection.findings import Detection, Judgement, Subject, Verdict
from detection.runtime.model import Model
from detection.scene import SURE_HEAD, Scene
from detection.shapes import Shape

LYING = 1.4  # width over height


class FallCheck:
    labels = ("person",)
    followed_closely = True

    def judge(self, scene: Scene) -> Judgement:
        people, heads = scene.people, scene.candidates["head"]
        owned = pair_greedily(head_fit(people.boxes, heads.boxes) * (heads.scores.sum(1) > SURE_HEAD), 0.02)
        subjects = [
            _posture(box, heads.boxes[owned[person]] if person in owned else None, float(score))
            for person, (box, (score,)) in enumerate(zip(people.boxes, people.scores, strict=True))
        ]
        if scene.still:
            subjects += [_posture(one.box, None, one.score) for one in _found_when_turned(scene)]
            if not subjects:  # a head alone says that someone is there, and no more
                alone = scene.parts("head").boxes[scene.heads_without_bodies()]
                subjects = [Subject(Verdict.CANNOT_SEE, 0, box, box) for box in alone]
        return Judgement(subjects, scene.obstacle)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        return scene.people_found(min_score) + (_found_when_turned(scene) if scene.still else [])

    def shapes(self, scene: Scene) -> list[Shape]:
        return [found.shape for found in self.detections(scene)]

    def watch(self, demands: Sequence[Demand], model: Model) -> FallWatch:
        return FallWatch(demands, model.thresholds["person"])


def _posture(body: np.ndarray, head: np.ndarray | None, score: float) -> Subject:
    # The detector's box often stops at the chin.
    box = body if head is None else np.hstack([np.minimum(body[:2], head[:2]), np.maximum(body[2:], head[2:])])
    width, height = box[2:] - box[:2]
    head_on_top = head is not None and abs(head[0] + head[2] - box[0] - box[2]) < 0.4 * width
    if width < height or head_on_top:
        return Subject(Verdict.OK, score, box, box if head is None else head)
    return Subject(Verdict.CANNOT_SEE, score, box, box, reason="too_short" if width >= LYING * height else None)


def _found_when_turned(scene: Scene) -> list[Detection]:
    """The detector knows people who stand, so it is shown the picture on each side."""

    def search() -> list[Detection]:
        (height, width), found = scene.pixels.shape[:2], list[Detection]()
        for turns in (1, 3):
            turned = Scene(scene.model, np.ascontiguousarray(np.rot90(scene.pixels, turns)), still=False)
            for person in turned.people_found(scene.model.thresholds["person"]):
                x1, y1, x2, y2 = person.box
                box = np.array([width - y2, x1, width - y1, x2] if turns == 1 else [y1, height - x2, y2, height - x1])
                known = np.vstack([scene.people.boxes, *(one.box for one in found)])
                if box[2] - box[0] >= LYING * (box[3] - box[1]) and inside(box[None], known).sum() < 0.5:
                    found.append(Detection("person", person.score, box))
        return found

    return scene.once("lying people", search)


CHECK = FallCheck()
