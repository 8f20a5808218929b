"""Reads a ZIP file of pictures and labels into frames."""

import hashlib
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from uuid import uuid5

import numpy as np
from django.conf import settings
from django.utils import timezone

from compliance.evidence.store import evidence_store
from compliance.teaching.models import Purpose, Standing, Teaching
from compliance.teaching.selectors import frames_of
from compliance.teaching.services import MOST_FRAMES
from compliance.text import storable
from detection.errors import BadInput
from detection.training.label_sets import LabelSet
from workers.teaching.eyes import Eye
from workers.teaching.frames import answer_for, described, kept
from workers.teaching.picking import Picked

LARGEST_UNPACKED, MOST_FILES = 2**30, 10_000
KEPT = ("source", "source_sha256", "time_s", "taken_at", "violation", "review", "marks")


def from_archive(
    teaching: Teaching, eye: Eye, report: Callable[[float], None], *, sha256: str, name: str
) -> list[Picked]:
    with tempfile.TemporaryDirectory(dir=settings.FILE_UPLOAD_TEMP_DIR) as folder:
        _unpack(sha256, folder)
        try:
            return _read(teaching, eye, Path(folder), report)
        except BadInput as error:
            raise BadInput(str(error).replace(f"{folder}/", "").replace(folder, name)) from None


def _unpack(sha256: str, folder: str) -> None:
    try:
        with evidence_store().as_file(sha256) as path, zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise BadInput(
                    f"unpacked, it is over the limit of {MOST_FILES} files and {LARGEST_UNPACKED // 2**30} GiB"
                )
            for member in members:
                member.filename = member.filename.replace("\\", "/")  # as some Windows tools write paths
            archive.extractall(folder, members)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
        raise BadInput(f"the ZIP file cannot be unpacked: {getattr(error, 'strerror', None) or error}") from None


def _read(teaching: Teaching, eye: Eye, folder: Path, report: Callable[[float], None]) -> list[Picked]:
    labels, now, frames = LabelSet.at(folder), timezone.now(), {}
    known = {frame.picture_sha256: frame for frame in frames_of(teaching).filter(purpose=Purpose.TEACH)}
    if len(labels.files) > MOST_FRAMES:
        raise BadInput(f"{len(labels.files)} pictures is over the limit of {MOST_FRAMES}")
    for index, (path, marked) in enumerate(labels.read(teaching.check_name, np.array(eye.marks.earths))):
        report(index / len(labels.files))
        # One that was exported, and corrected elsewhere, comes back as the frame that it was.
        same = known.get(hashlib.sha256(content := path.read_bytes()).hexdigest())
        picture, ready = (
            kept(marked.pixels, content if same else None),
            labels.files[path].exists() and not marked.unknown - {"person"},
        )
        asks = ready and teaching.check_name == "grounding"
        id = same.id if same else uuid5(teaching.id, picture["evidence"][0]["sha256"])
        frames[id] = picture | {
            "id": id,
            "purpose": Purpose.TEACH,
            "standing": Standing.LABELLED if ready else Standing.WAITING,
            "source": storable(path.name),
            "source_sha256": "",
            "time_s": 0,
            "taken_at": now + timedelta(microseconds=index),  # their names stand for their order in time
            "shapes": described(marked.shapes, marked.pixels),
            "answer": answer_for(marked.shapes, marked.grounded) if asks else "",
        }
        frames[id] |= {name: getattr(same, name) for name in KEPT if same}
    return list(frames.values())
