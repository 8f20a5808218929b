"""Converts a site's own ultralytics detector. Only weights and ultralytics' own layers are read: no code runs."""

from pathlib import Path
from typing import Any

import torch
from ultralytics.nn.tasks import DetectionModel, OBBModel, torch_safe_load

from detection.checks import get_check
from detection.errors import BadInput
from detection.runtime.foreign import SURE
from detection.runtime.model import refuse_without_own_model
from detection.shapes import ARMS, WIRE_POINTS
from detection.training.export import convert, write_model
from detection.training.label_files import label_named

SMALLEST_SIDE, LARGEST_SIDE = 128, 1920


class _Wrapped(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        output: torch.Tensor = self.model(pictures.permute(0, 3, 1, 2).float() / 255)
        return output.transpose(1, 2)


def adopt(weights: Path, check: str, out: Path) -> dict[str, Any]:
    if check == "tool":
        raise BadInput("the tool check takes no imported model; `sitewarden train` learns from the same labels")
    refuse_without_own_model(check)
    model, side = _read(weights)
    names, wanted = [label_named(model.names[index]) for index in range(len(model.names))], get_check(check).labels
    needed = {"grounding": ["wire"], "boom": ARMS}.get(check, [label for label in wanted if label != "person"])
    if not {*needed} <= {*names}:
        raise BadInput(f"its classes are {', '.join(names[:20])}; the {check} check needs {' and '.join(needed)}")
    if check == "boom" and not isinstance(model, OBBModel):
        raise BadInput("an upright box gives no angle; the boom check needs an OBB model")
    head = model.model[-1]
    if getattr(head, "end2end", False):
        model.end2end = False  # its other head gives every anchor, as all earlier models do
    head.export, head.format, head.dynamic = True, "openvino", False
    wrapped = _Wrapped(model.float().eval())
    try:
        with torch.no_grad():
            columns = wrapped(torch.zeros(1, side, side, 3, dtype=torch.uint8)).shape[-1]
        if columns != 4 + len(names) + isinstance(model, OBBModel):
            raise BadInput("this kind of model is not supported; export a detect or OBB model with its usual head")
        converted = convert(wrapped, (1, side, side, 3))
    except (RuntimeError, AttributeError, TypeError, ValueError) as error:
        raise BadInput(f"the model does not run: {str(error).splitlines()[0]}") from None
    labels = [*{*names} & {*wanted}, *{"grounding": WIRE_POINTS, "boom": ["boom"]}.get(check, ())]
    foreign = {"names": [name if name in wanted else "" for name in names], "side": side}
    return write_model(
        out,
        {"checks": [check], "foreign": foreign, "thresholds": dict.fromkeys(sorted(labels), SURE)},
        {},
        {"foreign": converted},
    )


def _read(weights: Path) -> tuple[Any, int]:
    if weights.suffix != ".pt":
        raise BadInput("give the .pt file that ultralytics saved")
    try:
        saved = torch_safe_load(str(weights.resolve(strict=True)), safe_only=True)[0]
        model, side = (
            saved.get("ema") or saved["model"],
            max(torch.tensor((saved.get("train_args") or {}).get("imgsz", 640)).flatten().tolist()),
        )
    except Exception:  # whatever a file of unknown origin makes the loader raise
        raise BadInput(
            "it is not an ultralytics checkpoint (YOLOv8 or later), or it holds code, which is never run"
        ) from None
    if type(model) not in (DetectionModel, OBBModel):
        raise BadInput(f"it is a {type(model).__name__}; only detect and OBB models can be imported")
    return model, min(max(int(side) // 32 * 32, SMALLEST_SIDE), LARGEST_SIDE)
