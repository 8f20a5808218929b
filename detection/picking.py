"""Chooses the frames that are most worth a person's time: unlike each other, and those that the model is unsure of."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from detection.checks import get_check
from detection.findings import Verdict
from detection.runtime.detector import resized
from detection.scene import Scene
from detection.shapes import Shape

GRID = 16, 9


@dataclass(frozen=True)
class Look:
    shapes: list[Shape]
    verdict: Verdict
    description: np.ndarray
    doubt: float

    @classmethod
    def at(cls, scene: Scene, check: str) -> "Look":
        judgement, shapes = get_check(check).judge(scene), get_check(check).shapes(scene)
        scores = np.array([one.score for one in get_check(check).detections(scene, 0.1)[:6]])
        unsure = any(one.verdict is Verdict.CANNOT_SEE and not one.headings for one in judgement.subjects)
        # A wire changes too few pixels to count, so where it and the arms lie is described apart.
        drawn = np.zeros(GRID[::-1], np.float32)
        cv2.polylines(
            drawn, [(one.points / scene.pixels.shape[1::-1] * GRID).astype(np.int32) for one in shapes], False, 0.3
        )
        verdicts = [judgement.verdict is verdict for verdict in Verdict]
        description = np.hstack([resized(scene.pixels, *GRID).ravel() / 255, drawn.ravel(), verdicts])
        return cls(shapes, judgement.verdict, description, float(max(unsure, (1 - abs(2 * scores - 1)).max(initial=0))))


def most_telling(looks: Sequence[Look], count: int, *, by_doubt: bool = True) -> list[int]:
    """Each next one is the farthest from those already taken."""
    descriptions = np.array([look.description for look in looks])
    worth = np.array([(1 + by_doubt * look.doubt) * (0.3 if look.verdict is Verdict.EMPTY else 1) for look in looks])
    nearest, taken = np.full(len(looks), 100.0), []
    for _ in range(min(count, len(looks))):
        taken.append(chosen := int(((nearest + 0.05) * worth).argmax()))
        nearest, worth[chosen] = np.minimum(nearest, np.linalg.norm(descriptions - descriptions[chosen], axis=1)), -1
    return sorted(taken)
