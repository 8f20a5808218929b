"""YOLO11n. It is untrained, as its weights are not ours to fetch, so it finds nothing and has nothing to track."""

import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

import detection.training  # noqa: F401  (keeps ultralytics offline)
from detection.illustration import jpeg


def exported(folder: Path, frames: Sequence[np.ndarray], shape: tuple[int, int], int8: bool) -> Path:
    from ultralytics import YOLO

    (folder / "images").mkdir(exist_ok=True)
    for index, frame in enumerate(frames):
        (folder / f"images/{index}.jpg").write_bytes(jpeg(frame))
    (folder / "data.yaml").write_text(f"path: {folder}\ntrain: images\nval: images\nnc: 80")
    options: dict[str, Any] = {"int8": True, "data": "data.yaml"} if int8 else {}
    with contextlib.chdir(folder), contextlib.redirect_stdout(sys.stderr):
        return Path(YOLO("yolo11n.yaml").export(format="openvino", imgsz=shape, **options)).absolute()


if __name__ == "__main__":
    from ultralytics import YOLO

    model, video, *tracker = sys.argv[1:]
    chosen = {"tracker": tracker[0]} if tracker else {}
    for _ in YOLO(model, task="detect").track(
        video, stream=True, vid_stride=5, imgsz=(384, 640), verbose=False, **chosen
    ):
        pass
