"""How many times, and at what sizes, the detector goes over a picture."""

import cv2
import numpy as np

from detection import zoom
from detection.boxes import inside, iou, sizes
from detection.runtime.detector import Candidates, Network, find_candidates, pooled

SIDE = 512
MIRRORED_SIDE = 640
FINE_SIDE = 1024
FAINTEST = 0.01
DOUBTFUL = (0.1, 0.6)
SMALL = 0.35  # of the longer edge; enlarging helps only what is small
LARGE = {"person": 1 / 6, "head": 1 / 16, "torso": 1 / 16}  # of the longer edge; the first pass is enough for these
ZOOMS_FROM = 700  # pixels of the longer edge; a smaller picture holds little that the first pass did not see
WORTH_A_ZOOM = 0.08
SURE = 0.6
PLAIN_PX = 80  # at the input; someone that tall, and sure, needs no zoom
PHOTOS_ENLARGED = 1.5  # at most; video is too soft to gain from any

Windows = list[tuple[np.ndarray, dict[str, Candidates]]]


def search(detector: Network, pixels: np.ndarray, still: bool) -> dict[str, Candidates]:
    longest = max(pixels.shape)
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
    distant = distant_in(found, longest, FINE_SIDE if longest >= FINE_SIDE else SIDE)
    windows = zoom.windows_around(distant, enlarged=PHOTOS_ENLARGED if still else 1)
    return with_windows(found, look_into(detector, pixels, windows[: zoom.MOST_WINDOWS]), longest)


def with_fine_pass(detector: Network, pixels: np.ndarray, found: dict[str, Candidates]) -> dict[str, Candidates]:
    fine = find_candidates(detector, pixels, FINE_SIDE, FAINTEST)
    return {part: pooled(part, [found[part], _sized(fine[part], max(pixels.shape) * LARGE[part])]) for part in found}


def distant_in(found: dict[str, Candidates], longest: int, side: int) -> np.ndarray:
    """Those who were small or doubtful at the input's `side`, likeliest first. A head stands for its owner."""
    people, heads = found["person"], _sized(found["head"], longest * LARGE["person"] / 5)
    small = _sized(people, longest * LARGE["person"])
    plain = (small.scores[:, 0] > SURE) & (sizes(small.boxes) * side / longest > PLAIN_PX)
    alone = inside(heads.boxes, people.boxes[people.scores[:, 0] > WORTH_A_ZOOM]).max(1, initial=0) < 0.5
    owners = heads.boxes + (heads.boxes[:, 3:] - heads.boxes[:, 1:2]) * np.array([-0.7, 0, 0.7, 5])
    scores = np.hstack([small.scores[:, 0] * ~plain, heads.scores.sum(1) * alone])
    order = np.argsort(-scores)
    return np.vstack([small.boxes, owners])[order[scores[order] > WORTH_A_ZOOM]]


def look_into(detector: Network, pixels: np.ndarray, windows: np.ndarray) -> Windows:
    return [(window, zoom.find_in(detector, pixels, window, FAINTEST)) for window in windows]


def with_windows(found: dict[str, Candidates], seen: Windows, longest: int) -> dict[str, Candidates]:
    """What a window shows whole, and closer, replaces what the earlier passes made of it."""
    seen = [(window, one) for window, one in seen if (window[2] - window[0]) / zoom.SIDE < longest / SIDE]
    zoomed = dict(found)
    for part, before in found.items() if seen else ():
        small = sizes(before.boxes) < longest * LARGE[part]
        replaced = small & np.any([zoom.wholly_in(before.boxes, window) for window, _ in seen], 0)
        zoomed[part] = pooled(part, [before[~replaced], *(one[part] for _, one in seen)])
    return zoomed


def _in_doubt(found: Candidates) -> bool:
    scores = found.scores.max(1)
    return bool(((scores > DOUBTFUL[0]) & (scores < DOUBTFUL[1])).any())


def _sized(found: Candidates, limit: float, *, under: bool = True) -> Candidates:
    return found[(sizes(found.boxes) < limit) == under]


def _averaged_heads(first: Candidates, second: Candidates, limit: float) -> Candidates:
    """Boxes under `limit` score the mean of both passes; larger ones stay as the first had them."""
    small = _sized(pooled("head", [first, second]), limit)
    votes = sum(((iou(small.boxes, c.boxes) > 0.55)[..., None] * c.scores).max(1, initial=0) for c in (first, second))
    agreed = Candidates(small.boxes, np.maximum(votes, small.scores) / 2)
    return pooled("head", [agreed, _sized(first, limit, under=False)])
