"""Finds faces, cigarettes, hands and feet, by looking closely at each person."""

from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np

from detection.labels import DETAIL_PARTS, DETAILS
from detection.passes import FAINTEST
from detection.runtime.detector import Candidates, averaged, find_candidates, pooled
from detection.runtime.look import CONTEXT, cut_crop
from detection.scene import Scene

SMALLEST_HEAD, SMALLEST_PERSON = 20, 96  # pixels
# Few sizes, because the engine prepares itself anew for each.
CROP_SIDES = {"faces": (128, 192, 256, 352), "limbs": (224, 320)}
# A photo has no next frame to settle a doubt, so it gets several opinions: each a side, and whether it is mirrored.
PHOTO_PASSES = {
    "face": ((320, False), (416, True), (512, False), (640, True)),
    "cigarette": ((320, False), (416, True), (512, False)),
} | dict.fromkeys(DETAILS["limbs"], ((320, False), (384, False), (480, True)))
SMALL_IN_A_PHOTO = {"faces": 0.25, "limbs": 0.4}  # the crop, of the longer edge
CROPS_FROM = {"faces": 700, "limbs": 0}  # that edge; below it, enlarged faces are judged worse than in the whole photo


@dataclass(frozen=True, eq=False)
class Figure:
    """A person, or a head whose body is hidden."""

    box: np.ndarray
    head: np.ndarray | None

    @property
    def head_size(self) -> float:
        return 0 if self.head is None else size_of(self.head)


def figures(scene: Scene) -> list[Figure]:
    heads = scene.parts("head")
    people = [
        Figure(box, heads.boxes[heads.of_person[person]] if person in heads.of_person else None)
        for person, box in enumerate(scene.people.boxes)
    ]
    return people + [Figure(box, box) for box in heads.boxes[scene.heads_without_bodies()]]


def size_of(box: np.ndarray) -> float:
    return float((box[2:] - box[:2]).max())


def details(scene: Scene, part: str) -> Candidates:
    if scene.model.foreign and {*DETAIL_PARTS[part]} & {*scene.model.foreign.names}:
        return scene.once(("imported", part), lambda: scene.foreign_candidates(part, DETAIL_PARTS[part]))
    name = next(name for name, parts in DETAILS.items() if part in parts)
    return scene.once(name, lambda: _search(scene, name))[part]


def _search(scene: Scene, name: str) -> dict[str, Candidates]:
    squares, views = squares_around(scene, name), []
    if scene.still:
        whole = cache(partial(_whole, scene, name))
        passes = {part: [whole(*one)[part] for one in PHOTO_PASSES[part]] for part in DETAILS[name]}
        views.append({part: averaged(part, found) for part, found in passes.items()})
        longest = max(scene.pixels.shape)
        squares = [one for one in squares if one[1] < SMALL_IN_A_PHOTO[name] * longest and longest >= CROPS_FROM[name]]
    views += [_close(scene, name, centre, span) for centre, span in squares]
    return {
        part: pooled(part, [Candidates.none(labels), *(view[part] for view in views)])
        for part, labels in DETAILS[name].items()
    }


def squares_around(scene: Scene, name: str) -> list[tuple[np.ndarray, float]]:
    """The centre and span of each crop."""
    if name == "limbs":
        people = [box for box in scene.people.boxes if size_of(box) >= SMALLEST_PERSON]
        return [((box[:2] + box[2:]) / 2, 1.2 * size_of(box)) for box in people]
    return [around_head(one.head) for one in figures(scene) if one.head is not None and one.head_size >= SMALLEST_HEAD]


def around_head(head: np.ndarray) -> tuple[np.ndarray, float]:
    """Down to the chest, where a cigarette is held."""
    return (head[:2] + head[2:]) / 2 + (0, 0.4 * size_of(head)), 3 * size_of(head)


def cut_square(pixels: np.ndarray, centre: np.ndarray, span: float, side: int) -> np.ndarray:
    half = span / CONTEXT["head"] / 2
    return cut_crop(pixels, np.hstack([centre - half, centre + half]), "head", side)


def _whole(scene: Scene, name: str, side: int, mirrored: bool) -> dict[str, Candidates]:
    pixels = cv2.flip(scene.pixels, 1) if mirrored else scene.pixels
    found = find_candidates(scene.model.network(name), pixels, side, FAINTEST, DETAILS[name])
    for one in found.values() if mirrored else ():
        one.boxes[:, [0, 2]] = pixels.shape[1] - one.boxes[:, [2, 0]]
    return found


def _close(scene: Scene, name: str, centre: np.ndarray, span: float) -> dict[str, Candidates]:
    size = np.array(scene.pixels.shape[1::-1])
    span = min(span, size.max())
    centre = centre.clip(np.minimum(span, size) / 2, size - np.minimum(span, size) / 2)
    side = next((side for side in CROP_SIDES[name] if side >= span), CROP_SIDES[name][-1])
    crop, found = cut_square(scene.pixels, centre, span, side), {}
    for part, one in find_candidates(scene.model.network(name), crop, side, FAINTEST, DETAILS[name]).items():
        boxes = (one.boxes * span / side + np.tile(centre - span / 2, 2)).clip(0, np.tile(size, 2))
        # What the crop cuts through is a neighbour's, who has a crop of their own.
        cut = (abs(one.boxes - side / 2) > side / 2 - 2) & (boxes > 4) & (boxes < np.tile(size, 2) - 4)
        found[part] = Candidates(boxes, one.scores)[~cut.any(1) & (boxes[:, 2:] - boxes[:, :2] >= 1).all(1)]
    return found
