"""1080p25 footage with known answers: people cut out of the shared clips walk through a hall from one of them.

It is encoded as a camera would: 4 Mbit/s, a keyframe every 2 s, no B-frames, sensor noise and a ticking clock.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import av
import cv2
import numpy as np

from tests.support.product import SHARED

WIDTH, HEIGHT, RATE = 1920, 1080, 25
CELLS = [(left, top) for top in (0, 540) for left in (0, 640, 1280)]
HEIGHTS = (100, 260, 100, 420, 160)
ACTORS = {0: (9, 17), 1: (25, 43), 2: (51.8, 52.2)}  # seconds of three-visits.mp4 that show the whole person
COMPLIANT = 3
NOISE = 2.5  # grey levels


@dataclass(frozen=True)
class Visit:
    """They step out from behind something, walk, stand stock-still for the middle third, and walk behind something."""

    start: float
    lasts: float
    cell: int
    actor: int
    height: int
    leftwards: bool

    @property
    def end(self) -> float:
        return self.start + self.lasts

    def holds(self, box: list[float]) -> bool:
        left, top = CELLS[self.cell]
        return left <= (box[0] + box[2]) / 2 < left + 640 and top <= (box[1] + box[3]) / 2 < top + 540


def _visit(index: int, start: float, lasts: float, cell: int, random: np.random.Generator) -> Visit:
    actor = COMPLIANT if index % 9 == 4 else int(random.integers(len(ACTORS)))
    lasts = 1.8 if index % 10 == 7 else lasts
    start = start // 2 * 2 + 0.1 if index % 10 == 7 else start  # passes between two keyframes
    return Visit(round(start, 2), round(lasts, 2), cell, actor, HEIGHTS[index % len(HEIGHTS)], random.random() < 0.5)


def busy(seconds: float, seed: int) -> list[Visit]:
    """Someone new every 7 s, who stays for 12 to 22, as in the clip."""
    random = np.random.default_rng(seed)
    starts = [-3.0, *(np.arange(3, seconds - 5, 7) + random.uniform(0, 2, len(np.arange(3, seconds - 5, 7))))]
    return [_visit(n, start, random.uniform(12, 22), n * 5 % 6, random) for n, start in enumerate(starts)]


def mostly_empty(seconds: float, seed: int) -> list[Visit]:
    """Every 100 s, six people come and go within 10."""
    random, visits = np.random.default_rng(seed), []
    for start in np.arange(40, seconds, 100) + random.uniform(0, 2):
        for cell in random.permutation(len(CELLS)).tolist():
            late = random.uniform(0, 3)
            visits.append(_visit(len(visits), start + late, random.uniform(6, 10 - late), cell, random))
    return visits


def passers(count: int, seed: int) -> list[Visit]:
    """Each alone in a still scene, and in no keyframe."""
    random = np.random.default_rng(seed)
    return [
        Visit(8 * n + 4.1, 1.8, n * 5 % 6, int(random.integers(len(ACTORS))), HEIGHTS[n % 5], random.random() < 0.5)
        for n in range(count)
    ]


@cache
def _clip(name: str) -> list[np.ndarray]:
    with av.open(SHARED / "footage" / name) as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


@cache
def empty_hall() -> np.ndarray:
    """Empty: the worker walks from the right half to the left."""
    frames = _clip("compliant-worker.mp4")
    return np.hstack([frames[0][:, :225], frames[-1][:, 225:]])


@cache
def _cut_outs(actor: int) -> list[np.ndarray]:
    if actor == COMPLIANT:
        frames, empty = _clip("compliant-worker.mp4")[24:44], empty_hall()
    else:
        clip = _clip("three-visits.mp4")
        frames, empty = clip[round(ACTORS[actor][0] * 10) : round(ACTORS[actor][1] * 10)], clip[20]
    cut = []
    for frame in frames:
        differs = (cv2.absdiff(frame, empty).max(2) > 38).astype(np.uint8)
        differs = cv2.morphologyEx(differs, cv2.MORPH_CLOSE, np.ones((7, 7)))
        _, labels, areas, _ = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(differs, cv2.MORPH_OPEN, np.ones((5, 5)))
        )
        left, top, width, height, _ = areas[largest := 1 + areas[1:, 4].argmax()]
        cut.append(np.dstack([frame, (labels == largest) * np.uint8(255)])[top : top + height, left : left + width])
    return cut + cut[::-1]


def _draw(pixels: np.ndarray, visit: Visit, time: float) -> None:
    since, third = time - visit.start, visit.lasts / 3 * (visit.lasts > 3)
    walked = since - np.clip(since - third, 0, third)
    poses = _cut_outs(visit.actor)
    pose = poses[int(max(0, walked) * 10) % len(poses)]
    width = round(pose.shape[1] * visit.height / len(pose))
    pose = cv2.resize(pose, (width, visit.height), interpolation=cv2.INTER_AREA).astype(np.float32)
    path = min(620 - visit.height // 2, 0.8 * visit.height * (visit.lasts - third))
    along = np.clip(walked / (visit.lasts - third), 0, 1)
    left = int(CELLS[visit.cell][0] + 10 + path * (1 - along if visit.leftwards else along))
    top = CELLS[visit.cell][1] + 300 - visit.height // 2
    shown = np.clip(0.5 + min(since, visit.lasts - since) / 0.3, 0, 1)  # half of them, at their start and end
    cover = pose[..., 3:] / 255 * (np.arange(width) < shown * width)[:, None]
    behind = pixels[top : top + visit.height, left : left + width]
    behind[:] = behind + cover[:, : behind.shape[1]] * (pose[:, : behind.shape[1], :3] - behind)


def _frames(visits: list[Visit], seconds: float) -> Iterator[np.ndarray]:
    random, size = np.random.default_rng(0), WIDTH * HEIGHT * 3 // 2
    noise = random.normal(0, NOISE, 3 * size).round().astype(np.int8)
    hall = cv2.resize(empty_hall(), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    for index in range(round(seconds * RATE)):
        time, pixels = index / RATE, hall.copy()
        for visit in visits:
            if visit.start - 0.15 < time < visit.end + 0.15:
                _draw(pixels, visit, time)
        cv2.putText(pixels, f"08:{time // 60:02.0f}:{time % 60 // 1:02.0f}", (30, 50), 0, 1.3, (255, 255, 255), 2)
        planes = cv2.cvtColor(pixels, cv2.COLOR_RGB2YUV_I420)
        grain = noise[(offset := random.integers(2 * size)) : offset + size].reshape(planes.shape)
        yield cv2.add(planes, grain, dtype=cv2.CV_8U)


def compose(path: Path, visits: list[Visit], seconds: float) -> None:
    options = {"preset": "superfast", "x264-params": "keyint=50:scenecut=0:bframes=0:bitrate=4000"}
    with av.open(draft := path.with_suffix(".part"), "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate=RATE, width=WIDTH, height=HEIGHT, options=options)
        stream.thread_count = 1
        for planes in _frames(visits, seconds):
            container.mux(stream.encode(av.VideoFrame.from_numpy_buffer(planes, "yuv420p")))
        container.mux(stream.encode())
    draft.rename(path)
