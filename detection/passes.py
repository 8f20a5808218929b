"""How many times, and at what sizes, the detector goes over a picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection import zoom
from detection.anatomy import head_fit
from detection.boxes import inside, iou, merge_overlapping
from detection.labels import PARTS
from detection.runtime.detector import OVERLAP, Candidates, Network, find_candidates

SIDE = 512
MIRRORED_SIDE = 640
FINE_SIDE = 1024
FAINTEST = 0.01
DOUBTFUL = (0.1, 0.6)
SMALL = 0.35  # of the longer edge; enlarging helps only what is small
LARGE = {"person": 1 / 6, "head": 1 / 16, "torso": 1 / 16}  # of the longer edge; the first pass is enough for these
ZOOMS_FROM = 700  # pixels of the longer edge; a smaller picture holds little that the first pass did not see
WORTH_A_ZOOM = 0.08
LIKELY, SURE = 0.4, 0.6
PLAIN_PX = 80  # at the input; someone that tall, and sure, needs no zoom
PHOTOS_ENLARGED = 1.5  # at most; video is too soft to gain from any
FEW = 3  # windows, that cost less than a pass

Windows = list[tuple[np.ndarray, dict[str, Candidates]]]


@dataclass(frozen=True)
class Hints:
    """From earlier frames of a video: boxes of those who are to be found again, and of whatever has changed."""

    known: np.ndarray
    changed: np.ndarray
    only: bool = False  # nobody else is wanted


def search(detector: Network, pixels: np.ndarray, still: bool, hints: Hints | None = None) -> dict[str, Candidates]:
    longest = max(pixels.shape)
    if hints and longest >= ZOOMS_FROM and (followed := _follow(detector, pixels, hints)):
        return _with_second_opinions(detector, pixels, followed)
    found = find_candidates(detector, pixels, SIDE, FAINTEST)
    if longest >= FINE_SIDE:  # distant people, where there are pixels enough to find them
        found = with_fine_pass(detector, pixels, found)
    elif still and _in_doubt(found["head"]):
        # A photo has no next frame to settle a doubt, so it gets a second opinion: mirrored, and a little larger.
        heads = find_candidates(detector, cv2.flip(pixels, 1), MIRRORED_SIDE, FAINTEST)["head"]
        boxes = pixels.shape[1] * np.array([1, 0, 1, 0]) + heads.boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1]
        found["head"] = _averaged_heads(found["head"], Candidates(boxes, heads.scores), longest * SMALL)
    if longest < ZOOMS_FROM:
        return found
    distant = _distant(found, longest, FINE_SIDE if longest >= FINE_SIDE else SIDE)
    windows = zoom.windows_around(distant, enlarged=PHOTOS_ENLARGED if still else 1)
    return _zoomed(found, _look_into(detector, pixels, windows[: zoom.MOST_WINDOWS]), longest)


def with_fine_pass(detector: Network, pixels: np.ndarray, found: dict[str, Candidates]) -> dict[str, Candidates]:
    fine = find_candidates(detector, pixels, FINE_SIDE, FAINTEST)
    return {part: _pooled(part, found[part], _sized(fine[part], max(pixels.shape) * LARGE[part])) for part in found}


def _follow(detector: Network, pixels: np.ndarray, hints: Hints) -> dict[str, Candidates] | None:
    """Looks where people were, and over the whole picture only if that leaves a change unexplained.

    None where so much is going on that a full search is cheaper.
    """
    longest, seen = max(pixels.shape), []
    windows = zoom.windows_around(_with_their_changes(hints))
    spans = _sizes(windows) / longest
    if (spans > zoom.MARGIN * LARGE["person"]).sum() <= FEW and spans.max(initial=0) < 1.15 * zoom.SIDE / SIDE:
        if len(windows) > zoom.MOST_WINDOWS:
            return None
        seen = _look_into(detector, pixels, windows)
        found = {part: _pooled(part, _none(part), *(one[part] for _, one in seen)) for part in PARTS}
        people = found["person"].boxes[found["person"].scores[:, 0] > LIKELY]
        unexplained = _apart_from(hints.changed, np.vstack([people, hints.known]))
        if hints.only or (len(people) >= len(hints.known) and not len(unexplained)):
            return found
    found = _zoomed(find_candidates(detector, pixels, SIDE, FAINTEST), seen, longest)
    people = found["person"].boxes[found["person"].scores[:, 0] > SURE]
    targets = np.vstack([_distant(found, longest, SIDE), _apart_from(np.vstack([hints.known, hints.changed]), people)])
    targets = targets[_sizes(targets) < 1.3 * longest * LARGE["person"]]
    windows = zoom.windows_around(targets, np.reshape([window for window, _ in seen], (-1, 4)))
    return _zoomed(found, _look_into(detector, pixels, windows), longest) if len(windows) <= zoom.MOST_WINDOWS else None


def _with_second_opinions(detector: Network, pixels: np.ndarray, found: dict[str, Candidates]) -> dict[str, Candidates]:
    """Few frames of a video are judged, so someone whose head is doubtful gets another window, from further off."""
    people, heads = found["person"].boxes[found["person"].scores[:, 0] > LIKELY], found["head"]
    doubtful = people[(head_fit(people, heads.boxes) > 0) @ (heads.scores.sum(1) > SURE) == 0]
    doubtful = doubtful[_sizes(doubtful) < max(pixels.shape) / 4][:FEW]
    around = doubtful + _sizes(doubtful)[:, None] * np.array([-0.3, -0.3, 0.3, 0.3])
    seen = _look_into(detector, pixels, zoom.windows_around(around))
    return {part: _pooled(part, found[part], *(one[part] for _, one in seen)) for part in found} if seen else found


def _sizes(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:] - boxes[:, :2]).max(1)


def _with_their_changes(hints: Hints) -> np.ndarray:
    """Whoever has walked off shows as a change of about their own size, nearby."""
    targets = []
    for box, size in zip(hints.known, _sizes(hints.known), strict=True):
        reach = box + size * np.array([-1.1, -0.35, 1.1, 0.35])
        parts = np.vstack([box, hints.changed[inside(hints.changed, reach[None])[:, 0] > 0.95]])
        targets.append(np.hstack([parts[:, :2].min(0), parts[:, 2:].max(0)]))
    return np.reshape(targets, (-1, 4))


def _apart_from(boxes: np.ndarray, people: np.ndarray) -> np.ndarray:
    around = people + (people[:, 3:] - people[:, 1:2]) * np.array([-0.1, -0.06, 0.1, 0.1])
    return boxes[inside(boxes, around).sum(1) < 0.7]


def _distant(found: dict[str, Candidates], longest: int, side: int) -> np.ndarray:
    """Those who were small or doubtful at the input's `side`, likeliest first. A head stands for its owner."""
    people, heads = found["person"], _sized(found["head"], longest * LARGE["person"] / 5)
    small = _sized(people, longest * LARGE["person"])
    plain = (small.scores[:, 0] > SURE) & (_sizes(small.boxes) * side / longest > PLAIN_PX)
    alone = inside(heads.boxes, people.boxes[people.scores[:, 0] > WORTH_A_ZOOM]).max(1, initial=0) < 0.5
    owners = heads.boxes + (heads.boxes[:, 3:] - heads.boxes[:, 1:2]) * np.array([-0.7, 0, 0.7, 5])
    scores = np.hstack([small.scores[:, 0] * ~plain, heads.scores.sum(1) * alone])
    order = np.argsort(-scores)
    return np.vstack([small.boxes, owners])[order[scores[order] > WORTH_A_ZOOM]]


def _look_into(detector: Network, pixels: np.ndarray, windows: np.ndarray) -> Windows:
    return [(window, zoom.find_in(detector, pixels, window, FAINTEST)) for window in windows]


def _zoomed(found: dict[str, Candidates], seen: Windows, longest: int) -> dict[str, Candidates]:
    """What a window shows whole, and closer, replaces what the earlier passes made of it."""
    seen = [(window, one) for window, one in seen if (window[2] - window[0]) / zoom.SIDE < longest / SIDE]
    zoomed = dict(found)
    for part, before in found.items() if seen else ():
        small = _sizes(before.boxes) < longest * LARGE[part]
        replaced = small & np.any([zoom.wholly_in(before.boxes, window) for window, _ in seen], 0)
        kept = Candidates(before.boxes[~replaced], before.scores[~replaced])
        zoomed[part] = _pooled(part, kept, *(one[part] for _, one in seen))
    return zoomed


def _none(part: str) -> Candidates:
    return Candidates(np.empty((0, 4)), np.empty((0, len(PARTS[part]))))


def _in_doubt(found: Candidates) -> bool:
    scores = found.scores.max(1)
    return bool(((scores > DOUBTFUL[0]) & (scores < DOUBTFUL[1])).any())


def _pooled(part: str, *passes: Candidates) -> Candidates:
    scores = np.vstack([one.scores for one in passes])
    kept, boxes = merge_overlapping(np.vstack([one.boxes for one in passes]), scores.max(1), OVERLAP[part])
    return Candidates(boxes, scores[kept])


def _sized(found: Candidates, limit: float, *, under: bool = True) -> Candidates:
    chosen = (_sizes(found.boxes) < limit) == under
    return Candidates(found.boxes[chosen], found.scores[chosen])


def _averaged_heads(first: Candidates, second: Candidates, limit: float) -> Candidates:
    """Boxes under `limit` score the mean of both passes; larger ones stay as the first had them."""
    small = _sized(_pooled("head", first, second), limit)
    votes = sum(((iou(small.boxes, c.boxes) > 0.55)[..., None] * c.scores).max(1, initial=0) for c in (first, second))
    agreed = Candidates(small.boxes, np.maximum(votes, small.scores) / 2)
    return _pooled("head", agreed, _sized(first, limit, under=False))
