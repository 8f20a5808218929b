"""Footage rendered from a still, for the demo and the tests."""

from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

import av
import cv2
import numpy as np

from detection.pictures import read_picture

RATE = 10


def street_photo() -> np.ndarray:
    """Passers-by in front of a bus, none with a helmet or vest."""
    return read_picture(
        Path(str(distribution("ultralytics-opencv-headless").locate_file("ultralytics/assets/bus.jpg")))
    ).pixels


def filmed(photo: np.ndarray, seconds: float) -> Iterator[np.ndarray]:
    """As a hand-held camera would show it: swaying, with sensor noise."""
    height, width = (side // 2 * 2 for side in photo.shape[:2])
    noise = np.random.default_rng(0).integers(0, 6, (7, height, width, 3), np.uint8)
    for index in range(round(seconds * RATE)):
        shift = np.array([[1.03, 0, -0.015 * width * (1 + np.sin(index / 9))], [0, 1.03, -0.015 * height]])
        yield cv2.add(cv2.warpAffine(photo, shift, (width, height)), noise[index % len(noise)])


def write_video(path: Path, frames: Iterable[np.ndarray], rate: int = RATE) -> None:
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", rate=rate, options={"preset": "veryfast", "g": str(2 * rate)})
        assert isinstance(stream, av.VideoStream)
        for index, pixels in enumerate(frames):
            if index == 0:
                stream.height, stream.width = pixels.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")))
        container.mux(stream.encode())
