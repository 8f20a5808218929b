"""From torch to OpenVINO."""

import warnings
from collections.abc import Sequence

import openvino
import torch


def convert(module: torch.nn.Module, shape: Sequence[int] = (1, -1, -1, 3)) -> openvino.Model:
    example = torch.zeros([64 if size < 0 else size for size in shape], dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"):
        return openvino.convert_model(module.cpu().eval(), example_input=example, input=[([*shape], openvino.Type.u8)])
