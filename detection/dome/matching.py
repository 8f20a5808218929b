"""The same spots in two pictures that differ in scale, colour and lens."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection.dome.linkage import centred

FEWEST_MATCHES = 12
RATIO = 0.8
CAPTIONS = 0.1  # of the height, above and below: two cameras of one make burn in the same clock


@dataclass(frozen=True)
class Features:
    points: np.ndarray  # from the picture's centre, in widths
    descriptions: np.ndarray

    @classmethod
    def of(cls, pixels: np.ndarray, width: int, most: int, margin: float = CAPTIONS) -> "Features":
        shape = len(pixels) / pixels.shape[1]
        size = width, max(32, round(width * shape))
        grey = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
        mask = np.zeros_like(grey)
        mask[round(margin * size[1]) : round((1 - margin) * size[1])] = 255
        sift = cv2.SIFT.create(most, contrastThreshold=0.02, enable_precise_upscale=True)
        found, descriptions = sift.detectAndCompute(cv2.createCLAHE(2, (4, 4)).apply(grey), mask)
        points = centred((np.reshape([one.pt for one in found], (-1, 2)) + 0.5) / size, shape)
        descriptions = descriptions if found else np.empty((0, 128), np.float32)
        return cls(points, np.sqrt(descriptions / descriptions.sum(1, keepdims=True)))  # RootSIFT, of unit length


@dataclass(frozen=True)
class Match:
    here: np.ndarray
    there: np.ndarray
    homography: np.ndarray

    def carried(self, point: np.ndarray) -> np.ndarray:
        x, y, w = self.homography @ np.append(point, 1)
        return np.array([x, y]) / w


def match(here: Features, there: Features, tolerance: float) -> Match | None:
    """`tolerance` is in the widths of `there`, and has to allow for what the lenses bend."""
    if min(len(here.points), len(there.points)) < FEWEST_MATCHES:
        return None
    likeness = there.descriptions @ here.descriptions.T
    best, rows = likeness.argmax(1), np.arange(len(likeness))
    mutual, nearest = likeness.argmax(0)[best] == rows, 1 - likeness[rows, best]
    likeness[rows, best] = 0
    kept = mutual & (nearest < RATIO**2 * (1 - likeness.max(1)))
    # SIFT gives one spot several orientations, which must not count as several witnesses.
    pairs = np.unique(np.hstack([here.points[best[kept]], there.points[kept]]), axis=0)
    if len(pairs) < FEWEST_MATCHES:
        return None
    # Roughly first: a homography through a sliver of true matches can be bent to take in any false one.
    roughly = cv2.estimateAffine2D(pairs[:, :2].copy(), pairs[:, 2:].copy(), ransacReprojThreshold=5 * tolerance)[1]
    if len(pairs := pairs[roughly.ravel() > 0]) < FEWEST_MATCHES:
        return None
    homography, agreeing = cv2.findHomography(pairs[:, :2], pairs[:, 2:], cv2.RANSAC, tolerance)
    if homography is None or agreeing.sum() < FEWEST_MATCHES:
        return None
    pairs = pairs[agreeing.ravel() > 0]
    return Match(pairs[:, :2].copy(), pairs[:, 2:].copy(), homography)
