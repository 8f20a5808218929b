"""Each module here that defines CHECK is a check, under the module's name."""

import importlib
import pkgutil
from functools import cache
from typing import Protocol

from detection.errors import BadInput
from detection.findings import Detection, Judgement
from detection.scene import Scene
from detection.shapes import Shape


class Check(Protocol):
    """One that is about movement sets `followed_closely`, and may have a `watch(demands, model)` of its own."""

    @property
    def labels(self) -> tuple[str, ...]: ...

    def judge(self, scene: Scene) -> Judgement: ...

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]: ...

    def shapes(self, scene: Scene) -> list[Shape]:
        """What it finds, as a person would mark it."""


@cache
def all_checks() -> dict[str, Check]:
    modules = {
        found.name: importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    }
    return {name: module.CHECK for name, module in modules.items() if hasattr(module, "CHECK")}


def get_check(name: str) -> Check:
    try:
        return all_checks()[name.strip().lower()]
    except KeyError:
        raise BadInput(f"there is no check named {name!r}; there are {', '.join(all_checks())}") from None
