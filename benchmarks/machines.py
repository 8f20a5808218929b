"""The grounding and boom checks at 1080p, beside what ultralytics would need for them.

A wire one pixel wide needs its peer at full resolution. The peers are untrained, which spares them post-processing.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

import detection.training  # noqa: F401  (keeps ultralytics offline)
from benchmarks.timing import median_ms, print_table
from detection.checks import get_check
from detection.marks import Marks
from detection.rendering.bay import Wire
from detection.rendering.films import CLEAR, RATE
from detection.rendering.sample_sites import LIFTS, LOADING, facades, sample_bay, sample_boom
from detection.runtime.model import SHIPPED_MACHINES, load_model
from detection.sample_media import write_video
from detection.scene import Scene
from tests.support.product import COMMAND

SEED = 8
PEERS = {"grounding": ("yolo11n.yaml", "detect", (1088, 1920)), "boom": ("yolo11n-obb.yaml", "obb", (384, 640))}


def peers(check: str, folder: Path) -> dict[str, partial[object]]:
    from ultralytics import YOLO

    layout, task, size = PEERS[check]
    with contextlib.chdir(folder), contextlib.redirect_stdout(sys.stderr):
        exported = Path(YOLO(layout).export(format="openvino", imgsz=size)).absolute()
    models = {"torch": YOLO(layout), "OpenVINO": YOLO(exported, task=task)}
    return {
        f"{layout.removesuffix('.yaml')} at {size[1]}, {name}": partial(
            model.predict, imgsz=size, verbose=False, device="cpu"
        )
        for name, model in models.items()
    }


def verdict(check: str, marks: Marks, frame: np.ndarray) -> object:
    return get_check(check).judge(Scene(load_model(SHIPPED_MACHINES), frame, still=False, marks=marks))


def audit(folder: Path, *arguments: object) -> None:
    home = {"SITEWARDEN_HOME": tempfile.mkdtemp(dir=folder)}
    subprocess.run([COMMAND, "audit", *map(str, arguments)], env=os.environ | home, check=True, capture_output=True)


def main(folder: Path) -> None:
    ((bay,), visit), boom, random = sample_bay(SEED, facades()), sample_boom(SEED, facades()), np.random.default_rng(0)
    scenes = {
        "grounding": (
            bay.marks,
            bay.still(random, Wire.SLACK, CLEAR).pixels,
            visit.picture(bay.yard, Wire.COILED, None)[0],
        ),
        "boom": (boom.marks, boom.still((55, 150), random, CLEAR).pixels, boom.yard.pixels),
    }
    for check, (marks, *frames) in scenes.items():
        contenders = {f"Sitewarden, {check} verdict": partial(verdict, check, marks), **peers(check, folder)}
        results = [median_ms({name: partial(run, one) for name, run in contenders.items()}, 7, 3) for one in frames]
        print_table(
            "ms a 1080p frame",
            ["with a truck", "without"],
            {name: [one[name] for one in results] for name in contenders},
        )
    write_video(folder / "bay.mp4", bay.loading(visit, LOADING), RATE)
    write_video(folder / "boom.mp4", boom.working(LIFTS), RATE)
    earth = "{:.4f},{:.4f}".format(*bay.marks.earths[0])
    commands = {
        "`audit --checks grounding`, 40 s": partial(
            audit, folder, folder / "bay.mp4", "--checks", "grounding", "--earth", earth
        ),
        "`audit --checks boom`, 26 s": partial(
            audit, folder, folder / "boom.mp4", "--checks", "boom", "--limit", "upper=..60"
        ),
    }
    print_table(
        "1080p, with start-up and a new home", ["s"], {name: [ms / 1000] for name, ms in median_ms(commands, 1).items()}
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
