"""A model is a folder: `model.json`, and the networks of the checks that it is for. Shipped ones do the rest."""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from detection.errors import BadInput
from detection.labels import DETAILS
from detection.runtime.detector import Network
from detection.runtime.foreign import Foreign

SHIPPED = Path(__file__).parent.parent / "weights"
SHIPPED_MACHINES, SHIPPED_TOOLS, SHIPPED_DETAILS = SHIPPED / "machines", SHIPPED / "tools", SHIPPED / "details"
FORMAT = 1
PEOPLE_CHECKS, PEOPLE_NETWORKS = ("helmet", "vest", "entry"), ("detector", "look")
MACHINE_NETWORKS = {"grounding": ("spans", "wire"), "boom": ("spans",)}
DETAIL_NETWORKS = {"mask": ("faces",), "smoking": ("faces",), "gloves": ("limbs",), "boots": ("limbs",)}
OWN_NETWORKS = MACHINE_NETWORKS | DETAIL_NETWORKS | {"tool": ("damage", "rope")}
KEPT_LOADED = 12


@dataclass(frozen=True)
class Model:
    """Each network is loaded when it is first needed, unless it is `given`."""

    thresholds: Mapping[str, float]
    folder: Path = SHIPPED
    given: Mapping[str, Network] | None = None

    def network(self, name: str) -> Network:
        if self.given and name in self.given:
            return self.given[name]
        shipped = SHIPPED if name in PEOPLE_NETWORKS else SHIPPED_DETAILS if name in DETAILS else SHIPPED_MACHINES
        return _network(self.folder if name in networks_in(self.folder) else shipped, name)

    @property
    def detector(self) -> Network:
        return self.network("detector")

    @property
    def look(self) -> Network:
        return self.network("look")

    @cached_property
    def foreign(self) -> Foreign | None:
        """A site's own detector, which replaces ours for the labels that it knows."""
        described = describe(self.folder).get("foreign")
        return Foreign(self.network("foreign"), **described) if described else None


@lru_cache(KEPT_LOADED)
def describe(folder: Path) -> dict[str, Any]:
    try:
        description = json.loads(_existing(folder, "model.json").read_bytes())
        if description["format"] != FORMAT:
            raise BadInput(f"{folder}: model format {description['format']} is unknown to this version")
        return {"checks": PEOPLE_CHECKS, **description, "thresholds": dict(description["thresholds"])}
    except (ValueError, KeyError, TypeError):
        raise BadInput(f"{folder / 'model.json'} is damaged") from None


def networks_in(folder: Path) -> list[str]:
    description = describe(folder)
    names = (name for check in description["checks"] for name in OWN_NETWORKS.get(check, PEOPLE_NETWORKS))
    return ["foreign"] if "foreign" in description else list(dict.fromkeys(names))


def shipped_for(check: str) -> Path:
    if check in DETAIL_NETWORKS:
        return SHIPPED_DETAILS
    return SHIPPED_MACHINES if check in MACHINE_NETWORKS else SHIPPED_TOOLS if check == "tool" else SHIPPED


def refuse_without_own_model(check: str) -> None:
    if check in ("fall", "entry"):
        raise BadInput(f"the {check} check follows the people that the helmet model finds, and has no model of its own")


def folder_for(check: str, chosen: Path | None) -> Path:
    if chosen and check not in describe(chosen)["checks"]:
        raise BadInput(f"{chosen} is a model for {', '.join(describe(chosen)['checks'])}, not for {check}")
    return chosen or shipped_for(check)


def files_of(folder: Path) -> list[Path]:
    kept = [f"{name}.{suffix}" for name in networks_in(folder) for suffix in ("xml", "bin", "safetensors")]
    return [_existing(folder, name) for name in ("model.json", *kept) if name != "foreign.safetensors"]


@cache
def model_hash(folder: Path = SHIPPED) -> str:
    digest = hashlib.sha256()
    for path in files_of(folder):
        digest.update(path.read_bytes())
    if DETAIL_NETWORKS.keys() & describe(folder)["checks"]:  # whom they judge is up to the people detector
        digest.update(model_hash(SHIPPED).encode())
    return digest.hexdigest()


def _existing(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise BadInput(f"{folder} is not a model made by `sitewarden train`: it has no {name}")
    return folder / name


@lru_cache(KEPT_LOADED)
def load_model(folder: Path = SHIPPED) -> Model:
    if folder == SHIPPED_DETAILS:  # one model, so that its checks and the helmet check find the people only once
        return load_model(SHIPPED)
    folders = SHIPPED, SHIPPED_MACHINES, SHIPPED_DETAILS, folder
    model = Model({label: value for one in folders for label, value in describe(one)["thresholds"].items()}, folder)
    if folder != SHIPPED_MACHINES:  # a bad folder is refused at once; and side by side is quicker
        with ThreadPoolExecutor() as pool:
            list(pool.map(model.network, networks_in(folder)))
    return model


@lru_cache(2 * KEPT_LOADED)
def _network(folder: Path, name: str) -> Network:
    try:
        if name != "foreign" and use_torch():
            from detection.networks import new_network
            from detection.runtime.torch_engine import load_weights, torch_network

            return torch_network(load_weights(new_network(name), _existing(folder, f"{name}.safetensors")))
        from detection.runtime.openvino_engine import openvino_network

        return openvino_network(_existing(folder, f"{name}.xml"))
    except RuntimeError as error:
        raise BadInput(f"{folder}: the model cannot be loaded: {str(error).strip().splitlines()[-1]}") from None


def use_torch() -> bool:
    engine = os.environ.get("SITEWARDEN_ENGINE", "auto").lower()
    if engine not in ("auto", "openvino", "torch"):
        raise BadInput(f"SITEWARDEN_ENGINE is {engine!r}; it takes auto, openvino or torch")
    if engine == "auto" and shutil.which("nvidia-smi"):  # importing torch just to ask takes a second
        import torch

        return torch.cuda.is_available()
    return engine == "torch"
