import contextlib
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sitewarden.cli.output import AsJson, emit, progress, say


class Recipe(StrEnum):
    TUNE = "tune"
    SHIPPED = "shipped"


def train(
    data: Annotated[
        Path, typer.Option(exists=True, help="A YOLO data.yaml; for `shipped`, the folder of public sets.")
    ],
    out: Annotated[Path, typer.Option(file_okay=False, help="The model's folder, for --model.")],
    check: Annotated[str, typer.Option(help="helmet or vest.")] = "helmet",
    recipe: Annotated[
        Recipe, typer.Option(help="Tune the shipped model on your pictures, or rebuild it.")
    ] = Recipe.TUNE,
    minutes: Annotated[
        float | None, typer.Option(min=0.01, help="Time to train for; 10 by default when tuning.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train a model. If it is stopped, the same command carries on where it was."""
    with progress() as report, contextlib.redirect_stdout(sys.stderr):
        if recipe is Recipe.SHIPPED:
            from detection.training.shipped import rebuild_shipped

            description = rebuild_shipped(data=data, out=out, minutes=minutes, report=report)
        else:
            from detection.training.tune import tune

            description = tune(check=check, data_yaml=data, out=out, minutes=minutes or 10, report=report)
    if as_json:
        emit({"model": str(out), **description})
        return
    for label, figures in description["set_aside"].items():
        if figures["boxes"]:
            before = f" (the shipped model: {figures['shipped_ap50']})" if "shipped_ap50" in figures else ""
            say(f"{label}: AP50 {figures['ap50']}{before} on {figures['boxes']} boxes set aside from training")
    say(f"Use it with --model {out}")
