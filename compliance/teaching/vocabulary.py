"""What is marked for each check, and what the figures of a comparison mean."""

from typing import Any, NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _


class Tool(NamedTuple):
    label: str
    form: str  # box, arm, line, point or upright
    title: Any


PERSON = Tool("person", "box", _("Person"))
TOOLS = {
    "helmet": [PERSON, Tool("helmet", "box", _("Head with a helmet")), Tool("head", "box", _("Bare head"))],
    "vest": [PERSON, Tool("vest", "box", _("Torso with a vest")), Tool("no_vest", "box", _("Torso without a vest"))],
    "grounding": [Tool("truck", "box", _("Tanker")), Tool("wire", "line", _("Wire"))],
    "boom": [Tool("lower_arm", "arm", _("Lower arm")), Tool("upper_arm", "arm", _("Upper arm"))],
}
MARKS = {
    "grounding": Tool("earth", "point", _("Earthing point")),
    "boom": Tool("vertical", "upright", _("Upright line")),
}
TITLES = {tool.label: tool.title for tools in TOOLS.values() for tool in tools}


class Answer(models.TextChoices):
    GROUNDED = "grounded", _("Grounded")
    LOOSE = "loose", _("The wire is loose")
    MISSING = "missing", _("No wire, or still on its reel")
    NO_TRUCK = "no_truck", _("No tanker")


FIGURES = {
    "frames": (_("Frames judged"), "{:g}"),
    "right": (_("Right"), "{:.0%}"),
    "false_grounded": (_("Wrongly called grounded"), "{:g}"),
    "false_alarms": (_("False alarms"), "{:g}"),
    "cannot_see": (_("Could not be judged"), "{:g}"),
    "wire_found": (_("Wire found"), "{:.0%}"),
    "both_found": (_("Both arms found"), "{:.0%}"),
    "median_error": (_("Median error"), "{:.1f}°"),
    "p95_error": (_("Error that 95 in 100 stay under"), "{:.1f}°"),
    "skew": (_("The view is off side-on by"), "{:.0f}°"),
    "false_arms": (_("Arms found where there are none"), "{:g}"),
    **{f"{label}_ap50": (title, "AP50 {:.2f}") for label, title in TITLES.items()},
}


def figure_rows(*columns: dict[str, Any]) -> list[tuple[Any, list[str]]]:
    return [
        (title, ["–" if column.get(name) is None else layout.format(column[name]) for column in columns])
        for name, (title, layout) in FIGURES.items()
        if any(column.get(name) is not None for column in columns)
    ]
