"""Trains the network that finds a wire, its ends and the earthing point."""

from collections import deque
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from detection.runtime.dense import cell_centres
from detection.runtime.wires import LABELS, STRIDE
from detection.shapes import WIRE_POINTS, Marked, along, labelled
from detection.training.cutting import SIDE, cut
from detection.training.loop import DEVICE, Report, optimise
from detection.training.spans import Draw

BATCH, AGAIN, KEPT_HARD = 12, 4, 120
POINT_SPREAD = {"clamp": 7, "loose_end": 7, "earth": 9}  # pixels


def train_wires(
    network: nn.Module, draw: Draw, *, minutes: float, rate: float, checkpoint: Path, report: Report
) -> None:
    hard: deque[tuple[Marked, np.ndarray]] = deque(maxlen=KEPT_HARD)

    def step_loss(random: Generator, done: float) -> Tensor:
        """Most crops are soon easy, so the hardest of each batch come round again, cut anew."""
        again = [hard.popleft() for _ in range(AGAIN if len(hard) == KEPT_HARD else 0)]
        spots = [_spot(draw(random), random) for _ in range(BATCH - len(again))]
        crops = [_crop(marked, spot, random) for marked, spot in (*spots, *again)]
        pixels = torch.from_numpy(np.stack([crop.pixels for crop in crops])).to(DEVICE)
        loss, errors = wire_loss(network(pixels), crops)
        worst_first = errors.argsort(descending=True).tolist()
        fresh = [index for index in worst_first if index < len(spots)][: AGAIN - 1]
        hard.extend((*spots, *again)[index] for index in [*fresh, next(i for i in worst_first if i not in fresh)])
        return loss

    optimise(network, step_loss, minutes=minutes, rate=rate, checkpoint=checkpoint, report=report)


def _spot(marked: Marked, random: Generator) -> tuple[Marked, np.ndarray]:
    ends = [shape.points[0] for shape in labelled(marked.shapes, "clamp", "loose_end")]
    wires = [point for shape in labelled(marked.shapes, "wire") for point in along(shape.points, 20)]
    if near := (ends, ends, wires, wires, [])[random.integers(5)]:
        return marked, near[random.integers(len(near))]
    size = np.array(marked.pixels.shape[1::-1])
    return marked, size / 2 + random.uniform(-0.5, 0.5, 2) * (size - SIDE).clip(0)


def _crop(marked: Marked, spot: np.ndarray, random: Generator) -> Marked:
    centre = spot + random.uniform(-0.3, 0.3, 2) * SIDE
    return cut(marked, centre, np.exp(random.uniform(-0.3, 0.2)), random.normal(0, 5), random)


def _targets(crop: Marked) -> np.ndarray:
    cells, drawn = SIDE // STRIDE, np.zeros((SIDE, SIDE), np.uint8)
    lines = [(shape.points - 0.5).round().astype(np.int32) for shape in labelled(crop.shapes, "wire")]
    cv2.polylines(drawn, lines, False, 255, STRIDE)
    wanted = np.zeros((cells, cells, len(LABELS)), np.float32)
    wanted[..., 0] = (cv2.resize(drawn, (cells, cells), interpolation=cv2.INTER_AREA) / 190).clip(0, 1)
    for shape in labelled(crop.shapes, *WIRE_POINTS):
        away = ((cell_centres(cells, cells, STRIDE) - shape.points[0]) ** 2).sum(-1) / POINT_SPREAD[shape.label] ** 2
        plane = wanted[..., LABELS.index(shape.label)]
        np.maximum(plane, (1.35 * np.exp(-away / 2)).clip(0, 1), plane)
    return wanted


def wire_loss(output: Tensor, crops: list[Marked]) -> tuple[Tensor, Tensor]:
    """With each crop's share of it."""
    wanted = torch.from_numpy(np.stack([_targets(crop) for crop in crops])).to(output.device)
    known = output.new_tensor([[label not in crop.unknown for label in LABELS] for crop in crops])[:, None, None]
    errors = functional.binary_cross_entropy_with_logits(output, wanted, reduction="none") * known
    found, wanted = output.sigmoid() * known, wanted * known
    overlap = (2 * (found * wanted).sum((0, 1, 2)) + 1) / ((found**2 + wanted**2).sum((0, 1, 2)) + 1)
    weights = output.new_tensor([1, 2, 1.5, 0.5])
    return (weights * (errors.sum((0, 1, 2)) / (60 * len(crops)) + 1 - overlap)).sum(), errors.detach().sum(
        (1, 2)
    ) @ weights
