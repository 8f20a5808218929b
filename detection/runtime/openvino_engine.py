"""Runs an exported network on the CPU, without torch."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino

from detection.runtime.detector import Network

# f32, not the bf16 that newer processors default to: verdicts should not depend on the machine.
_settings: dict[str, Any] = {
    "PERFORMANCE_HINT": "LATENCY",
    "INFERENCE_PRECISION_HINT": "f32",
    "ENABLE_CPU_PINNING": False,
}


def one_core_each(videos: int) -> None:
    """Call it before any network is loaded. Spreading one small picture over the cores costs a third more in all."""
    _settings.update(NUM_STREAMS=videos, INFERENCE_NUM_THREADS=videos)
    cv2.setNumThreads(1)


@cache
def _core() -> openvino.Core:
    return openvino.Core()


def openvino_network(model: Path | openvino.Model) -> Network:
    compiled = _core().compile_model(model, "CPU", _settings)
    free = [compiled.create_infer_request() for _ in range(_settings.get("NUM_STREAMS", 1))]
    turns = threading.Semaphore(len(free))

    def run(pixels: np.ndarray) -> np.ndarray:
        with turns:
            request = free.pop()
            try:
                output: np.ndarray = request.infer([pixels], share_inputs=True)[0]
            finally:
                free.append(request)
        return output

    return run
