"""Decoded picture in, boxes out, beside YOLO11n at the same input size."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks.peer import exported
from benchmarks.timing import median_ms, print_table
from detection.checks import all_checks
from detection.passes import FAINTEST, SIDE
from detection.runtime.detector import find_candidates
from detection.runtime.model import load_model
from detection.sample_media import street_photo
from detection.scene import Scene
from tests.support.product import COMMAND

SHAPE = (288, SIDE)


def peers(folder: Path, frames: list[np.ndarray]) -> dict[str, partial[object]]:
    from ultralytics import YOLO

    models = {"YOLO11n, torch": YOLO("yolo11n.yaml")}
    for name, int8 in (("YOLO11n, OpenVINO", False), ("YOLO11n, OpenVINO INT8", True)):
        models[name] = YOLO(exported(folder, frames, SHAPE, int8), task="detect")
    return {name: partial(model.predict, imgsz=SHAPE, verbose=False, device="cpu") for name, model in models.items()}


def verdicts(frame: np.ndarray, *checks: str, still: bool = False) -> list[object]:
    scene = Scene(load_model(), frame, still=still)
    return [all_checks()[name].judge(scene) for name in checks]


def main(folder: Path) -> None:
    photo = street_photo()
    views = {"nobody": photo[:230, 200:610], "one person": photo[380:550, :230], "four people": photo[380:836]}
    frames = {name: cv2.resize(view, (768, 432)) for name, view in views.items()}
    contenders = {
        "Sitewarden, boxes": lambda frame: find_candidates(load_model().detector, frame, SIDE, FAINTEST),
        "Sitewarden, helmet verdict": lambda frame: verdicts(frame, "helmet"),
        "Sitewarden, helmet and vest verdicts": lambda frame: verdicts(frame, "helmet", "vest"),
        "Sitewarden, helmet verdict on a photo": lambda frame: verdicts(frame, "helmet", still=True),
        **peers(folder, list(frames.values())),
    }
    results = [median_ms({name: partial(run, f) for name, run in contenders.items()}, 9, 20) for f in frames.values()]
    print_table("ms a picture, input 512 × 288", frames, {name: [one[name] for one in results] for name in contenders})


def start_up(picture: Path) -> None:
    commands = {
        "`sitewarden detect`, one picture": [COMMAND, "detect", "--check", "helmet", str(picture)],
        "`import ultralytics`": [sys.executable, "-c", "import ultralytics"],
        "`from ultralytics import YOLO`": [sys.executable, "-c", "from ultralytics import YOLO"],
    }
    runs = {
        name: partial(subprocess.run, command, check=True, capture_output=True) for name, command in commands.items()
    }
    print_table("Whole process", ["ms"], {name: [taken] for name, taken in median_ms(runs, 5).items()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
        start_up(Path(scratch, "images/2.jpg"))
