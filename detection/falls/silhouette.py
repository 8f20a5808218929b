"""Finds a body that the detector has lost, by comparing the picture with one from when they stood."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection.runtime.detector import resized
from detection.tracking import Track

TALL_PX = 64  # everyone is scaled to this, so cost and thresholds do not depend on distance
REACH = np.array([-1.3, -0.15, 1.3, 0.7])  # around the standing box, in body heights
CHANGED = 20  # grey levels
SMALLEST_BODY = 0.03  # in body heights squared; a whole one is about 0.15
SPECK, GAP = np.ones((2, 2), np.uint8), np.ones((5, 5), np.uint8)


@dataclass(frozen=True)
class Stance:
    """Someone as the detector saw them. Lengths are in fractions of the picture's width."""

    time: float
    box: np.ndarray
    height: float
    score: float  # the surest that the detector has been of them
    pixels: np.ndarray
    others: dict[Track, np.ndarray]  # everyone else's box


class Surroundings:
    """The ground that someone could fall on, as it looked before."""

    def __init__(self, stance: Stance) -> None:
        self._box, self._scale = stance.box, TALL_PX / stance.height
        self._aspect = stance.pixels.shape[0] / stance.pixels.shape[1]
        self._window = (stance.box + REACH * stance.height).clip(0, [1, self._aspect] * 2)
        self._size = np.maximum(8, (self._window[2:] - self._window[:2]) * self._scale).round().astype(int)
        self._before = self._plane(stance.pixels)
        self._stood, self._taken = self._mask([stance.box]), self._mask(list(stance.others.values()))
        self._shoulders = self._mask([np.append(stance.box[:3], stance.box[1] + 0.3 * stance.height)])
        self._found = self._resting = self._stood, self._before[self._stood]

    def body(self, pixels: np.ndarray, bystanders: list[np.ndarray]) -> np.ndarray | None:
        """The box of what has newly covered the ground; where they stood, if they have not moved."""
        now = self._lit_as_before(pixels)
        changed = _difference(now, self._before) > CHANGED
        if np.count_nonzero(changed & self._shoulders) < 0.15 * np.count_nonzero(self._shoulders):
            return self._box
        if changed.mean() > 0.6:  # the light or the camera, not a person
            return None
        was_them, is_them = self._likeness(now, changed)
        vacated = self._stood & (was_them > np.maximum(is_them, 0.4))
        arrived = changed & ~vacated & ~_only_relit(now, self._before)
        stayed = self._stood & ~changed & (was_them > 0.7)  # only joins the pieces: it may be dark furniture
        free = (self._stood | ~self._taken) & ~self._mask(bystanders)
        found = cv2.morphologyEx(((arrived | stayed) & free).view(np.uint8), cv2.MORPH_OPEN, SPECK)
        _, pieces = cv2.connectedComponents(cv2.dilate(found, GAP))
        arrived &= found > 0
        sizes = np.bincount(pieces[arrived], minlength=pieces.max() + 1)
        body = (sizes >= 0.4 * sizes.max())[pieces] & arrived
        if np.count_nonzero(body) < SMALLEST_BODY * TALL_PX**2:
            return self._box if stayed[self._shoulders].sum() > vacated[self._shoulders & changed].sum() / 2 else None
        if _same_pattern(now, self._before, body):
            return None
        self._found = body, now[body]
        corners = np.percentile(np.nonzero(body)[::-1], [4, 96], axis=1) + [[0], [1]]
        return (corners / self._scale + self._window[:2]).ravel()

    def remember_body(self) -> None:
        self._resting = self._found

    def resemblance(self, pixels: np.ndarray) -> tuple[float, float]:
        """Where the remembered body lay: the share that still looks like it, and the share that is bare ground."""
        place, colours = self._resting
        now = self._lit_as_before(pixels)[place]
        from_body, from_ground = _difference(now, colours), _difference(now, self._before[place])
        return float(np.mean(from_body < from_ground / 2)), float(np.mean(from_ground < from_body / 2))

    def _likeness(self, now: np.ndarray, changed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each pixel, before and now: how far its colour belongs to the person rather than to the place."""
        old, new = ((plane >> 5) @ np.array([64, 8, 1]) for plane in (self._before, now))
        theirs, other = (
            np.bincount(shades, minlength=512) / max(1, len(shades))
            for shades in (old[changed & self._stood], np.append(old[~self._stood], new[changed & self._shoulders]))
        )
        likeness = theirs / (theirs + other + 1e-4)
        return likeness[old], likeness[new]

    def _plane(self, pixels: np.ndarray) -> np.ndarray:
        height, width = pixels.shape[:2]
        left, top, right, bottom = (self._window * np.tile([width, height / self._aspect], 2)).round().astype(int)
        crop = pixels[min(top, height - 1) : bottom + 1, min(left, width - 1) : right + 1]
        return resized(crop, *self._size.tolist())

    def _lit_as_before(self, pixels: np.ndarray) -> np.ndarray:
        """Cameras change their exposure when someone dark leaves the middle of the picture."""
        now = self._plane(pixels)
        gain = np.median((self._before[::4, ::4] + 1.0) / (now[::4, ::4] + 1.0), axis=(0, 1))
        return (now * gain).clip(0, 255).astype(np.uint8)

    def _mask(self, boxes: list[np.ndarray]) -> np.ndarray:
        mask = np.zeros(self._size[::-1], bool)
        for box in boxes:
            left, top, right, bottom = ((box - np.tile(self._window[:2], 2)) * self._scale).round().clip(0).astype(int)
            mask[top:bottom, left:right] = True
        return mask


def _difference(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return cv2.absdiff(one, other).max(-1)


def _same_pattern(now: np.ndarray, before: np.ndarray, place: np.ndarray) -> bool:
    """The ground's pattern shows through even a deep shadow, but not through a body."""
    place = cv2.erode(place.view(np.uint8), GAP) > 0  # its outline is new either way
    one, other = (cv2.Laplacian(np.log(plane[..., 1] + np.float32(16)), -1)[place] for plane in (now, before))
    return len(one) >= 50 and bool(one @ other > 0.5 * np.linalg.norm(one) * np.linalg.norm(other))


def _only_relit(now: np.ndarray, before: np.ndarray) -> np.ndarray:
    """A shadow dims every colour alike, and not by much."""
    ratio = np.log((now + np.float32(16)) / (before + np.float32(16)))
    return (abs(ratio).max(2) < 0.45) & (np.ptp(ratio, axis=2) < 0.2)
