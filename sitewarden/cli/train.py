import contextlib
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from detection.errors import BadInput
from sitewarden.cli.detect import CHECK_HELP
from sitewarden.cli.output import AsJson, emit, progress, say

Out = Annotated[Path, typer.Option(file_okay=False, help="The model's folder, for --model.")]


class Recipe(StrEnum):
    TUNE = "tune"
    SHIPPED = "shipped"


def train(
    data: Annotated[
        Path,
        typer.Option(
            exists=True, help="A YOLO data.yaml, or a folder of pictures and labels; for `shipped`, the public sets."
        ),
    ],
    out: Out,
    check: Annotated[str, typer.Option(help=CHECK_HELP)] = "helmet",
    recipe: Annotated[
        Recipe, typer.Option(help="Tune the shipped model on your pictures, or rebuild it.")
    ] = Recipe.TUNE,
    minutes: Annotated[
        float | None,
        typer.Option(min=0.01, help="Time to train for. When tuning, 10; for grounding, boom and tool, 6."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train a model. If it is stopped, the same command carries on where it was."""
    with progress() as report, contextlib.redirect_stdout(sys.stderr):
        description = _trainer(check.strip().lower(), recipe, minutes)(data=data, out=out, report=report)
    if as_json:
        emit({"model": str(out), **description})
        return
    for label, figures in description.get("set_aside", {}).items():
        if figures["boxes"]:
            before = f" (the shipped model: {figures['shipped_ap50']})" if "shipped_ap50" in figures else ""
            say(f"{label}: AP50 {figures['ap50']}{before} on {figures['boxes']} boxes set aside from training")
    for name, figures in description.get("held_out", {}).items():
        listed = ", ".join(f"{figure} {value}" for figure, value in figures.items() if value is not None)
        say(f"The {name} model, on the last pictures, held out of training: {listed}")
    say(f"Use it with --model {out}")


def _trainer(check: str, recipe: Recipe, minutes: float | None) -> Callable[..., dict[str, Any]]:
    from functools import partial

    from detection.checks import get_check
    from detection.runtime.model import DETAIL_NETWORKS, MACHINE_NETWORKS, refuse_without_own_model

    refuse_without_own_model(check)
    get_check(check)
    from detection.training import shipped_details, shipped_machines, shipped_tools, teach, teach_damage, tune

    if check == "tool":
        tuning = partial(teach_damage.teach_from_files, minutes=minutes or teach.MINUTES)
        return tuning if recipe is Recipe.TUNE else partial(shipped_tools.rebuild_tools, minutes=minutes)
    if recipe is Recipe.TUNE and check in MACHINE_NETWORKS:
        return partial(teach.teach_from_files, check=check, minutes=minutes or teach.MINUTES)
    if recipe is Recipe.TUNE:
        return partial(tune.tune_from_files, check=check, minutes=minutes or 10)
    if check in MACHINE_NETWORKS:
        return partial(shipped_machines.rebuild_machines, minutes=minutes)
    if check in DETAIL_NETWORKS:
        return partial(shipped_details.rebuild_details, minutes=minutes)
    from detection.training.shipped import rebuild_shipped  # needs the `teachers` extra

    return partial(rebuild_shipped, minutes=minutes)


def import_model(
    weights: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="An ultralytics .pt: detect or OBB.")],
    check: Annotated[str, typer.Option(help=CHECK_HELP)],
    out: Out,
) -> None:
    """Convert your own ultralytics model, without running any code in the file."""
    from detection.training.adoption import adopt

    try:
        adopt(weights, check.strip().lower(), out)
    except BadInput as error:
        raise BadInput(f"{weights}: {error}") from None
    say(f"Use it with --model {out}")
