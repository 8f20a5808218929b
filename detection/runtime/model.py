"""A model is a folder: the detector, the second look, and `model.json` with their thresholds."""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from detection.errors import BadInput
from detection.runtime.detector import Network

SHIPPED = Path(__file__).parent.parent / "weights"
FORMAT = 1
NETWORKS = ("detector", "look")
FILES = ("model.json", *(f"{name}.{suffix}" for name in NETWORKS for suffix in ("xml", "bin", "safetensors")))


@dataclass(frozen=True)
class Model:
    detector: Network
    look: Network
    thresholds: Mapping[str, float]


@cache
def model_hash(folder: Path = SHIPPED) -> str:
    digest = hashlib.sha256()
    for name in FILES:
        digest.update(_existing(folder, name).read_bytes())
    return digest.hexdigest()


def _existing(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise BadInput(f"{folder} is not a model made by `sitewarden train`: it has no {name}")
    return folder / name


def read_thresholds(folder: Path) -> dict[str, float]:
    try:
        description = json.loads(_existing(folder, "model.json").read_bytes())
        if description["format"] != FORMAT:
            raise BadInput(f"{folder}: model format {description['format']} is unknown to this version")
        return dict(description["thresholds"])
    except (ValueError, KeyError, TypeError):
        raise BadInput(f"{folder / 'model.json'} is damaged") from None


@cache
def load_model(folder: Path = SHIPPED) -> Model:
    thresholds = read_thresholds(folder)
    try:
        detector, look = _torch_networks(folder) if _use_torch() else _openvino_networks(folder)
    except RuntimeError as error:
        raise BadInput(f"{folder}: the model cannot be loaded: {str(error).strip().splitlines()[-1]}") from None
    return Model(detector, look, thresholds)


def _use_torch() -> bool:
    engine = os.environ.get("SITEWARDEN_ENGINE", "auto").lower()
    if engine not in ("auto", "openvino", "torch"):
        raise BadInput(f"SITEWARDEN_ENGINE is {engine!r}; it takes auto, openvino or torch")
    if engine == "auto" and shutil.which("nvidia-smi"):  # importing torch just to ask takes a second
        import torch

        return torch.cuda.is_available()
    return engine == "torch"


def _openvino_networks(folder: Path) -> list[Network]:
    from detection.runtime.openvino_engine import openvino_network

    with ThreadPoolExecutor() as pool:
        return list(pool.map(openvino_network, [_existing(folder, f"{name}.xml") for name in NETWORKS]))


def _torch_networks(folder: Path) -> list[Network]:
    from detection.networks import DetectorNetwork, LookNetwork
    from detection.runtime.torch_engine import load_weights, torch_network

    modules = zip((DetectorNetwork(), LookNetwork()), NETWORKS, strict=True)
    return [torch_network(load_weights(module, _existing(folder, f"{name}.safetensors"))) for module, name in modules]
