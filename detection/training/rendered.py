"""What the shipped grounding and boom networks learn from: rendered scenes, real excavators and other photos."""

from pathlib import Path

import numpy as np
from numpy.random import Generator
from torch import nn

from detection.networks import new_network
from detection.rendering.stills import bay_still, boom_still
from detection.rendering.yard import Photos
from detection.shapes import Marked
from detection.training.loop import Report, load_if_finished
from detection.training.machines import machines
from detection.training.samples import set_aside
from detection.training.spans import Draw, train_spans
from detection.training.wires import train_wires
from detection.training.yolo_data import read_split

KEPT_SCENES, FEWEST_SCENES = 2000, 48


def backgrounds(data: Path, split: str, every: int = 1) -> list[np.ndarray]:
    """`split` is train, aside or report."""
    samples = read_split(data / "helmets/data.yaml", "val" if split == "report" else "train")
    samples = samples if split == "report" else set_aside(samples)[split == "aside"]
    return [sample.picture for sample in samples[::every]]


def reused(render: Draw, times: int) -> Draw:
    """Rendering a scene costs as much as learning from it, so each is cut several times."""
    scenes: list[Marked] = []

    def draw(random: Generator) -> Marked:
        if len(scenes) < FEWEST_SCENES or random.random() < 1 / times:
            scenes.append(render(random))
            del scenes[:-KEPT_SCENES]
            return scenes[-1]
        return scenes[random.integers(len(scenes))]

    return draw


def mixed(*shares: tuple[Draw, float]) -> Draw:
    weights = np.array([share for _, share in shares])
    return lambda random: shares[random.choice(len(shares), p=weights / weights.sum())][0](random)


def any_of(pictures: list[Marked]) -> Draw:
    return lambda random: pictures[random.integers(len(pictures))]


def rendered_bays(photos: Photos) -> Draw:
    return reused(lambda random: bay_still(photos, random, around_wire=130)[0], 4)


def rendered_tankers(photos: Photos) -> Draw:
    """Parked, on the move, or not there: an earthing post alone must not pass for a tanker."""
    return reused(
        lambda random: bay_still(
            photos, random, shrink=0.2, away=[0, 0, random.uniform(-5, 5), None, None][random.integers(5)]
        )[0],
        3,
    )


def rendered_booms(photos: Photos) -> Draw:
    return reused(lambda random: boom_still(photos, random, shrink=0.3, yaw=np.clip(random.normal(0, 27), -60, 60)), 4)


def learn(name: str, *, data: Path, out: Path, minutes: float, report: Report) -> nn.Module:
    network, checkpoint = new_network(name, pretrained=True), out / f"{name}.pt"
    if load_if_finished(network, checkpoint, minutes):
        return network
    photos = backgrounds(data, "train", every=3 if name == "wire" else 1)
    if name == "wire":
        train_wires(network, rendered_bays(photos), minutes=minutes, rate=3e-3, checkpoint=checkpoint, report=report)
        return network
    draw = mixed(
        (rendered_booms(photos), 45),
        (rendered_tankers(photos), 22),
        (any_of(machines(data, "train")), 21),
        (any_of([Marked(photo, []) for photo in photos]), 12),
    )
    train_spans(network, draw, minutes=minutes, rate=3e-3, checkpoint=checkpoint, report=report)
    return network
