"""Trains the damage detector. A tool has no up, so its pictures are turned every way."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from detection.boxes import areas, inside
from detection.labels import DAMAGE, DAMAGE_PARTS
from detection.runtime.detector import PADDING, anchor_points
from detection.tools.damage import DAMAGE_EDGE
from detection.training.augment import Scene, degrade, log_uniform
from detection.training.detector import detection_loss
from detection.training.loop import DEVICE, Report, optimise
from detection.training.samples import Sample

WINDOW, BATCH = 256, 16
CLUTTER_SHARE = 0.07


def train_damage(
    network: nn.Module,
    samples: Sequence[Sample],
    clutter: Sequence[Sample] = (),
    *,
    minutes: float,
    rate: float,
    checkpoint: Path,
    report: Report,
    free_until: float = 0.4,
) -> None:
    """`clutter` shows no tool, so that a workshop behind one is not taken for damage."""

    def step_loss(random: Generator, done: float) -> Tensor:
        pools = (clutter if clutter and random.random() < CLUTTER_SHARE else samples for _ in range(BATCH))
        # Damage has no edge, so its box is the labeller's habit, which free turns and scales would blur.
        freely = done < free_until
        scenes = [_window(pool[int(random.integers(len(pool)))], random, freely) for pool in pools]
        pixels = torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(DEVICE)
        return detection_loss(network(pixels), scenes, DAMAGE_PARTS)

    optimise(network, step_loss, minutes=minutes, rate=rate, checkpoint=checkpoint, report=report)


def turning(random: Generator, freely: float) -> np.ndarray:
    """A matrix that mirrors, stretches a little, and turns: by right angles, or with the chance `freely` by any."""
    angle = random.integers(4) * np.pi / 2 + random.uniform(-1, 1) * (np.pi / 4 if random.random() < freely else 0.08)
    stretch = log_uniform(random, 0.85, 1.18)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    return turn * (stretch * random.choice([-1, 1]), 1 / stretch)


def _window(sample: Sample, random: Generator, freely: bool) -> Scene:
    boxes, size = sample.pixel_boxes(*DAMAGE), sample.extent[:2]
    labels = np.repeat(np.arange(len(DAMAGE)), [len(sample.boxes.get(label, ())) for label in DAMAGE])
    centres, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
    spread = 1.6 if freely or random.random() < 0.15 else 1.18
    scale, focus = (
        DAMAGE_EDGE / size.max() * log_uniform(random, 1 / spread, spread),
        size * random.uniform(0.2, 0.8, 2),
    )
    if len(boxes) and random.random() < 0.85:
        chosen = random.integers(len(boxes))
        focus, scale = centres[chosen], min(scale, random.uniform(0.25, 0.4) * WINDOW / (halves[chosen].max() + 1))
    linear = turning(random, 0.4 if freely else 0.12) * scale
    shift = WINDOW * random.uniform(0.15, 0.85, 2) - linear @ focus
    matrix = np.column_stack([linear, shift + linear.sum(1) / 2 - 0.5])  # OpenCV counts from a pixel's middle
    pixels = cv2.warpAffine(sample.picture, matrix, (WINDOW, WINDOW), borderValue=(PADDING,) * 3)
    # The box around the turned ellipse: one around the turned corners would grow.
    centres, halves = centres @ linear.T + shift, np.sqrt(halves**2 @ (linear**2).T)
    whole = np.hstack([centres - halves, centres + halves])
    boxes = whole.clip(0, WINDOW)
    kept = areas(boxes) > 0.4 * areas(whole)
    points = anchor_points(WINDOW, WINDOW)
    cut_off = inside(np.hstack([points, points + 1]), boxes[~kept]).sum(1) > 0
    judged = ~cut_off[:, None] & np.array([label in sample.complete for label in DAMAGE])
    return Scene(degrade(pixels, random), boxes[kept], labels[kept], judged)
