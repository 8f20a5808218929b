from pathlib import Path
from typing import Annotated

import typer

from detection.errors import BadInput
from sitewarden.cli.output import BAD_INPUT, AsJson, complain, emit, say

ModelOption = Annotated[
    Path | None, typer.Option(help="A model made by `sitewarden train`, instead of the shipped one.")
]


def detect(
    paths: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.", readable=False)],
    check: Annotated[str, typer.Option(help="helmet or vest.")],
    as_json: AsJson = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="List every box that scores this much. Verdicts stay the same.")
    ] = None,
    model: ModelOption = None,
) -> None:
    """Judge pictures. Stores nothing."""
    from detection.checks import get_check
    from detection.pictures import read_picture
    from detection.runtime.model import SHIPPED, load_model
    from detection.scene import Scene
    from detection.sources import VIDEO_SUFFIXES, files_in

    chosen, loaded, failed = get_check(check), load_model(model or SHIPPED), False
    for path, fault in files_in(paths, skip=VIDEO_SUFFIXES):
        try:
            if fault:
                raise fault
            scene = Scene(loaded, read_picture(path).pixels)
        except BadInput as error:
            hint = "; `sitewarden audit` takes video" if path.suffix.lower() in VIDEO_SUFFIXES and not fault else ""
            complain(f"{path}: {error}{hint}")
            failed = True
            continue
        judgement = chosen.judge(scene)
        found = chosen.detections(scene, min_score)
        if as_json:
            height, width = scene.pixels.shape[:2]
            boxes = [
                {"label": one.label, "score": round(one.score, 4), "box": [round(x, 1) for x in one.box.tolist()]}
                for one in found
            ]
            result = {"verdict": judgement.verdict, "reason": judgement.reason, "detections": boxes}
            emit({"source": str(path), "width": width, "height": height, **result})
        else:
            labels = [one.label for one in found]
            counts = [f"{labels.count(label)} {label}" for label in chosen.labels if label in labels]
            details = ", ".join(filter(None, [judgement.reason, *counts]))
            say(f"{path}: {judgement.verdict}" + (f" ({details})" if details else ""))
    raise typer.Exit(BAD_INPUT if failed else 0)
