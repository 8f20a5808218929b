"""Whose each face, cigarette, hand and foot is."""

import numpy as np

from detection.anatomy import head_fit
from detection.boxes import inside, iou, pair_greedily
from detection.details import Figure, details, figures, size_of
from detection.labels import DETAIL_PARTS
from detection.runtime.detector import Candidates
from detection.scene import Scene

Owners = list[tuple[Figure, Candidates]]
LIKELY = 0.1
ARMS_REACH = 2.5  # from the middle of the head, in heads


def sure_faces(scene: Scene, faces: Candidates) -> Candidates:
    sure = faces.scores >= [scene.model.thresholds[label] for label in DETAIL_PARTS["face"]]
    return faces[np.flatnonzero(sure.any(1))]


def with_faces(scene: Scene) -> Owners:
    return scene.once("with faces", lambda: _with_faces(scene))


def _with_faces(scene: Scene) -> Owners:
    """A sure face is somebody even where no body is found, as in a close portrait."""
    everyone, faces = figures(scene), _likely(scene, "face")
    heads = _stacked([np.zeros(4) if one.head is None else one.head for one in everyone])
    fit = iou(heads, faces.boxes)
    # The head may have been only a guess.
    fit = np.maximum(fit * (fit > 0.2), 0.1 * head_fit(_stacked([one.box for one in everyone]), faces.boxes))
    owned = pair_greedily(fit * faces.scores.max(1), 0.02)
    owners = []
    for index, one in enumerate(everyone):
        face = faces[np.array([owned[index]] if index in owned else [], int)]
        misplaced = index in owned and fit[index, owned[index]] <= 0.2
        owners.append((Figure(one.box, face.boxes[0]) if misplaced else one, face))
    taken = faces.boxes[list(owned.values())]
    apart = np.maximum(inside(faces.boxes, taken), inside(taken, faces.boxes).T).max(1, initial=0) < 0.6
    if everyone:  # beside people, a face that the people detector sees no head in is usually someone's hand
        found = scene.candidates["head"]
        apart &= iou(faces.boxes, found.boxes[found.scores.sum(1) >= LIKELY]).max(1, initial=0) > 0.3
    alone = sure_faces(scene, faces[apart])
    return owners + [(Figure(box, box), alone[np.array([index])]) for index, box in enumerate(alone.boxes)]


def with_cigarettes(scene: Scene) -> Owners:
    everyone, found = [figure for figure, _ in with_faces(scene)], _likely(scene, "cigarette")
    fit = np.zeros((len(everyone), len(found.boxes)))
    for row, one in zip(fit, everyone, strict=True):
        if one.head is not None:
            away = np.linalg.norm(_centres(found.boxes) - _centres(one.head), axis=1) / one.head_size
            touching = inside(found.boxes, one.box[None])[:, 0] > 0
            # One head is many cigarettes long.
            sized = (found.boxes[:, 2:] - found.boxes[:, :2]).max(1) < 1.3 * one.head_size
            row[:] = sized * (away < np.where(touching, ARMS_REACH, ARMS_REACH / 2)) / (1 + away)
    return _shared_out(everyone, found, fit)


def with_limbs(scene: Scene, part: str) -> Owners:
    everyone, found = figures(scene), _likely(scene, part)
    fit = np.zeros((len(everyone), len(found.boxes)))
    for row, one in zip(fit, everyone, strict=True):
        if one.head is not None and one.head is not one.box:  # clothes on a hook have no head
            span = size_of(one.box)
            within = inside(found.boxes, one.box[None] + 0.04 * span * np.array([-1, -1, 1, 1]))[:, 0]
            row[:] = (within > 0.5) * (within + 1 - abs(_centres(found.boxes) - _centres(one.box))[:, 0] / span)
            if part == "foot":  # what is near their head is the foot of someone behind them
                away = np.linalg.norm(_centres(found.boxes) - _centres(one.head), axis=1)
                row *= (away > max(0.55 * span, 2 * one.head_size)) * away / span
    # Candidates come best first, and nobody has more than two.
    return [(one, own[np.arange(len(own.boxes)) < 2]) for one, own in _shared_out(everyone, found, fit)]


def _shared_out(everyone: list[Figure], found: Candidates, fit: np.ndarray) -> Owners:
    return [(one, found[(fit[index] > 0) & (fit.argmax(0) == index)]) for index, one in enumerate(everyone)]


def _likely(scene: Scene, part: str) -> Candidates:
    found = details(scene, part)
    return found[found.scores.max(1) >= LIKELY]


def _stacked(boxes: list[np.ndarray]) -> np.ndarray:
    return np.reshape(boxes, (-1, 4))


def _centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2
