"""Teaches the damage detector a site's own tools."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from detection.errors import BadInput
from detection.labels import DAMAGE
from detection.networks import new_network
from detection.runtime.model import SHIPPED_TOOLS, load_model
from detection.runtime.torch_engine import load_weights
from detection.training.damage import train_damage
from detection.training.loop import Report
from detection.training.samples import Sample
from detection.training.tool_export import export_tools
from detection.training.yolo_data import read_split

FEWEST_DAMAGED = 6


def teach_from_files(*, data: Path, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    if not data.is_file():
        raise BadInput(f"{data}: give the data.yaml of a YOLO set")
    return teach(read_split(data), out=out, minutes=minutes, report=report)


def teach(samples: Sequence[Sample], *, out: Path, minutes: float, report: Report) -> dict[str, Any]:
    """The last quarter of the damaged pictures, and of the good ones, is held out. Thresholds stay as shipped."""
    if unknown := {label for sample in samples for label in sample.boxes} - {*DAMAGE}:
        raise BadInput(f"{', '.join(sorted(unknown))} is not among the kinds of damage: {', '.join(DAMAGE)}")
    damaged, good = (
        [replace(one, complete=frozenset(DAMAGE)) for one in samples if bool(one.boxes) == side] for side in (1, 0)
    )
    if len(damaged) < FEWEST_DAMAGED:
        raise BadInput(f"training needs at least {FEWEST_DAMAGED} pictures with damage, and there are {len(damaged)}")
    training = [one for group in (damaged, good) for one in group[: len(group) - len(group) // 4]]
    held_out = [one for group in (damaged, good) for one in group[len(group) - len(group) // 4 :]]
    modules = {
        name: load_weights(new_network(name), SHIPPED_TOOLS / f"{name}.safetensors") for name in ("damage", "rope")
    }
    # Named after the data, so that other pictures never resume from these.
    content = repr([(one.path.name, {label: boxes.tolist() for label, boxes in one.boxes.items()}) for one in samples])
    (work := out / f"training-{hashlib.sha256(content.encode()).hexdigest()[:12]}").mkdir(parents=True, exist_ok=True)
    train_damage(
        modules["damage"], training, minutes=minutes, rate=1.5e-3, checkpoint=work / "damage.pt", report=report
    )
    labels = [label for label in DAMAGE if any(label in one.boxes for one in training)]
    description = export_tools(modules, held_out, load_model(SHIPPED_TOOLS).thresholds, labels, out)
    shutil.rmtree(work)
    return description
