"""Follows subjects from frame to frame, by time rather than by frame count."""

from collections.abc import Collection
from dataclasses import dataclass, field

import cv2
import numpy as np

from detection.boxes import iou, pair_greedily
from detection.findings import Subject

HIDDEN_FOR_S = 5.0
GONE_FROM_EDGE_AFTER_S = 2.0
FASTEST = 1.3  # body heights a second: a brisk walk, with room to spare


@dataclass(eq=False)
class Track:
    """Boxes are in fractions of the frame's width, so that a change of resolution changes nothing."""

    box: np.ndarray
    focus: np.ndarray
    colours: np.ndarray
    seen_at: float
    patience: float = HIDDEN_FOR_S
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))

    def may_have_left(self, time: float, frame_height: float) -> bool:
        """By an edge of the picture."""
        to_edge = min(*self.box[:2], 1 - self.box[2], frame_height - self.box[3])
        return bool(to_edge < 0.5 * FASTEST * (time - self.seen_at) * (self.box[3] - self.box[1]))

    @property
    def partial(self) -> bool:
        """Only a part was found, such as a head, so its colours say nothing about a body."""
        return bool((self.box == self.focus).all())


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []

    def update(
        self, time: float, pixels: np.ndarray, subjects: list[Subject], aside: Collection[Track] = ()
    ) -> list[Track]:
        """The track of each subject. Those that may have been left `aside` are continued only from close by."""
        width, (seen, pairs) = pixels.shape[1], self.match(time, pixels, subjects, aside)
        followed = []
        for index, new in enumerate(seen):
            track = self.tracks[pairs[index]] if index in pairs else new
            if track is new:
                self.tracks.append(new)
            elif (elapsed := time - track.seen_at) > 0:
                weight = min(1.0, elapsed / 0.6)
                track.velocity += weight * ((_centre(new.box) - _centre(track.box)) / elapsed - track.velocity)
                track.colours += (0.5 * weight if track.partial == new.partial else 1) * (new.colours - track.colours)
            track.box, track.focus, track.seen_at = new.box, new.focus, time
            leaving = _at_edge(track, pixels.shape[0] / width)
            track.patience = GONE_FROM_EDGE_AFTER_S if leaving else HIDDEN_FOR_S
            followed.append(track)
        return followed

    def match(
        self, time: float, pixels: np.ndarray, subjects: list[Subject], aside: Collection[Track] = ()
    ) -> tuple[list[Track], dict[int, int]]:
        """A fresh track for each subject, and which of the known tracks it would continue. Changes nothing."""
        width = pixels.shape[1]
        seen = [Track(s.box / width, s.focus / width, colours_of(pixels, s.box), time) for s in subjects]
        return seen, pair_greedily(self._affinity(time, seen, aside), 0.01) if seen and self.tracks else {}

    def wait(self, seconds: float) -> None:
        """Time in which nobody could be seen does not count against anyone."""
        for track in self.tracks:
            track.patience += seconds

    def drop_lost(self, time: float) -> list[Track]:
        lost = [track for track in self.tracks if time - track.seen_at > track.patience]
        self.tracks = [track for track in self.tracks if track not in lost]
        return lost

    def _affinity(self, time: float, seen: list[Track], aside: Collection[Track]) -> np.ndarray:
        boxes, old_boxes = (np.array([track.box for track in group]) for group in (seen, self.tracks))
        elapsed = np.array([time - track.seen_at for track in self.tracks])
        drift = np.tile([track.velocity for track in self.tracks], 2) * elapsed.clip(max=2)[:, None]
        focus = iou(*(np.array([track.focus for track in group]) for group in (seen, self.tracks)))
        overlap = np.maximum.reduce([iou(boxes, old_boxes), iou(boxes, old_boxes + drift), focus])
        alike = np.sqrt([track.colours for track in seen]) @ np.sqrt([track.colours for track in self.tracks]).T
        # Someone who looks the same and could have walked here is the same, even with no overlap.
        heights, old_heights = (boxes[:, 3] - boxes[:, 1])[:, None], old_boxes[:, 3] - old_boxes[:, 1]
        distance = np.linalg.norm(_centre(boxes)[:, None] - _centre(old_boxes), axis=2)
        walking = elapsed.clip(max=[0.45 if track in aside else 2.5 for track in self.tracks])
        reach = np.maximum(heights, old_heights) * (0.3 + FASTEST * walking)
        similar_size = np.minimum(heights, old_heights) / np.maximum(heights, old_heights) > 0.7
        reachable = (1 - distance / reach).clip(0) * similar_size * (alike > 0.72)
        unlike_views = np.array([t.partial for t in seen])[:, None] != [t.partial for t in self.tracks]
        overlapping = overlap * (overlap > 0.2) * ((elapsed < 1) | (alike > 0.55) | unlike_views)
        return (overlapping + 0.3 * reachable) * (0.3 + alike) / (1 + 0.2 * elapsed)


def _centre(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def _at_edge(track: Track, frame_height: float) -> bool:
    """Moving out through an edge, with the judged part near it: someone with cut-off feet may just be crouching."""
    far = np.array([1, frame_height])
    box, focus = (np.hstack([corners[:2], far - corners[2:]]) for corners in (track.box, track.focus))
    return bool(((box < 0.01) & (focus < 0.08) & (np.hstack([-track.velocity, track.velocity]) > 0.03)).any())


def colours_of(pixels: np.ndarray, box: np.ndarray) -> np.ndarray:
    margin = (box[2:] - box[:2]) * (0.25, 0.1)
    left, top, right, bottom = np.hstack([box[:2] + margin, box[2:] - margin]).astype(int)
    patch = cv2.resize(pixels[top : bottom + 1, left : right + 1], (16, 32), interpolation=cv2.INTER_NEAREST)
    counts = cv2.calcHist([patch], [0, 1, 2], None, [4, 4, 4], [0, 256] * 3).ravel()
    return counts / counts.sum()
