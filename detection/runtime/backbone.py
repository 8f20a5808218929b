"""DINOv2, which describes each patch of a picture. It comes from its publisher's hub, once."""

import hashlib
import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from detection.errors import BadInput, gettext_noop
from detection.runtime.detector import Network
from detection.runtime.model import use_torch

REPOSITORY, REVISION = "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056"
SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
PATCH, LAYERS, WIDTH = 14, (8, 10, 12), 384


def published_weights() -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    name, folder = "model.safetensors", os.environ.get("SITEWARDEN_BACKBONE")
    try:
        fetched = Path(folder, name) if folder else try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
        path = Path(
            fetched if isinstance(fetched, str | Path) else hf_hub_download(REPOSITORY, name, revision=REVISION)
        )
        if hashlib.sha256(path.read_bytes()).hexdigest() == SHA256:
            return path
    except Exception as error:  # the hub's client has errors of many families
        raise BadInput(
            gettext_noop(
                "DINOv2 could not be fetched from huggingface.co, or read from the folder in SITEWARDEN_BACKBONE"
            )
        ) from error
    raise BadInput(gettext_noop("the DINOv2 file is not the published one"))


@cache
def backbone() -> Network:
    """For each patch, a unit vector for each of LAYERS."""
    if use_torch():
        from detection.patch_network import PatchNetwork
        from detection.runtime.torch_engine import torch_network

        return torch_network(PatchNetwork(published_weights()))
    from detection.runtime.openvino_engine import openvino_network

    folder = user_cache_path("sitewarden", ensure_exists=True) / f"dinov2-{SHA256[:12]}"
    if not folder.exists():
        _convert(folder)
    return openvino_network(folder / "model.xml")


def _convert(folder: Path) -> None:
    """It appears whole or not at all."""
    import openvino

    from detection.patch_network import PatchNetwork
    from detection.runtime.conversion import convert

    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (made := Path(scratch, "made")).mkdir()
        openvino.save_model(convert(PatchNetwork(published_weights())), made / "model.xml")
        with suppress(OSError):  # another worker was quicker
            made.rename(folder)
