"""Learns from photos of good tools where such a tool is in a photo, and how much two good ones differ."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from detection.errors import BadInput, gettext_noop
from detection.runtime.model import SHIPPED_TOOLS
from detection.tools.comparison import SQUARE, References, compare, patches_of, traits, whole_pieces
from detection.tools.quality import MOST_BLUR, blur_of, grey_of

FEWEST_PHOTOS, MOST_PHOTOS = 5, 40
MOST_PATCHES = 10_000
TURNS = 4
SURROUNDINGS = SHIPPED_TOOLS / "surroundings.npy"  # the mean product of the traits of places without a tool
MARGIN = 1.35
THRESHOLDS = 0.03, 0.22  # much damage scores little more than the highest, however varied the good photos are
LIKENESS_DROP = 0.22
SOFTEST = 6.0


def enrol(
    photos: Sequence[np.ndarray], report: Callable[[float], None] = lambda share: None
) -> tuple[References, list[float]]:
    """Each photo is judged by the others, and those scores, which are returned too, set the threshold."""
    if not FEWEST_PHOTOS <= len(photos) <= MOST_PHOTOS:
        raise BadInput(gettext_noop("comparing needs between 5 and 40 photos of good tools"))
    views = []
    for turn in range(TURNS):  # nobody lays a tool down the same way twice
        for photo in photos:
            views.append(patches_of(np.ascontiguousarray(np.rot90(photo, turn))))
            report(len(views) / (TURNS * len(photos)))
    finder, masks = _finder(views)
    around = [view[cv2.dilate(mask.astype(np.uint8), SQUARE) > 0] for view, mask in zip(views, masks, strict=True)]
    sources = np.repeat(np.arange(len(views)) % len(photos), [len(one) for one in around])
    kept = np.sort(np.random.default_rng(0).permutation(len(sources))[:MOST_PATCHES])
    good, sources = np.ascontiguousarray(np.vstack(around)[kept].transpose(1, 0, 2)), sources[kept]
    if len(set(sources.tolist())) < FEWEST_PHOTOS:
        raise BadInput(
            gettext_noop("no tool stands out in these photos; lay it on a plain surface, and fill the frame")
        )
    own = [compare(views[index], finder, good[:, sources != index]) for index in range(len(photos))]
    scores = [one.score for one in own]
    blurs = [
        blur_of(grey_of(photo), one.tool if one.tool.any() else None) for photo, one in zip(photos, own, strict=True)
    ]
    least_likeness = float(np.median([one.likeness for one in own])) - LIKENESS_DROP
    most_blur = float(np.clip(1.5 * np.median(blurs), MOST_BLUR, SOFTEST))
    return References(good, finder, threshold_for(scores), least_likeness, most_blur), scores


def threshold_for(scores: Sequence[float]) -> float:
    """From the median, so that a photo which shows damage, or something else, does not raise it."""
    return float(np.clip(MARGIN * np.median(scores), *THRESHOLDS))


def _finder(views: Sequence[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Ridge regression from a first guess in each photo. What the guesses share survives, and their slips do not."""
    masks, seen = [_unlike_the_border(view[:, :, 0]) for view in views], [traits(view) for view in views]
    elsewhere = 2 * np.load(SURROUNDINGS).astype(np.float32)
    for _ in range(2):
        on, off = (np.vstack([one[mask == side] for one, mask in zip(seen, masks, strict=True)]) for side in (1, 0))
        products = on.T @ on / max(1, len(on)) + off.T @ off / max(1, len(off)) + elsewhere
        finder = np.linalg.solve(products + 3e-3 * np.eye(len(products)), on.sum(0) / max(1, len(on))).astype(
            np.float32
        )
        masks = [one @ finder > 0.5 for one in seen]
    return finder, masks


def _unlike_the_border(patches: np.ndarray) -> np.ndarray:
    """Unlike most of it, that is: a rope crosses it."""
    border = np.pad(np.zeros(np.array(patches.shape[:2]) - 2, bool), 1, constant_values=True)
    alike = np.sort(patches @ patches[border].T)[..., -int(0.45 * border.sum()) :].mean(-1)
    return whole_pieces(cv2.threshold((255 * (1 - alike.clip(0, 1))).astype(np.uint8), 0, 1, cv2.THRESH_OTSU)[1])
