"""Trains the second look, optionally distilling DINOv2 into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from detection.labels import LOOKED_AT
from detection.networks import LookNetwork
from detection.runtime.detector import PADDING, Network
from detection.runtime.look import SIDE, cut_crop, look_at
from detection.training.augment import degrade, log_uniform
from detection.training.crops import Crop
from detection.training.loop import DEVICE, Report, optimise

BATCH = 96
TEACHER_SHARE = 0.3


@dataclass(frozen=True)
class Lessons:
    """What to answer for each crop, and how the teacher describes it."""

    crops: Sequence[Crop]
    answers: np.ndarray
    descriptions: np.ndarray | None = None


def own_lessons(crops: Sequence[Crop], look: Network) -> Lessons:
    """Unlabelled crops keep the answer that `look` gives now."""
    answers = [
        look_at(look, crop.sample.picture, [crop.box], crop.part)[0] if crop.answer is None else np.eye(3)[crop.answer]
        for crop in crops
    ]
    return Lessons(crops, np.array(answers))


def teacher_lessons(crops: Sequence[Crop], cache: Path, report: Report) -> Lessons:
    """A linear reading of DINOv2 answers for unlabelled crops, and softens labels that it doubts."""
    if not cache.exists():
        np.save(cache, _describe(crops, report))
    features = torch.from_numpy(np.load(cache)).float()
    features = (features - features.mean(0)) / features.std(0)
    given = torch.tensor([-1 if crop.answer is None else crop.answer for crop in crops])
    answers = torch.zeros(len(crops), 3)
    for part in LOOKED_AT:
        of_part = torch.tensor([crop.part == part for crop in crops])
        answers[of_part] = _linear_reading(features[of_part], given[of_part])
    labelled = given >= 0
    answers[labelled] = functional.one_hot(given[labelled], 3).float().lerp(answers[labelled], TEACHER_SHARE)
    axes = torch.linalg.eigh(features.T @ features).eigenvectors[:, -LookNetwork.DESCRIPTION :]
    return Lessons(crops, answers.numpy(), (features @ axes).numpy())


def _describe(crops: Sequence[Crop], report: Report) -> np.ndarray:
    from detection.training.teachers import CropTeacher

    teacher, described = CropTeacher(), []
    for start in range(0, len(crops), 32):
        batch = crops[start : start + 32]
        described.append(teacher.describe([cut_crop(c.sample.picture, c.box, c.part, teacher.SIDE) for c in batch]))
        report("describing crops", (start + len(batch)) / len(crops))
    return np.vstack(described).astype(np.float16)


def _linear_reading(features: Tensor, given: Tensor) -> Tensor:
    layer = torch.nn.Linear(features.shape[1], 3)
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = functional.cross_entropy(layer(features), given, ignore_index=-1) + 0.01 * layer.weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return torch.softmax(layer(features).detach(), 1)


def train_look(
    network: LookNetwork, lessons: Lessons, *, minutes: float, rate: float, checkpoint: Path, report: Report
) -> None:
    parts = np.array([LOOKED_AT.index(crop.part) for crop in lessons.crops])
    kinds = parts * 3 + lessons.answers.argmax(1)
    # Rare answers, bare heads above all, are drawn more often than they occur.
    weights = np.cumsum(np.bincount(kinds)[kinds] ** -0.6)

    def step_loss(random: Generator, done: float) -> Tensor:
        chosen = np.searchsorted(weights, random.uniform(0, weights[-1], BATCH))
        pixels = np.stack([_varied(lessons.crops[index], random) for index in chosen])
        features = network.features(torch.from_numpy(pixels).to(DEVICE))
        logits = network.answer(features).unflatten(1, (-1, 3))[torch.arange(BATCH), parts[chosen]]
        loss = functional.cross_entropy(logits, torch.from_numpy(lessons.answers[chosen]).float().to(DEVICE))
        if lessons.descriptions is None:
            return loss
        described = torch.from_numpy(lessons.descriptions[chosen]).to(DEVICE)
        return loss + 2 * (1 - functional.cosine_similarity(network.describe(features), described)).mean()

    optimise(network, step_loss, minutes=minutes, rate=rate, checkpoint=checkpoint, report=report)


def _varied(crop: Crop, random: Generator) -> np.ndarray:
    size = crop.box[2:] - crop.box[:2]
    centre = crop.box[:2] + size * random.normal(0.5, 0.07, 2)
    half = size * log_uniform(random, 0.8, 1.3) / 2
    box = np.hstack([centre - half, centre + half])
    pixels = cut_crop(crop.sample.picture, box, crop.part, turn=random.normal(0, 70 if random.random() < 0.12 else 12))
    if random.random() < 0.3:  # seen from far away
        small = int(log_uniform(random, 18, 56))
        pixels = cv2.resize(cv2.resize(pixels, (small, small), interpolation=cv2.INTER_AREA), (SIDE, SIDE))
    if random.random() < 0.06:  # cut by the edge of the frame
        pixels[: int(random.uniform(0.1, 0.3) * SIDE)] = PADDING
    return degrade(cv2.flip(pixels, 1) if random.random() < 0.5 else pixels, random)
