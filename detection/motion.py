"""What has changed in a fixed camera's view, and whether anything moves between two keyframes."""

import av
import cv2
import numpy as np

from detection.boxes import WHOLE
from detection.decoding import Shot
from detection.runtime.detector import resized

CHANGE, TRACE = 13, 7  # grey levels, after averaging
FEWEST_CHANGED = 5  # pixels of the small picture


def thumbnail(small: np.ndarray) -> np.ndarray:
    return cv2.blur(small, (3, 3))


def changes(before: np.ndarray, now: np.ndarray, least: int = CHANGE) -> np.ndarray:
    """Boxes around what differs, in fractions of the picture."""
    if before.shape != now.shape:
        return WHOLE[None]
    height, width = now.shape[:2]
    changed = cv2.bitwise_not(cv2.inRange(cv2.absdiff(before, now), (0,) * 4, (least,) * 4))
    if cv2.countNonZero(changed) < FEWEST_CHANGED:
        return np.empty((0, 4))
    # Taller than wide, to join a head to the feet below it where the clothes match the wall.
    outlines = cv2.findContours(cv2.dilate(changed, np.ones((11, 5))), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = [
        (left + 2, top + 5, left + across - 2, top + down - 5)
        for left, top, across, down in map(cv2.boundingRect, outlines)
        if cv2.countNonZero(changed[top : top + down, left : left + across]) >= FEWEST_CHANGED
    ]
    return np.reshape(boxes, (-1, 4)) / (width, height, width, height)


def may_be_a_clock(boxes: np.ndarray) -> np.ndarray:
    """Small changes along the top or bottom edge, where one is burnt in."""
    return (boxes[:, 3] - boxes[:, 1] < 0.045) & ((boxes[:, 3] < 0.125) | (boxes[:, 1] > 0.875))


def stirs(shot: Shot) -> bool:
    """Whether something may be moving at that moment, for the price of a few packets. True where it cannot tell.

    Laid straight on the keyframe, they spoil the picture wherever anything moves, and nowhere else. Their sizes would
    not tell: a camera at a fixed bit rate spends on noise whatever movement leaves over.
    """
    if not (frames := shot.run.preview(shot.time)):
        return True
    keyframe, previewed = map(_quarter_luma, frames)
    return not may_be_a_clock(changes(keyframe, previewed, TRACE)).all()


def _quarter_luma(frame: av.VideoFrame) -> np.ndarray:
    plane = frame.planes[0]
    luma = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)
    return resized(luma[: frame.height, : frame.width], frame.width // 4, frame.height // 4)
