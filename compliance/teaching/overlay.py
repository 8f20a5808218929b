"""A template tag that draws shapes over their frame."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from compliance.teaching.models import Frame
from compliance.teaching.vocabulary import TOOLS

register = template.Library()
BOXES = {tool.label for tools in TOOLS.values() for tool in tools if tool.form == "box"}


def _path(shape: dict[str, Any], frame: Frame) -> str:
    points = [(round(x * frame.width), round(y * frame.height)) for x, y in shape["points"]]
    if shape["label"] in BOXES:
        (left, top), (right, bottom) = points
        return f"M{left} {top}H{right}V{bottom}H{left}Z"
    return "M" + "L".join(f"{x} {y}" for x, y in points)


@register.simple_tag
def overlaid(frame: Frame, shapes: Iterable[dict[str, Any]]) -> SafeString:
    paths = format_html_join(
        "", '<path class="{}" d="{}"/>', ((shape["label"], _path(shape, frame)) for shape in shapes)
    )
    layout = (
        '<span class="overlaid"><img src="{}" alt="" loading="lazy">'
        '<svg class="shapes" viewBox="0 0 {} {}" aria-hidden="true">{}</svg></span>'
    )
    return format_html(layout, frame.picture, str(frame.width), str(frame.height), paths)
