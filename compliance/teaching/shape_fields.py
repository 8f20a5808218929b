"""Shapes as the editor and the API send them."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.commands import fields
from compliance.teaching.vocabulary import Tool

POINTS = {"box": (2, 2), "arm": (2, 2), "upright": (2, 2), "line": (2, 200), "point": (1, 1)}
OVERHANG = 0.5  # an arm's end may lie outside the picture
SMALLEST = 0.001


class ShapeForm(forms.Form):
    label = forms.CharField(label=_("Label"), max_length=40)
    points = forms.JSONField(label=_("Points"), help_text="[[x, y], …], 0 to 1 from the top left")
    points.many = True  # type: ignore[attr-defined]
    width = fields.Number(_("Width"), 0, 1, initial=0, help_text="Of an arm, in widths of the picture.")

    def clean_points(self) -> list[list[float]]:
        try:
            points = [[round(float(x), 5), round(float(y), 5)] for x, y in self.cleaned_data["points"]]
        except (TypeError, ValueError, OverflowError):
            points = []
        if not points or not all(abs(value - 0.5) <= 0.5 + OVERHANG for point in points for value in point):
            raise forms.ValidationError(_("Give each point as [x, y] between 0 and 1."))
        return points


class Shapes(fields.Records):
    item, most, fault = ShapeForm, 1000, _("Shape %(number)d: %(cause)s")
    tools: Sequence[Tool] = ()

    def clean(self, value: Any) -> list[dict[str, Any]]:
        shapes, forms_of = super().clean(value), {tool.label: tool.form for tool in self.tools}
        for number, shape in enumerate(shapes, 1):
            if shape["label"] not in forms_of:
                cause = _("Its label must be one of %(known)s.") % {"known": ", ".join(forms_of)}
            else:
                cause = _misshapen(shape, forms_of[shape["label"]])
            if cause:
                raise forms.ValidationError(self.fault % {"number": number, "cause": cause})
        return shapes


def _misshapen(shape: dict[str, Any], form: str) -> Any:
    (least, most), points = POINTS[form], shape["points"]
    if not least <= len(points) <= most:
        return _("It takes %(least)d to %(most)d points.") % {"least": least, "most": most}
    sides = [max(axis) - min(axis) for axis in zip(*points, strict=True)]
    flat = (min(sides) if form == "box" else max(sides)) < SMALLEST or (form == "arm" and not shape["width"])
    return _("It has no size.") if form != "point" and flat else ""
