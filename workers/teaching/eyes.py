"""What a check sees with on a camera: its model, its marks, and the view that it passed on."""

import io
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from django.conf import settings

from compliance.evidence.store import evidence_store
from compliance.sites.models import Camera
from compliance.teaching.models import TaughtModel
from compliance.teaching.selectors import model_in_force, teaching_of
from compliance.violations.requirements import Sight
from detection.marks import UNMARKED, Marks
from detection.runtime.model import Model, describe, files_of, load_model, model_hash, shipped_for


@dataclass(frozen=True)
class Eye:
    sight: Sight
    source: Path | TaughtModel
    views: Sequence[str] = ()  # the hashes of frames that it passed on

    @property
    def marks(self) -> Marks:
        return Marks(**self.sight.marks) if self.sight.marks else UNMARKED

    def load(self) -> Model:
        source = self.source
        return load_model(source if isinstance(source, Path) else unpacked(source.sha256, source.archive_sha256))

    def references(self) -> list[np.ndarray]:
        return [stored_picture(sha256) for sha256 in self.views]


def eye_for(
    camera: Camera | None, check: str, chosen: Path | None = None, marks: Mapping[str, Any] | None = None
) -> Eye:
    """A `chosen` model or other `marks` replace the camera's own, and a pass does not carry over to them."""
    teaching = teaching_of(camera, check)
    given = {
        name: points
        for name, points in (marks or {}).items()
        if (name, check) in (("earths", "grounding"), ("vertical", "boom"))
    }
    source: Path | TaughtModel = (teaching and model_in_force(teaching)) or shipped_for(check)
    source = chosen if chosen and check in describe(chosen)["checks"] else source
    sha256 = model_hash(source) if isinstance(source, Path) else source.sha256
    passed = teaching.passes.get(sha256) if teaching and not given else None
    sight = Sight(sha256, given or marks_from(teaching.marks if teaching else []), bool(passed))
    return Eye(sight, source, passed["views"] if passed else ())


def marks_from(shapes: list[dict[str, Any]]) -> dict[str, Any]:
    earths = [shape["points"][0] for shape in shapes if shape["label"] == "earth"]
    return {"earths": earths} if earths else {"vertical": shapes[0]["points"]} if shapes else {}


def decoded(jpeg: bytes) -> np.ndarray:
    return np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))


def stored_picture(sha256: str) -> np.ndarray:
    return decoded(evidence_store().read(sha256))


def packed(folder: Path) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path in files_of(folder):
            archive.write(path, path.name)
    return content.getvalue()


def unpacked(model_sha256: str, archive_sha256: str) -> Path:
    """Each worker keeps a copy. It appears whole or not at all."""
    folder = Path(settings.HOME, "models", model_sha256)
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            zipfile.ZipFile(io.BytesIO(evidence_store().read(archive_sha256))).extractall(Path(scratch, "model"))
            with suppress(OSError):  # another worker was quicker
                Path(scratch, "model").rename(folder)
    return folder
