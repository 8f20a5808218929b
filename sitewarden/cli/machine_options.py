"""Options of the grounding and boom checks that a camera and its rules otherwise supply."""

import re
from typing import Annotated

import typer

ANGLES = {"lower": (-90, 90), "upper": (-90, 90), "between": (0, 180)}
NUMBER = r"-?(?:\d*\.)?\d+"
Limit = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ANGLE=LEAST..MOST",
        help="Boom limits in degrees: lower=..70, upper=-20..60 or between=30..",
        show_default=False,
    ),
]
Earth = Annotated[
    list[str] | None,
    typer.Option(metavar="X,Y", help="An earthing point, in fractions of the picture from its top left."),
]
Vertical = Annotated[
    str | None,
    typer.Option(metavar="X,Y,X,Y", help="Two points on something upright, to correct a boom for camera roll."),
]


def bounds_of(limits: list[str] | None) -> dict[str, tuple[float | None, float | None]]:
    bounds = {}
    for text in limits or ():
        if not (
            given := re.fullmatch(rf"({'|'.join(ANGLES)})=({NUMBER})?\.\.({NUMBER})?", text.lower().replace(" ", ""))
        ):
            raise typer.BadParameter(
                f"{text!r} is not like lower=..70, upper=-20..60 or between=30..", param_hint="--limit"
            )
        name, least, most = given[1], *(None if value is None else float(value) for value in given.groups()[1:])
        stated = [value for value in (least, most) if value is not None]
        if not stated or sorted(ordered := [ANGLES[name][0], *stated, ANGLES[name][1]]) != ordered:
            raise typer.BadParameter(
                "{} runs from {} to {}, the least first".format(name, *ANGLES[name]), param_hint="--limit"
            )
        if name in bounds:
            raise typer.BadParameter(f"give {name} once, as {name}=LEAST..MOST", param_hint="--limit")
        bounds[name] = least, most
    return bounds


def points_of(text: str, count: int, option: str) -> list[list[float]]:
    parts = text.replace(" ", "").split(",")
    if len(parts) != 2 * count or not all(re.fullmatch(NUMBER, part) and 0 <= float(part) <= 1 for part in parts):
        raise typer.BadParameter(f"give {','.join(['X,Y'] * count)}, each from 0 to 1", param_hint=option)
    points = [[float(x), float(y)] for x, y in zip(parts[::2], parts[1::2], strict=True)]
    if count == 2 and abs(points[0][0] - points[1][0]) >= 0.6 * abs(points[0][1] - points[1][1]):
        raise typer.BadParameter("give the foot and the top of something upright", param_hint=option)
    return points


def marks_of(earths: list[str] | None, vertical: str | None) -> dict[str, list[list[float]]]:
    marks = {"earths": [points_of(text, 1, "--earth")[0] for text in earths or ()]}
    return marks | {"vertical": points_of(vertical, 2, "--vertical") if vertical else []}
