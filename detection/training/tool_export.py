"""Writes a tool model's folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from detection.runtime.conversion import convert
from detection.runtime.model import SHIPPED_TOOLS, Model
from detection.runtime.openvino_engine import openvino_network
from detection.tools.damage import find_damage
from detection.training.evaluation import measure
from detection.training.export import write_model
from detection.training.samples import Sample


def export_tools(
    modules: Mapping[str, torch.nn.Module],
    aside: Sequence[Sample],
    thresholds: Mapping[str, float],
    labels: Sequence[str],
    out: Path,
) -> dict[str, Any]:
    """The thresholds that it lists are also the kinds of damage that it answers for."""
    converted = {name: convert(module) for name, module in modules.items()}
    own = {label: thresholds.get(label, thresholds["break"]) for label in labels}
    model = Model(own, SHIPPED_TOOLS, {name: openvino_network(one) for name, one in converted.items()})
    curves = measure(model, aside, labels)
    figures = {label: {"boxes": one.boxes, "ap50": round(one.average_precision, 3)} for label, one in curves.items()}
    flagged = [(bool(one.boxes), bool(find_damage(model, one.picture))) for one in aside]
    pictures = {"caught": flagged.count((True, True)), "missed": flagged.count((True, False))}
    pictures |= {"false_alarms": flagged.count((False, True)), "passed": flagged.count((False, False))}
    measured = {"set_aside": figures, "held_out": {"new": pictures}} if aside else {}
    return write_model(out, {"checks": ["tool"], "thresholds": own, **measured}, modules, converted)
