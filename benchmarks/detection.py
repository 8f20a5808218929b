"""Decoded picture in, boxes out, beside YOLO11n at the same input size.

The peer is untrained, as its weights are not ours to fetch. It so finds nothing, which spares it all post-processing.
"""

import contextlib
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import cv2
import numpy as np

import detection.training  # noqa: F401  (keeps ultralytics offline)
from benchmarks.timing import median_ms, print_table
from detection.checks import all_checks
from detection.illustration import jpeg
from detection.passes import FAINTEST, SIDE
from detection.runtime.detector import find_candidates
from detection.runtime.model import load_model
from detection.sample_media import street_photo
from detection.scene import Scene
from tests.support.product import COMMAND

SHAPE = (288, SIDE)


def peers(folder: Path, frames: list[np.ndarray]) -> dict[str, partial[object]]:
    from ultralytics import YOLO

    (folder / "images").mkdir()
    for index, frame in enumerate(frames):
        (folder / f"images/{index}.jpg").write_bytes(jpeg(frame))
    (folder / "data.yaml").write_text(f"path: {folder}\ntrain: images\nval: images\nnc: 80")
    with contextlib.chdir(folder), contextlib.redirect_stdout(sys.stderr):
        models = {"YOLO11n, torch": YOLO("yolo11n.yaml")}
        for name, options in (
            ("YOLO11n, OpenVINO", {}),
            ("YOLO11n, OpenVINO INT8", {"int8": True, "data": "data.yaml"}),
        ):
            exported = YOLO("yolo11n.yaml").export(format="openvino", imgsz=SHAPE, **options)
            models[name] = YOLO(Path(exported).absolute(), task="detect")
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
