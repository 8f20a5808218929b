"""Runs detection over one file, and hands each result to the check that it belongs to."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from compliance.places.services import set_picture
from compliance.sites.models import Camera
from compliance.violations.auditing import Outcome, Source, store_evidence
from compliance.violations.requirements import Brief
from detection import illustration
from detection.episodes import Episode
from detection.footage import Footage
from detection.orders import ClearView, Coverage, Onset
from detection.pictures import Picture
from detection.visits import Moment
from workers.check_run import CheckRun
from workers.teaching.eyes import Eye


class Scan:
    def __init__(self, footage: Footage, path: Path, source: Source, due: Sequence[tuple[Brief, Eye]]) -> None:
        self.footage, self.source = footage, source
        photo = (path, footage.source.media_type) if isinstance(footage.source, Picture) else None
        self.runs = {brief.check.name: CheckRun(source, brief, eye, photo) for brief, eye in due}

    def outcomes(self, progress: Callable[[float], None]) -> list[Outcome]:
        outcomes, orders = [], {name: run.order for name, run in self.runs.items()}
        for check, result in self.footage.scan(orders, self.source.every_frame, progress):
            match result:
                case ClearView():
                    keep_view(self.source.camera, result.pixels)
                case Onset():
                    self.runs[check].begin(result.episode)
                case Episode():
                    self.runs[check].end(result)
                case Moment():
                    self.runs[check].note(result)
                case Coverage():
                    outcomes.append(self.runs[check].outcome(result))
        return outcomes


def keep_view(camera: Camera | None, pixels: np.ndarray) -> None:
    """A camera's first picture, to draw its zones on."""
    if not camera or camera.reread().picture:
        return
    if stored := store_evidence({"picture": (illustration.snapshot(pixels), "image/jpeg")}).stored:
        set_picture(camera=camera, picture=stored)
