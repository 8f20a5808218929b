"""Footage rendered from, and over, a photo that ultralytics ships."""

from pathlib import Path

import numpy as np

from detection.illustration import jpeg
from detection.marks import Marks
from detection.rendering.films import RATE
from detection.rendering.sample_sites import LIFTS, LOADING, STAGED, facades, sample_bay, sample_boom
from detection.sample_media import filmed, street_photo, write_video

SEED, SHRINK = 1, 2 / 3


def render_machines(samples: Path) -> dict[str, Marks]:
    """Returns where each check's marks belong."""
    (bay,), visit = sample_bay(SEED, facades(), shrink=SHRINK)
    boom = sample_boom(SEED, facades(), shrink=SHRINK)
    write_video(samples / "bay-2.mp4", bay.loading(visit, LOADING), RATE)
    write_video(samples / "bay-2-staged-test.mp4", bay.loading(visit, STAGED, rate=1), 1)
    write_video(samples / "bucket-truck.mp4", boom.working(LIFTS[:6]), RATE)
    return {"grounding": bay.marks, "boom": boom.marks}


def render(samples: Path) -> None:
    samples.mkdir(exist_ok=True)
    photo = street_photo()
    people, facade = photo[370:930], photo[:230, 200:610]
    write_video(samples / "gate.mp4", filmed(people, seconds=6))
    write_video(samples / "upload-me.mp4", filmed(people[:, ::-1], seconds=4))
    (samples / "walk-round.jpg").write_bytes(jpeg(np.ascontiguousarray(photo[300:960, :440])))
    lit = list(filmed(facade, seconds=8))
    write_video(samples / "yard.mp4", [*lit[:50], *(frame // 32 for frame in lit[50:])])
