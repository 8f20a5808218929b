"""Rebuilds the shipped tool models. Each network resumes from what it left in `out`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from detection.networks import new_network
from detection.rendering.tool_photos import photographed
from detection.runtime.model import SHIPPED_TOOLS, load_model
from detection.tools.comparison import patches_of, traits
from detection.tools.enrolment import SURROUNDINGS
from detection.training import tool_sets
from detection.training.damage import train_damage
from detection.training.loop import Report
from detection.training.rope import train_rope
from detection.training.samples import Sample
from detection.training.tool_export import export_tools

MINUTES = {"damage": 45, "finish": 20, "rope": 6}


def rebuild_tools(*, data: Path, out: Path, minutes: float | None, report: Report) -> dict[str, Any]:
    out.mkdir(parents=True, exist_ok=True)
    scale = minutes / sum(MINUTES.values()) if minutes else 1
    (training, aside), clutter = tool_sets.ropes(data), tool_sets.clutter(data)
    modules = {name: new_network(name, pretrained=True) for name in ("damage", "rope")}
    runs: dict[str, dict[str, Any]] = {
        name: {"minutes": MINUTES[name] * scale, "checkpoint": out / f"{name}.pt", "report": report} for name in MINUTES
    }
    train_damage(modules["damage"], training, clutter, rate=2.5e-3, **runs["damage"])
    # The set has few films, and what was set aside to choose settings holds whole kinds of damage.
    train_damage(modules["damage"], training + aside, clutter, rate=1.2e-3, free_until=0, **runs["finish"])
    train_rope(modules["rope"], training, tool_sets.without_ropes(data), **runs["rope"])
    np.save(out / SURROUNDINGS.name, surroundings(clutter[::6], report))
    return export_tools(modules, [], load_model(SHIPPED_TOOLS).thresholds, sorted(tool_sets.ROPE_DAMAGE), out)


def surroundings(places: Sequence[Sample], report: Report) -> np.ndarray:
    random, products = np.random.default_rng(0), []
    pictures = [photographed(np.zeros((9, 9, 4), np.uint8), random) for _ in range(len(places) // 4)]
    for place in places:
        size = (place.extent[:2] * random.uniform(0.4, 1)).astype(int)
        left, top = random.integers(place.extent[:2] - size + 1)
        pictures.append(place.picture[top : top + size[1], left : left + size[0]])
    for picture in pictures:
        seen = np.vstack(list(traits(patches_of(picture))))
        products.append(seen.T @ seen / len(seen))
        report("describing surroundings", len(products) / len(pictures))
    return np.asarray(np.mean(products, 0), np.float32)
