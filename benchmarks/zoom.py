"""What zoom adds, on real photos shrunk into a 1080p frame. `python -m benchmarks.zoom [train]`"""

import sys
from collections.abc import Iterator

import cv2
import numpy as np

from benchmarks.composed import empty_hall
from benchmarks.timing import print_table
from detection.boxes import iou
from detection.checks import get_check
from detection.labels import PARTS
from detection.passes import FAINTEST, SIDE, with_fine_pass
from detection.runtime.detector import find_candidates, resized
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.training.evaluation import Curve, Tally
from detection.training.samples import Sample, set_aside
from detection.training.yolo_data import read_split
from tests.support.product import SHARED

WIDTH, HEIGHT, PRECISION = 1920, 1080, 0.9


def shrunk(samples: list[Sample], least: float, most: float) -> Iterator[tuple[np.ndarray, dict[str, np.ndarray]]]:
    """Only photos that need no enlarging, and whose heads all fall in the range at the detector's input."""
    random = np.random.default_rng(0)
    for sample in samples:
        heads = sample.pixel_boxes(*PARTS["head"])
        sizes = (heads[:, 2:] - heads[:, :2]).max(1) * SIDE / WIDTH
        if not len(sizes) or (low := least / sizes.min()) > (high := min(1, most / sizes.max())):
            continue
        width, height = (sample.extent[:2] * (scale := random.uniform(low, high))).astype(int).tolist()
        frame = cv2.resize(empty_hall(), (WIDTH, HEIGHT))
        left, top = random.integers((WIDTH - width, HEIGHT - height))
        frame[top : top + height, left : left + width] = cv2.resize(
            sample.picture, (width, height), interpolation=cv2.INTER_AREA
        )
        yield frame, {label: sample.pixel_boxes(label) * scale + (left, top, left, top) for label in PARTS["head"]}


def scenes(frame: np.ndarray) -> dict[str, Scene]:
    one_pass = Scene(model := load_model(), frame)
    one_pass.candidates = find_candidates(model.detector, frame, SIDE, FAINTEST)
    two_passes = Scene(model, frame)
    two_passes.candidates = with_fine_pass(model.detector, frame, one_pass.candidates)
    return {
        "The input alone": Scene(model, resized(frame, SIDE, SIDE * HEIGHT // WIDTH), still=False),
        "With the second look at full resolution": one_pass,
        "And a pass at 1,024 px": two_passes,
        "And zoom, as shipped": Scene(model, frame),
    }


def recall_at_precision(curve: Curve) -> float:
    return 100 * curve.recall[curve.precision >= PRECISION].max(initial=0)


def main(samples: list[Sample]) -> None:
    for least, most in ((8, 16), (4, 8)):
        tallies: dict[str, Tally] = {}
        for frame, truth in shrunk(samples, least, most):
            for name, scene in scenes(frame).items():
                tally = tallies.setdefault(name, Tally(("both", *PARTS["head"])))
                for label, boxes in truth.items():
                    found = [one for one in get_check("helmet").detections(scene, FAINTEST) if one.label == label]
                    overlaps = iou(
                        np.reshape([one.box for one in found], (-1, 4)) * WIDTH / scene.pixels.shape[1], boxes
                    )
                    for column in ("both", label):
                        tally.add(column, [one.score for one in found], overlaps)
        curves = {name: tally.curves() for name, tally in tallies.items()}
        columns = [f"{label} ({curve.boxes})" for label, curve in next(iter(curves.values())).items()]
        rows = {name: map(recall_at_precision, one.values()) for name, one in curves.items()}
        print_table(f"Recall % at precision {PRECISION}, heads of {least} to {most} px", columns, rows)


if __name__ == "__main__":
    data = SHARED / "data/helmets/data.yaml"
    main(set_aside(read_split(data))[1][::2] if sys.argv[1:] == ["train"] else read_split(data, "val"))
