"""Evidence pictures and clips. Marks are drawn on copies, and carry no words, so they read in any language."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from detection.episodes import Episode
from detection.findings import Subject, Verdict
from detection.frames import Frame
from detection.machine_pictures import AMBER, GREEN, RED, WHITE, draw_machine
from detection.runtime.detector import resized

ANNOTATED_EDGE, CLOSE_UP_SIDE, CLIP_EDGE = 1600, 384, 640


def jpeg(pixels: np.ndarray, quality: int = 88) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])[
        1
    ].tobytes()


def _fitted(pixels: np.ndarray, edge: int) -> np.ndarray:
    scale = edge / max(pixels.shape)
    width, height = (max(2, round(side * scale / 2) * 2) for side in pixels.shape[1::-1])
    return resized(pixels, width, height)


def clip_frame(frame: Frame) -> Frame:
    return Frame(frame.time, _fitted(frame.pixels, CLIP_EDGE))


def outline(pixels: np.ndarray, box: np.ndarray, colour: tuple[int, int, int], weight: float) -> None:
    thickness = max(1, round(weight * max(pixels.shape) / 400))
    left, top, right, bottom = (box + np.array([-1, -1, 1, 1]) * thickness).round().astype(int).tolist()
    cv2.rectangle(pixels, (left, top), (right, bottom), (0, 0, 0), thickness + 2)
    cv2.rectangle(pixels, (left, top), (right, bottom), colour, thickness)


def snapshot(pixels: np.ndarray, machine: Subject | None = None) -> bytes:
    fitted = _fitted(pixels, ANNOTATED_EDGE)
    if machine:
        draw_machine(fitted, machine, fitted.shape[1] / pixels.shape[1])
    return jpeg(fitted)


def blurred(pixels: np.ndarray, heads: np.ndarray) -> np.ndarray:
    """Each head is reduced to a few blocks of colour, from which no face can be recovered."""
    pixels = pixels.copy()
    for box in heads:
        margin = (box[2:] - box[:2]) * 0.3
        left, top, right, bottom = np.hstack([box[:2] - margin, box[2:] + margin + 1]).clip(0).astype(int)
        if (patch := pixels[top:bottom, left:right]).size:
            blocks = cv2.resize(patch, (4, 4), interpolation=cv2.INTER_AREA)
            patch[:] = cv2.resize(blocks, patch.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    return pixels


def overview(small: np.ndarray, subjects: Iterable[Subject], scale: float) -> bytes:
    """For the camera wall. Whoever several checks disagree about is drawn by the gravest."""
    pixels, colours = small.copy(), {Verdict.OK: GREEN, Verdict.CANNOT_SEE: AMBER, Verdict.VIOLATION: RED}
    for subject in sorted(subjects, key=lambda one: [*colours].index(one.verdict)):
        if subject.shapes:
            draw_machine(pixels, subject, scale)
        else:
            outline(pixels, subject.box * scale, colours[subject.verdict], 1.2)
    return jpeg(pixels, 75)


def anonymous(episode: Episode, heads: np.ndarray) -> bytes:
    return annotated(replace(episode, frame=blurred(episode.frame, heads)))


def annotated(episode: Episode) -> bytes:
    """The person in white and what is missing in red. The rest is dimmed, so that no bystander seems accused."""
    pixels = _fitted(episode.frame, int(np.clip(max(episode.frame.shape), 960, ANNOTATED_EDGE)))
    scale = pixels.shape[1] / episode.frame.shape[1]
    if episode.best.subject.shapes:
        draw_machine(pixels, episode.best.subject, scale, episode.demand.limits)
        return jpeg(pixels)
    left, top, right, bottom = box = (episode.best.subject.box * scale).astype(int)
    subject = pixels[top:bottom, left:right]
    pixels = cv2.convertScaleAbs(pixels, alpha=0.62)
    pixels[top:bottom, left:right] = subject
    outline(pixels, box, WHITE, 0.7)
    outline(pixels, episode.best.subject.focus * scale, RED, 1.3)
    return jpeg(pixels)


def close_up(episode: Episode) -> bytes:
    focus, size = episode.best.subject.focus, np.array(episode.frame.shape[1::-1])
    side = int(min(max(32, (1.2 if episode.best.subject.shapes else 2) * (focus[2:] - focus[:2]).max()), size.min()))
    left, top = ((focus[:2] + focus[2:] - side) / 2).clip(0, size - side).astype(int)
    return jpeg(_fitted(episode.frame[top : top + side, left : left + side], CLOSE_UP_SIDE))
