from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

GASES = {
    "oxygen": _("Oxygen, %"),
    "flammable": _("Flammable gas, LEL %"),
    "h2s": _("Hydrogen sulphide, ppm"),
    "co": _("Carbon monoxide, ppm"),
}


def limits(terms: Mapping[str, Any]) -> dict[str, tuple[float | None, float | None]]:
    """The least and the most of each gas that has to be measured."""
    every = {gas: (terms.get(f"{gas}_least"), terms[f"{gas}_most"]) for gas in GASES}
    return {gas: bounds for gas, bounds in every.items() if bounds != (None, None)}


def outside_limits(terms: Mapping[str, Any], readings: Mapping[str, float]) -> list[str]:
    return [
        gas
        for gas, (least, most) in limits(terms).items()
        if (least is not None and readings[gas] < least) or (most is not None and readings[gas] > most)
    ]
