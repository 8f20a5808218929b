"""Limits on a boom's angles, which a rule or a permit may set."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from compliance.display import bounds

ANGLES = {"lower": _("Lower arm"), "upper": _("Upper arm"), "between": _("Between the arms")}
BOUNDS = tuple(f"{angle}_{side}" for angle in ANGLES for side in ("least", "most"))
TOLERANCES = {"warning_band": 5.0, "hysteresis": 2.0}
TERMS = (*BOUNDS, *TOLERANCES)
Limits = dict[str, Any]


def limits_in(terms: Mapping[str, Any]) -> Limits | None:
    pairs = {angle: [terms.get(f"{angle}_least"), terms.get(f"{angle}_most")] for angle in ANGLES}
    if not (limited := {angle: pair for angle, pair in pairs.items() if pair != [None, None]}):
        return None
    band, hysteresis = (terms.get(name, usual) for name, usual in TOLERANCES.items())
    return {"bounds": limited, "band": band, "hysteresis": hysteresis}


def spelt(limits: Limits | None) -> list[str]:
    return [
        f"{ANGLES[angle]} {bounds(*limits['bounds'][angle])}°"
        for angle in ANGLES
        if limits and angle in limits["bounds"]
    ]
