from pathlib import Path
from typing import Annotated, Any

import typer

from detection.errors import BadInput
from sitewarden.cli.machine_options import Earth, Limit, Vertical, bounds_of, marks_of
from sitewarden.cli.output import BAD_INPUT, AsJson, complain, emit, say

CHECK_HELP = "helmet, vest, mask, gloves, boots, smoking, fall, grounding, boom or tool."
ModelOption = Annotated[
    Path | None, typer.Option(help="A model made by `sitewarden train`, instead of the shipped one.")
]


def detect(
    paths: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.", readable=False)],
    check: Annotated[str, typer.Option(help=CHECK_HELP)],
    as_json: AsJson = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="List every box that scores this much. Verdicts stay the same.")
    ] = None,
    model: ModelOption = None,
    earth: Earth = None,
    vertical: Vertical = None,
    limit: Limit = None,
    good: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="For tool: 5 to 40 photos of good ones, to compare with."),
    ] = None,
) -> None:
    """Judge pictures. Stores nothing."""
    import numpy as np

    from detection.angles import Limits, angles_of
    from detection.checks import get_check
    from detection.demands import Demand
    from detection.findings import Judgement
    from detection.marks import Marks
    from detection.pictures import read_picture
    from detection.runtime.model import folder_for, load_model
    from detection.scene import Scene
    from detection.sources import VIDEO_SUFFIXES, files_in

    chosen, loaded, failed = get_check(check), load_model(folder_for(check.strip().lower(), model)), False
    marks, demand = Marks(**marks_of(earth, vertical)), Demand(limits=Limits(bounds_of(limit)) if limit else None)
    references = _enrolled(good, check) if good else None
    for path, fault in files_in(paths, skip=VIDEO_SUFFIXES):
        try:
            if fault:
                raise fault
            scene = Scene(loaded, read_picture(path).pixels, marks=marks, references=references)
        except BadInput as error:
            hint = "; `sitewarden audit` takes video" if path.suffix.lower() in VIDEO_SUFFIXES and not fault else ""
            complain(f"{path}: {error}{hint}")
            failed = True
            continue
        judgement = chosen.judge(scene)
        judgement = Judgement([demand.weighed(one) for one in judgement.subjects], judgement.obstacle)
        angles = [angles_of(*one.headings) for one in judgement.subjects if one.headings]
        found = chosen.detections(scene, min_score)
        if as_json:
            height, width = scene.pixels.shape[:2]
            boxes = [
                {"label": one.label, "score": round(one.score, 4), "box": [round(x, 1) for x in one.box.tolist()]}
                | {name: np.asarray(value, float).round(1).tolist() for name, value in one.geometry.items()}
                for one in found
            ]
            result = {"verdict": judgement.verdict, "reason": judgement.reason, "detections": boxes}
            booms = (
                {"booms": [{name: round(value, 1) for name, value in one.items()} for one in angles]} if angles else {}
            )
            emit({"source": str(path), "width": width, "height": height, **result, **booms})
        else:
            labels = [one.label for one in found]
            counts = [f"{labels.count(label)} {label}" for label in chosen.labels if label in labels]
            counts += [f"{name} {value:.0f}°" for one in angles for name, value in one.items()]
            details = ", ".join(filter(None, [judgement.reason, *counts]))
            say(f"{path}: {judgement.verdict}" + (f" ({details})" if details else ""))
    raise typer.Exit(BAD_INPUT if failed else 0)


def _enrolled(folder: Path, check: str) -> Any:
    from detection.pictures import read_picture
    from detection.sources import VIDEO_SUFFIXES, files_in
    from detection.tools.enrolment import enrol

    if check.strip().lower() != "tool":
        raise BadInput("--good is for --check tool")
    photos = []
    for path, _ in files_in([folder], skip=VIDEO_SUFFIXES):
        try:
            photos.append(read_picture(path, longest_edge=1000).pixels)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
    return enrol(photos)[0]
