"""How well a model does on marked pictures: for comparing models, commissioning a camera, and the figures we report."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from detection.checks import get_check
from detection.findings import Verdict
from detection.marks import UNMARKED, Marks
from detection.runtime.model import Model
from detection.scene import Scene
from detection.shapes import (
    ARMS,
    Marked,
    Shape,
    along,
    distance_to_nearest,
    heading,
    labelled,
    rotated_iou,
    turn_between,
)
from detection.training.evaluation import Tally

WIRE_WITHIN_PX = 5
SAME_ARM = 0.35  # of its length, by which its ends may be out on average
Figures = dict[str, float | None]


def _share(part: float, whole: float) -> float | None:
    return round(float(part / whole), 4) if whole else None


@dataclass
class GroundingScore:
    answers: list[tuple[bool | None, Verdict]] = field(default_factory=list)  # the truth is None without a truck
    wire_points: int = 0
    wire_found: int = 0

    def add(self, scene: Scene, truth: Marked) -> bool:
        check = get_check("grounding")
        self.answers.append((truth.grounded, verdict := check.judge(scene).verdict))
        found = [along(one.geometry["points"], 1) for one in check.detections(scene) if one.label == "wire"]  # type: ignore[arg-type]
        for wire in labelled(truth.shapes, "wire") if truth.grounded is not None else ():
            points = along(wire.points, 4)
            gaps = distance_to_nearest(points, np.vstack([np.empty((0, 2)), *found]))
            self.wire_points += len(points)
            self.wire_found += int((gaps <= WIRE_WITHIN_PX).sum())
        return verdict is {True: Verdict.OK, False: Verdict.VIOLATION, None: Verdict.EMPTY}[truth.grounded]

    @property
    def figures(self) -> Figures:
        """A picture that could not be judged counts as wrong."""
        judged = [(truth, verdict) for truth, verdict in self.answers if truth is not None]
        right = sum(verdict is (Verdict.OK if truth else Verdict.VIOLATION) for truth, verdict in judged)
        return {
            "frames": len(judged),
            "right": _share(right, len(judged)),
            "false_grounded": sum(verdict is Verdict.OK and not truth for truth, verdict in self.answers),
            "false_alarms": sum(verdict is Verdict.VIOLATION and truth is not False for truth, verdict in self.answers),
            "cannot_see": sum(verdict in (Verdict.CANNOT_SEE, Verdict.EMPTY) for _, verdict in judged),
            "wire_found": _share(self.wire_found, self.wire_points),
        }


@dataclass
class BoomScore:
    tally: Tally = field(default_factory=lambda: Tally(ARMS))
    errors: list[float] = field(default_factory=list)
    frames: int = 0
    both: int = 0
    false_arms: int = 0

    def add(self, scene: Scene, truth: Marked) -> bool:
        check, arms = get_check("boom"), labelled(truth.shapes, *ARMS)
        reported = check.shapes(scene)
        for label in ARMS:
            found, wanted = labelled(scene.arms, label), labelled(arms, label)
            overlaps = np.reshape([[rotated_iou(a, b) for b in wanted] for a in found], (len(found), len(wanted)))
            self.tally.add(label, [arm.score for arm in found], overlaps)
        errors = [abs(turn_between(heading(arm), heading(twin))) for arm in arms if (twin := _twin(arm, reported))]
        self.errors += errors
        self.frames += bool(arms)
        self.both += bool(arms) and len(errors) == len(arms)
        self.false_arms += bool(reported) and not arms
        return len(errors) == len(arms) == len(reported) and max(errors, default=0) <= 5

    @property
    def figures(self) -> Figures:
        """Errors are those of the arms that were found."""
        median, worst = np.percentile(self.errors, (50, 95)).round(2).tolist() if self.errors else (None, None)
        return {
            "frames": self.frames,
            "both_found": _share(self.both, self.frames),
            "median_error": median,
            "p95_error": worst,
            "false_arms": self.false_arms,
            **self.tally.ap50s(),
        }


def _twin(arm: Shape, found: list[Shape]) -> Shape | None:
    gaps = {one: np.linalg.norm(one.points - arm.points, axis=1).mean() for one in labelled(found, arm.label)}
    return min((one for one in gaps if gaps[one] <= SAME_ARM * arm.length), key=gaps.__getitem__, default=None)


class BoxScore:
    def __init__(self, check: str) -> None:
        self.check, self.frames, self.right = get_check(check), 0, 0
        self.tally = Tally(self.check.labels)

    def add(self, scene: Scene, truth: Marked) -> bool:
        for label in self.check.labels:
            boxes = np.reshape([shape.box for shape in labelled(truth.shapes, label)], (-1, 4))
            self.tally.add_boxes(label, self.check, scene, boxes)
        right = bool(labelled(truth.shapes, self.check.labels[-1])) == (
            self.check.judge(scene).verdict is Verdict.VIOLATION
        )
        self.frames, self.right = self.frames + 1, self.right + right
        return right

    @property
    def figures(self) -> Figures:
        return {"frames": self.frames, "right": _share(self.right, self.frames), **self.tally.ap50s()}


def new_score(check: str) -> GroundingScore | BoomScore | BoxScore:
    return GroundingScore() if check == "grounding" else BoomScore() if check == "boom" else BoxScore(check)


def score(check: str, model: Model, pictures: Iterable[Marked], marks: Marks | None = UNMARKED) -> Figures:
    """With no `marks`, each picture's own earthing point is marked."""
    total = new_score(check)
    for truth in pictures:
        own = Marks([(one.points[0] / truth.pixels.shape[1::-1]).tolist() for one in labelled(truth.shapes, "earth")])
        total.add(Scene(model, truth.pixels, marks=marks or own), truth)
    return total.figures
