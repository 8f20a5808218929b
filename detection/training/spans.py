"""Trains the network that finds trucks and arms."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from detection.runtime.dense import cell_centres
from detection.runtime.spans import CHANNELS, LABELS, OFFSETS, REACH, SCORE, SPREADS, STRIDE, WIDTH
from detection.shapes import ARMS, Marked, Shape, box_around, labelled, nearest_on
from detection.training.cutting import SIDE, cut
from detection.training.loop import DEVICE, Report, optimise

BATCH = 16
Draw = Callable[[Generator], Marked]


def train_spans(
    network: nn.Module, draw: Draw, *, minutes: float, rate: float, checkpoint: Path, report: Report
) -> None:
    def step_loss(random: Generator, done: float) -> Tensor:
        crops = [_crop(draw(random), random) for _ in range(BATCH)]
        return span_loss(network(torch.from_numpy(np.stack([crop.pixels for crop in crops])).to(DEVICE)), crops)

    optimise(network, step_loss, minutes=minutes, rate=rate, checkpoint=checkpoint, report=report)


def _crop(marked: Marked, random: Generator) -> Marked:
    size, arms = np.array(marked.pixels.shape[1::-1]), labelled(marked.shapes, *ARMS)
    subject = arms or labelled(marked.shapes, "truck")
    if not subject or random.random() < 0.06:
        return cut(marked, size * random.uniform(0.3, 0.7, 2), random.uniform(280, 600) / size.max(), 0, random)
    box = box_around(np.vstack([shape.points for shape in subject]))
    middle, extent = (box[:2] + box[2:]) / 2, max(8, (box[2:] - box[:2]).max())
    shown = random.triangular(55, 200, 250) if arms else random.uniform(90, 340)
    centre = middle + random.uniform(-1, 1, 2) * (abs(SIDE - shown) / 2 + 8) * extent / shown * 0.8
    if arms:  # a box cannot be turned
        marked = replace(marked, unknown=marked.unknown | {"truck"})
    turn, stretch = random.normal(0, 7) if arms else 0, np.exp(random.uniform(-0.15, 0.15))
    return cut(marked, centre, shown / extent, turn, random, stretch)


def _claimed(shape: Shape, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far each cell is from the shape, in units where up to 1 is on it; and the points that it should vote for."""
    if shape.label in ARMS:
        ends, nearest = shape.points, nearest_on(shape.points, centres)
        away = np.linalg.norm(nearest - centres, axis=-1) / max(0.85 * STRIDE, 0.6 * shape.width)
    else:
        ends, nearest = shape.box.reshape(2, 2), centres
        away = (abs(centres - ends.mean(0)) / (0.28 * (ends[1] - ends[0])).clip(STRIDE)).max(-1)
    return away, np.concatenate([np.broadcast_to(ends, (len(centres), 2, 2)), nearest[:, None]], 1)


def _targets(crop: Marked, centres: np.ndarray) -> np.ndarray:
    """Laid out as the network's output. The first spread says whether the score counts, the second is the weight."""
    wanted = np.zeros((len(centres), len(LABELS), CHANNELS), np.float32)
    for index, label in enumerate(LABELS):
        if label in crop.unknown:
            continue
        rows, nearest = wanted[:, index], np.full(len(centres), np.inf)
        for shape in labelled(crop.shapes, label):
            away, points = _claimed(shape, centres)
            own, nearest = (away <= 1) & (away < nearest), np.minimum(nearest, away)
            rows[own, OFFSETS] = ((points[own] - centres[own, None]) / REACH).reshape(-1, 6)
            rows[own, WIDTH] = np.log(max(1, shape.width) / STRIDE) if label in ARMS else np.nan
            rows[own, SPREADS.start + 1] = (1 if label in ARMS else 0.5) / max(8, own.sum())
        rows[:, SCORE], rows[:, SPREADS.start] = nearest <= 1, (nearest <= 1) | (nearest > 1.5)
    return wanted


def span_loss(output: Tensor, crops: list[Marked]) -> Tensor:
    centres = cell_centres(*output.shape[1:3], STRIDE).reshape(-1, 2)
    wanted = torch.from_numpy(np.stack([_targets(crop, centres) for crop in crops])).to(output.device)
    output, on = output.reshape(wanted.shape), wanted[..., SCORE] > 0
    scoring = functional.binary_cross_entropy_with_logits(output[..., SCORE], wanted[..., SCORE], reduction="none")
    scoring = (scoring * wanted[..., SPREADS.start] * scoring.new_tensor([0.25, 1, 1])).sum() / 25
    output, wanted = output[on], wanted[on]
    # Laplace likelihood: a cell may say that it is unsure of a far end, at a price.
    misses, spreads = (
        (output[:, OFFSETS] - wanted[:, OFFSETS]).abs().view(-1, 3, 2).mean(2),
        output[:, SPREADS].clamp(-3.5, 3),
    )
    placing = (misses * (-spreads).exp() + spreads + 3.5).sum(1)
    sizing = (output[:, WIDTH] - wanted[:, WIDTH].nan_to_num()).abs() * ~wanted[:, WIDTH].isnan()
    return (scoring + ((0.5 * placing + 1.5 * sizing) * wanted[:, SPREADS.start + 1]).sum()) / len(crops)
