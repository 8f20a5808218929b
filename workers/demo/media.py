"""Footage rendered from a photo that ultralytics ships."""

from pathlib import Path

import numpy as np

from detection.illustration import jpeg
from detection.sample_media import filmed, street_photo, write_video


def render(samples: Path) -> None:
    samples.mkdir(exist_ok=True)
    photo = street_photo()
    people, facade = photo[370:930], photo[:230, 200:610]
    write_video(samples / "gate.mp4", filmed(people, seconds=6))
    write_video(samples / "upload-me.mp4", filmed(people[:, ::-1], seconds=4))
    (samples / "walk-round.jpg").write_bytes(jpeg(np.ascontiguousarray(photo[300:960, :440])))
    lit = list(filmed(facade, seconds=8))
    write_video(samples / "yard.mp4", [*lit[:50], *(frame // 32 for frame in lit[50:])])
