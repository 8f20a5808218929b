"""Trains the network that says where a wire rope is, so that a photo of something else is never called sound."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from detection.rendering.tool_photos import surface
from detection.runtime.dense import brightened
from detection.training.augment import degrade, log_uniform
from detection.training.damage import turning
from detection.training.loop import DEVICE, Report, optimise
from detection.training.samples import Sample
from detection.training.tool_cutouts import rope_mask

WINDOW, BATCH, STRIDE = 160, 24, 16


def train_rope(
    network: nn.Module,
    ropes: Sequence[Sample],
    others: Sequence[np.ndarray],
    *,
    minutes: float,
    checkpoint: Path,
    report: Report,
) -> None:
    """Most ropes are laid over other pictures, or it would learn the sheet of paper that they lie on."""
    cutouts = [np.dstack([rope.picture, cv2.erode(rope_mask(rope), np.ones((5, 5))) * 255]) for rope in ropes]

    def scene(random: Generator) -> tuple[np.ndarray, np.ndarray]:
        if random.random() < 0.25:
            behind = surface(random, WINDOW, WINDOW).clip(0, 255).astype(np.uint8)
        else:
            behind = _window(others[int(random.integers(len(others)))], random, 1.6)
        rope = _window(cutouts[int(random.integers(len(cutouts)))], random, 1)
        cover = cv2.GaussianBlur(rope[..., 3], (0, 0), 0.8)[..., None] / np.float32(255) * (random.random() < 0.6)
        shown = cover if not cover.any() or random.random() < 0.6 else 1
        pixels = (behind + shown * (rope[..., :3].astype(np.float32) - behind)).astype(np.uint8)
        cells = cv2.resize(cover, (WINDOW // STRIDE,) * 2, interpolation=cv2.INTER_AREA)
        return brightened(degrade(pixels, random)), (1.5 * cells).clip(0, 1)

    def step_loss(random: Generator, done: float) -> Tensor:
        scenes = zip(*(scene(random) for _ in range(BATCH)), strict=True)
        pixels, wanted = (torch.from_numpy(np.stack(part)).to(DEVICE) for part in scenes)
        return functional.binary_cross_entropy_with_logits(network(pixels)[..., 0], wanted)

    optimise(network, step_loss, minutes=minutes, rate=2e-3, checkpoint=checkpoint, report=report)


def _window(picture: np.ndarray, random: Generator, closer: float) -> np.ndarray:
    size = np.array(picture.shape[1::-1])
    linear = turning(random, 1) * 320 / size.max() * log_uniform(random, 0.6, 1.8 * closer)
    matrix = np.column_stack([linear, WINDOW / 2 - linear @ (size * random.uniform(0.3, 0.7, 2))])
    return cv2.warpAffine(picture, matrix, (WINDOW, WINDOW), borderMode=cv2.BORDER_REFLECT)
