"""Rebuilds the shipped grounding and boom networks. Each resumes from what it left in `out`."""

from pathlib import Path
from typing import Any

import numpy as np

from detection.rendering.stills import bay_still, boom_still
from detection.runtime.detector import Network
from detection.runtime.model import SHIPPED_MACHINES, Model, describe, load_model
from detection.runtime.openvino_engine import openvino_network
from detection.training.export import convert, quantise, recording, write_model
from detection.training.loop import Report
from detection.training.machines import machines
from detection.training.rendered import backgrounds, learn
from detection.training.scoring import score

MINUTES = {"spans": 74, "wire": 108}
SCENES = 60
MOST_INT8_LOSS = 0.02
JUDGED_BY = {
    "spans": ("boom", ["both_found", "lower_arm_ap50", "upper_arm_ap50"]),
    "wire": ("grounding", ["right", "wire_found"]),
}


def rebuild_machines(*, data: Path, out: Path, minutes: float | None, report: Report) -> dict[str, Any]:
    """Each is INT8 where that holds on scenes over backgrounds that were set aside. The thresholds stay as shipped."""
    out.mkdir(parents=True, exist_ok=True)
    scale = minutes / sum(MINUTES.values()) if minutes else 1
    modules = {name: learn(name, data=data, out=out, minutes=MINUTES[name] * scale, report=report) for name in MINUTES}
    chosen, precision = {name: convert(module) for name, module in modules.items()}, dict.fromkeys(modules, "f16")
    networks = {name: openvino_network(one) for name, one in chosen.items()}
    photos, random, thresholds = (
        backgrounds(data, "aside", 3),
        np.random.default_rng(0),
        load_model(SHIPPED_MACHINES).thresholds,
    )
    pictures = {
        "grounding": [bay_still(photos, random)[0] for _ in range(SCENES)],
        "boom": [*(boom_still(photos, random) for _ in range(SCENES)), *machines(data, "aside")],
    }

    def quality(name: str, network: Network) -> float:
        check, names = JUDGED_BY[name]
        figures = score(check, Model(thresholds, given=networks | {name: network}), pictures[check], None)
        return float(np.mean([figures[name] or 0 for name in names]))

    for index, name in enumerate(modules):
        report("exporting", index / len(modules))
        inputs: list[np.ndarray] = []
        exact = quality(name, recording(networks[name], inputs.append))
        quantised = quantise(chosen[name], inputs[:: max(1, len(inputs) // 40)])
        if exact - quality(name, openvino_network(quantised)) <= MOST_INT8_LOSS:
            chosen[name], precision[name] = quantised, "int8"
    own = {label: thresholds[label] for label in describe(SHIPPED_MACHINES)["thresholds"]}
    return write_model(
        out, {"checks": ["grounding", "boom"], "precision": precision, "thresholds": own}, modules, chosen
    )
