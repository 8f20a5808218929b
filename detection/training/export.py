"""Writes a model's folder: INT8 where accuracy holds, with thresholds set on pictures that were set aside."""

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import nncf
import numpy as np
import openvino
import torch
from safetensors.torch import save_file

from detection.checks import get_check
from detection.runtime.conversion import convert
from detection.runtime.detector import Network
from detection.runtime.model import FORMAT, PEOPLE_CHECKS, Model, load_model
from detection.runtime.openvino_engine import openvino_network
from detection.scene import Scene
from detection.training.evaluation import Curve, measure
from detection.training.loop import Report
from detection.training.samples import Sample

MOST_INT8_LOSS = 0.005  # of mAP50
CALIBRATION_PICTURES = 200


def export_model(
    modules: Mapping[str, torch.nn.Module],
    *,
    training: Sequence[Sample],
    aside: Sequence[Sample],
    thresholds: Mapping[str, float],
    labels: Sequence[str],
    out: Path,
    report: Report,
    checks: Sequence[str] = PEOPLE_CHECKS,
) -> dict[str, Any]:
    """Sets the thresholds of `labels` anew where `aside` has boxes enough. Returns what `model.json` says."""
    report("exporting", 0)
    chosen = {name: convert(one, (-1, 96, 96, 3)) if name == "look" else convert(one) for name, one in modules.items()}
    known = {**load_model().thresholds, **thresholds}
    networks = {name: openvino_network(one) for name, one in chosen.items()}
    inputs = _inputs_seen(known, networks, training, checks)
    curves = measure(Model(known, given=networks), aside, labels)
    precision = dict.fromkeys(chosen, "f16")
    for index, name in enumerate(chosen):
        report("exporting", (index + 1) / 3)
        if inputs[name] and any(curve.boxes for curve in curves.values()):
            quantised = quantise(chosen[name], inputs[name])
            trial = networks | {name: openvino_network(quantised)}
            trial_curves = measure(Model(known, given=trial), aside, labels)
            if _mean_ap(curves) - _mean_ap(trial_curves) <= MOST_INT8_LOSS:
                chosen[name], precision[name], networks, curves = quantised, "int8", trial, trial_curves
    description = {
        **({} if checks == PEOPLE_CHECKS else {"checks": list(checks)}),
        "precision": precision,
        "thresholds": {**thresholds, **{k: c.best_threshold() or thresholds[k] for k, c in curves.items()}},
        "set_aside": {k: {"boxes": c.boxes, "ap50": round(c.average_precision, 3)} for k, c in curves.items()},
    }
    report("exporting", 1)
    return write_model(out, description, modules, chosen)


def write_model(
    out: Path,
    description: Mapping[str, Any],
    modules: Mapping[str, torch.nn.Module],
    converted: Mapping[str, openvino.Model],
) -> dict[str, Any]:
    out.mkdir(parents=True, exist_ok=True)
    for name, model in converted.items():
        openvino.save_model(model, out / f"{name}.xml")
    for name, module in modules.items():
        save_file(_halved(module.state_dict()), out / f"{name}.safetensors")
    description = {"format": FORMAT, **description}
    (out / "model.json").write_text(json.dumps(description, indent=2) + "\n")
    return description


def _halved(state: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    # Kernels only: some batch-norm variances are too small or too large for 16 bits.
    return {name: (value.half() if value.ndim > 1 else value).contiguous() for name, value in state.items()}


def _mean_ap(curves: Mapping[str, Curve]) -> float:
    return float(np.mean([curve.average_precision for curve in curves.values() if curve.boxes]))


def recording(network: Network, record: Callable[[np.ndarray], None]) -> Network:
    def run(pixels: np.ndarray) -> np.ndarray:
        record(pixels)
        return network(pixels)

    return run


def _inputs_seen(
    thresholds: Mapping[str, float], networks: Mapping[str, Network], samples: Sequence[Sample], checks: Sequence[str]
) -> dict[str, list[np.ndarray]]:
    """What each network is really given, for calibration."""
    seen: dict[str, list[np.ndarray]] = {name: [] for name in networks}

    def record(name: str, batch: np.ndarray) -> None:
        seen[name].extend(batch[:2, None])

    watched = Model(thresholds, given={name: recording(one, partial(record, name)) for name, one in networks.items()})
    for sample in samples[:: max(1, len(samples) // CALIBRATION_PICTURES)]:
        scene = Scene(watched, sample.picture)
        for check in checks:
            get_check(check).judge(scene)
    return {name: inputs[:: max(1, len(inputs) // CALIBRATION_PICTURES)] for name, inputs in seen.items()}


def quantise(model: openvino.Model, inputs: list[np.ndarray]) -> openvino.Model:
    nncf.set_log_level(logging.ERROR)
    # Scores and box edges share the last tensor, and 8 bits cannot hold both ranges.
    # Rounding the stem loses small heads.
    exact = nncf.IgnoredScope(
        types=["Exp", "Concat", "Clamp"], patterns=[".*output.*", r".*frozen\.[012][./].*"], validate=False
    )
    quantised: openvino.Model = nncf.quantize(
        model,
        nncf.Dataset(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(inputs),
        ignored_scope=exact,
    )
    return quantised
