import cv2
import numpy as np
import pytest

from detection.sample_media import street_photo, write_video
from detection.video import open_video
from detection.visibility import FreezeWatch, obstacle_in

STREET = np.ascontiguousarray(street_photo()[300:660, :640])


def captioned(level):
    return cv2.putText(np.full_like(STREET, level), "NO SIGNAL", (250, 180), 0, 0.8, (255, 255, 255), 2)


@pytest.mark.parametrize(
    ("pixels", "obstacle"),
    [
        (STREET, None),
        (STREET // 4, None),
        (STREET // 20, "dark"),
        (captioned(0), "dark"),
        (captioned(110), "covered"),
        (cv2.GaussianBlur(STREET, (0, 0), 40), "covered"),
        (cv2.add(STREET, np.full_like(STREET, 235)), "glare"),
    ],
)
def test_obstacles(pixels, obstacle):
    assert obstacle_in(pixels) == obstacle


@pytest.mark.parametrize(("noisy_frames", "frozen_since"), [(100, None), (20, pytest.approx(3, abs=1))])
def test_a_still_scene_is_not_a_frozen_one(tmp_path, noisy_frames, frozen_since):
    random = np.random.default_rng(0)
    frames = [(STREET + random.normal(0, 3, (360, 640, 1))).clip(0, 255).astype(np.uint8) for _ in range(noisy_frames)]
    frames += frames[-1:] * (100 - noisy_frames)
    ticking = (cv2.putText(f.copy(), f"12:00:0{i // 10}", (9, 24), 0, 0.6, (255,) * 3, 2) for i, f in enumerate(frames))
    write_video(path := tmp_path / "a.mp4", ticking)
    watch = FreezeWatch()
    with open_video(path) as video:
        answers = [watch.frozen_since(frame.time, frame.pixels, frame.keyframe) for frame in video.frames(5)]
    assert next((answer for answer in answers if answer is not None), None) == frozen_since
