"""The parts of training, without training a model."""

from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from detection.labels import LABELS
from detection.runtime.detector import anchor_points
from detection.training import augment, loop
from detection.training.detector import detection_loss
from detection.training.evaluation import Curve
from detection.training.samples import Sample, set_aside


def white_square(complete):
    sample = Sample(Path("square"), {"head": np.array([[0.25, 0.5, 0.5, 0.75]])}, frozenset(complete))
    sample.__dict__["picture"] = np.zeros((400, 400, 3), np.uint8)
    sample.picture[200:300, 100:200] = 255
    return sample


@given(st.integers(0, 10**6), st.booleans())
def test_boxes_follow_their_objects_through_augmentation(seed, mosaic):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(augment, "degrade", lambda pixels, random: pixels)
        scene = augment.compose_scene(lambda: white_square({"head"}), 320, mosaic, np.random.default_rng(seed))
    for left, top, right, bottom in scene.boxes.round().astype(int):
        assert scene.pixels[top:bottom, left:right].mean() > 220


@pytest.mark.parametrize("complete", [{"head"}, {"head", "vest"}])
def test_a_label_that_a_set_lacks_is_not_taught_as_absent(complete):
    scene = augment.compose_scene(lambda: white_square(complete), 320, False, np.random.default_rng(0))
    output = torch.full((1, len(anchor_points(320, 320)), len(LABELS) + 12), 2.0, requires_grad=True)
    detection_loss(output, [scene]).backward()
    taught = {label for label, gradient in zip(LABELS, output.grad[0].abs().sum(0), strict=False) if gradient}
    assert taught - {"helmet"} == complete


def test_a_stopped_run_resumes_with_its_weights_and_remaining_time(tmp_path, monkeypatch):
    clock, shares = [0.0], []
    monkeypatch.setattr(loop, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))

    def run(stop_at=None):
        def step_loss(random, done):
            if len(shares) == stop_at:
                raise KeyboardInterrupt
            clock[0] += 40
            shares.append(done)
            return network.weight.sum()

        network = torch.nn.Linear(1, 1, bias=False)
        torch.nn.init.constant_(network.weight, 1 if not shares else 99)
        loop.optimise(network, step_loss, minutes=4, rate=0.1, checkpoint=tmp_path / "a.pt", report=lambda *_: None)
        return network.weight.item()

    with pytest.raises(KeyboardInterrupt):
        run(stop_at=2)
    assert 0.9 < run() < 1
    assert shares == pytest.approx([step / 6 for step in range(6)])


def test_average_precision_worked_by_hand():
    curve = Curve(np.array([0.9, 0.8, 0.7]), np.array([1, 0, 1]), boxes=4)
    assert curve.average_precision == pytest.approx((1 + 2 / 3) / 4)


@pytest.mark.parametrize("count", [6, 50, 1000])
def test_some_pictures_are_always_set_aside(count):
    training, aside = set_aside(range(count))
    assert (sorted(training + aside), 0 < len(aside) <= count / 6) == (list(range(count)), True)
