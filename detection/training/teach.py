"""Teaches the grounding or boom check one site's scene, from a few dozen marked pictures."""

import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from detection.errors import BadInput
from detection.networks import new_network
from detection.runtime.detector import resized
from detection.runtime.model import MACHINE_NETWORKS, SHIPPED_MACHINES, describe, load_model
from detection.runtime.torch_engine import load_weights
from detection.runtime.wires import LONGEST_EDGE
from detection.shapes import ARMS, Marked, Shape, box_around, labelled
from detection.training.cutting import shrunk
from detection.training.export import convert, write_model
from detection.training.label_sets import LabelSet
from detection.training.loop import Report
from detection.training.rendered import any_of, mixed, rendered_bays, rendered_booms, rendered_tankers
from detection.training.scoring import score
from detection.training.spans import train_spans
from detection.training.tune import FEWEST_PICTURES
from detection.training.wires import train_wires
from detection.wiring import wire_region

MINUTES, RATE = 6, 8e-4
TRUCK_SHARE = 0.2  # of the time
OWN, RENDERED = 7, 3  # rendered scenes keep it from forgetting the poses and faults that a few pictures lack
HELD_OUT = 5  # one in this many, the latest
SAME_POINT_PX = 12
MOST_PICTURES, MOST_BACKGROUNDS = 2000, 200


def split_by_time(count: int) -> int:
    """How many of the earliest are trained on."""
    if count < FEWEST_PICTURES:
        raise BadInput(f"training needs at least {FEWEST_PICTURES} pictures, and it has {count}")
    return count - max(2, count // HELD_OUT)


def teach(check: str, pictures: Iterable[Marked], *, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    """Goes through `pictures` once, and keeps only the parts that it trains on."""
    coarse, fine, photos = [], [], list[np.ndarray]()
    for marked in pictures:
        coarse.append(_for_spans(marked, check))
        photos += _backgrounds(marked) if len(photos) < MOST_BACKGROUNDS else []
        fine += _for_wires(marked) if check == "grounding" else []
        report("reading pictures", 0)
    marks = b"".join(shape.points.tobytes() for marked in coarse for shape in marked.shapes)
    work = out / f"training-{sha256(marks).hexdigest()[:12]}"  # so that other pictures never resume from these
    work.mkdir(parents=True, exist_ok=True)
    networks = {
        name: load_weights(new_network(name), SHIPPED_MACHINES / f"{name}.safetensors")
        for name in MACHINE_NETWORKS[check]
    }
    share = TRUCK_SHARE if fine else 1

    def part(start: float, size: float) -> Report:
        return lambda doing, done: report(doing, start + size * done)

    draw = mixed((any_of(coarse), OWN), ((rendered_booms if check == "boom" else rendered_tankers)(photos), RENDERED))
    train_spans(
        networks["spans"], draw, minutes=minutes * share, rate=RATE, checkpoint=work / "spans.pt", report=part(0, share)
    )
    if fine:
        draw, rest = mixed((any_of(fine), OWN), (rendered_bays(photos), RENDERED)), 1 - share
        train_wires(
            networks["wire"],
            draw,
            minutes=minutes * rest,
            rate=RATE,
            checkpoint=work / "wire.pt",
            report=part(share, rest),
        )
    report("exporting", 0)
    description = {"checks": [check], "thresholds": describe(SHIPPED_MACHINES)["thresholds"]}
    description = write_model(out, description, networks, {name: convert(one) for name, one in networks.items()})
    shutil.rmtree(work)
    return description


def _for_spans(marked: Marked, check: str) -> Marked:
    subject = labelled(marked.shapes, *(ARMS if check == "boom" else ["truck"]))
    extent = np.ptp(np.vstack([shape.points for shape in subject]), axis=0).max() if subject else 0
    scale = max(300 / extent if extent else 0, 480 / max(marked.pixels.shape))
    unknown = marked.unknown | ({"truck"} if check == "boom" else {*ARMS})
    return shrunk(replace(marked, unknown=frozenset(unknown)), scale)


def _for_wires(marked: Marked) -> list[Marked]:
    marked = shrunk(marked, LONGEST_EDGE / max(marked.pixels.shape))
    trucks, earths = labelled(marked.shapes, "truck"), labelled(marked.shapes, "earth")
    if "wire" in marked.unknown or not (trucks or labelled(marked.shapes, "wire")):
        return []
    corners = [one.points for one in labelled(marked.shapes, "wire")]
    if trucks:
        corners.append(
            wire_region([one.box for one in trucks], np.reshape([one.points for one in earths], (-1, 2))).reshape(2, 2)
        )
    left, top, right, bottom = box_around(np.vstack(corners), 100).clip(0).astype(int)
    unknown = marked.unknown | (set() if earths else {"earth"})
    return [
        Marked(
            marked.pixels[top:bottom, left:right].copy(),
            [one.scaled(1, (-left, -top)) for one in marked.shapes],
            unknown,
        )
    ]


def _backgrounds(marked: Marked) -> list[np.ndarray]:
    """The site's own view with what is marked smeared out, whole and in quarters."""
    small = shrunk(marked, 960 / max(marked.pixels.shape))
    pixels = small.pixels.copy()
    for shape in small.shapes:
        left, top, right, bottom = box_around(shape.box.reshape(2, 2), 8).clip(0).astype(int)
        if (patch := pixels[top:bottom, left:right]).size:
            patch[:] = cv2.resize(resized(patch, 2, 2), patch.shape[1::-1])
    return [
        pixels,
        *(np.ascontiguousarray(part) for half in np.array_split(pixels, 2) for part in np.array_split(half, 2, 1)),
    ]


def teach_from_files(*, check: str, data: Path, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    """File names stand for time: the last are held out."""
    labels = LabelSet.at(data)
    if len(labels.files) > MOST_PICTURES:
        raise BadInput(f"{data}: {len(labels.files)} pictures is over the limit of {MOST_PICTURES}")
    trained = split_by_time(len(labels.files))

    def read() -> Iterator[Marked]:
        return (marked for _, marked in labels.read(check, np.empty(0)))

    earths = _earths([marked.shapes for marked in read()])  # a pass of its own, as all at once may not fit in memory
    earthed = (replace(one, shapes=[*one.shapes, *earth]) for one, earth in zip(read(), earths, strict=False))
    description = teach(check, islice(earthed, trained), out=out, minutes=minutes, report=report)
    held_out = {
        name: score(check, load_model(folder), islice(read(), trained, None))
        for name, folder in (("taught", out), ("shipped", SHIPPED_MACHINES))
    }
    return description | {"held_out": held_out}


def _earths(pictures: list[list[Shape]]) -> list[list[Shape]]:
    """Label files mark no earthing point. It is where a clamped wire starts, and on a fixed camera always there."""
    starts = {}
    for index, shapes in enumerate(pictures):
        ends = np.reshape([wire.points[[0, -1]] for wire in labelled(shapes, "wire")], (-1, 2))
        for clamp in labelled(shapes, "clamp")[: min(1, len(ends))]:
            starts[index] = ends[np.linalg.norm(ends - clamp.points, axis=1).argmax()]
    if starts:
        usual = np.median(list(starts.values()), 0)
        if np.median(np.linalg.norm(list(starts.values()) - usual, axis=1)) < SAME_POINT_PX:
            starts = dict.fromkeys(range(len(pictures)), usual)
    return [[Shape("earth", starts[index][None])] if index in starts else [] for index in range(len(pictures))]
