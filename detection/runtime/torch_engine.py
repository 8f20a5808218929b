"""Runs a network through torch: on CUDA, and on a CPU while training."""

from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors.torch import load_file

from detection.runtime.detector import Network

Module = TypeVar("Module", bound=torch.nn.Module)


def torch_network(module: torch.nn.Module) -> Network:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    module.eval().to(device)

    @torch.inference_mode()
    def run(pixels: np.ndarray) -> np.ndarray:
        output: np.ndarray = module(torch.from_numpy(pixels).to(device)).cpu().numpy()
        return output

    return run


def load_weights(module: Module, path: Path) -> Module:
    module.load_state_dict(load_file(path))
    return module
