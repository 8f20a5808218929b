"""Trains the detector on pictures that each label only some of its classes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from ultralytics.utils.metrics import bbox_iou
from ultralytics.utils.tal import TaskAlignedAssigner

from detection.labels import PARTS, Parts, columns_of, labels_of
from detection.networks import DetectorNetwork
from detection.runtime.detector import anchor_points
from detection.training.augment import PEOPLE, Course, Scene, compose_scene
from detection.training.loop import DEVICE, Report, optimise
from detection.training.samples import Sample

Mix = Sequence[tuple[Sequence[Sample], float]]  # sets, and how often each is drawn


def train_detector(
    network: DetectorNetwork,
    mix: Mix,
    *,
    minutes: float,
    rate: float,
    checkpoint: Path,
    report: Report,
    course: Course = PEOPLE,
) -> None:
    shares = np.array([share for _, share in mix]) / sum(share for _, share in mix)

    def step_loss(random: Generator, done: float) -> Tensor:
        def draw() -> Sample:
            samples = mix[random.choice(len(mix), p=shares)][0]
            return samples[int(random.integers(len(samples)))]

        # Small scenes train faster; the large ones show people as tall as they are at detection.
        large = random.random() < 0.25
        side, count = course.batches[large]
        mosaics = course.mosaics if done < 0.85 and not large else 0.15
        scenes = [compose_scene(draw, side, random.random() < mosaics, random, course) for _ in range(count)]
        pixels = torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(DEVICE)
        return detection_loss(network(pixels), scenes, course.parts)

    optimise(network, step_loss, minutes=minutes, rate=rate, checkpoint=checkpoint, report=report)


def detection_loss(output: Tensor, scenes: Sequence[Scene], parts: Parts = PARTS) -> Tensor:
    points = torch.from_numpy(anchor_points(*scenes[0].pixels.shape[:2])).to(output.device)
    judged = torch.from_numpy(np.stack([scene.judged for scene in scenes])).to(output.device)
    losses = []
    for index, columns in enumerate(columns_of(parts).values()):
        logits, reach = output[..., columns], output[..., len(labels_of(parts)) + 4 * index :][..., :4]
        boxes = torch.cat([points - reach[..., :2], points + reach[..., 2:]], -1)
        truth = pad_sequence([_rows(scene, columns) for scene in scenes], batch_first=True).to(output.device)
        assigner = TaskAlignedAssigner(topk=10, num_classes=len(columns), alpha=0.5, beta=4)
        _, wanted_boxes, wanted, assigned, _ = assigner(
            logits.detach().sigmoid(), boxes.detach(), points, truth[..., 4:5], truth[..., :4], truth[..., 5:]
        )
        assigned = assigned.bool()
        errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        misfit = 1 - bbox_iou(boxes[assigned], wanted_boxes[assigned], xywh=False, CIoU=True)[:, 0]
        total = (errors * (judged[..., columns] | assigned[..., None])).sum()
        losses.append((total + 2.5 * (misfit * wanted.sum(-1)[assigned]).sum()) / wanted.sum().clamp(min=40))
    return torch.stack(losses).mean()


def _rows(scene: Scene, columns: list[int]) -> Tensor:
    """One part's objects as box, label within the part, and 1 to tell them from padding."""
    chosen = np.isin(scene.labels, columns)
    rows = np.column_stack([scene.boxes[chosen], scene.labels[chosen] - columns[0], np.ones(chosen.sum())])
    return torch.from_numpy(rows).float()
