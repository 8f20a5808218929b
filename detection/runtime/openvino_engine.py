"""Runs an exported network on the CPU, without torch."""

import threading
from functools import cache
from pathlib import Path

import numpy as np
import openvino

from detection.runtime.detector import Network


@cache
def _core() -> openvino.Core:
    return openvino.Core()


def openvino_network(model: Path | openvino.Model) -> Network:
    # f32, not the bf16 that newer processors default to: verdicts should not depend on the machine.
    settings = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    request = _core().compile_model(model, "CPU", settings).create_infer_request()
    busy = threading.Lock()

    def run(pixels: np.ndarray) -> np.ndarray:
        with busy:
            output: np.ndarray = request.infer([pixels], share_inputs=True)[0]
        return output

    return run
