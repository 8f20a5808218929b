"""Starting values from common practice, for a site to edit. They claim conformance with no standard."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.ledger.writer import writing
from compliance.permits.models import PermitKind
from compliance.places.checks import Severity
from compliance.sites.models import Site

AIR = {
    "gas_test": True,
    "oxygen_least": 19.5,
    "oxygen_most": 23.5,
    "h2s_most": 10.0,
    "co_most": 25.0,
    "severity": Severity.SEVERE,
}
CONFLICTS = {
    "hot": ["confined", "blind"],
    "hot_low": ["confined", "blind"],
    "lifting": ["height"],
    "digging": ["power"],
}


def _kinds() -> dict[str, dict[str, Any]]:
    hot = AIR | {
        "hazards": _("Fire and explosion from sparks or heat."),
        "precautions": _("Clear or cover whatever can burn. Keep a fire watch and an extinguisher at the job."),
        "flammable_most": 1.0,
        "bars_loading": True,
    }
    worded = {
        "confined": (
            _("Confined space"),
            24,
            _("Bad air, engulfment and a hard way out."),
            _("Ventilate. Keep an attendant outside and rescue gear at hand."),
        ),
        "height": (
            _("Work at height"),
            7 * 24,
            _("Falls, and falling objects."),
            _("Stay clipped on. Keep the ground below clear."),
        ),
        "lifting": (
            _("Lifting"),
            8,
            _("A dropped or swinging load."),
            _("Follow the load chart. Keep everyone out from under the load."),
        ),
        "power": (
            _("Temporary power"),
            15 * 24,
            _("Electric shock and fire."),
            _("Use residual-current protection. Guard the cables."),
        ),
        "digging": (
            _("Excavation"),
            24,
            _("Buried services and collapse."),
            _("Locate cables and pipes first. Shore the sides."),
        ),
        "blind": (
            _("Blind plates"),
            8,
            _("Release of what the line holds."),
            _("Drain and vent the line. Tag each plate."),
        ),
        "road": (
            _("Road closure"),
            24,
            _("Traffic, and blocked emergency routes."),
            _("Set out barriers and signs. Keep a way open for emergency vehicles."),
        ),
        "live": (
            _("Live-line work"),
            8,
            _("Electric shock and arc flash."),
            _("Use tested insulating tools. Keep the approach distance, with a watcher."),
        ),
    }
    kinds = {
        "hot": hot | {"name": _("Hot work"), "longest_hours": 8},
        "hot_low": hot | {"name": _("Hot work, lowest grade"), "longest_hours": 72},
    }
    kinds |= {
        key: dict(zip(("name", "longest_hours", "hazards", "precautions"), values, strict=True))
        for key, values in worded.items()
    }
    kinds["confined"] |= AIR | {"flammable_most": 10.0}
    for key in ("lifting", "road", "digging"):
        kinds[key]["requires"] = ["helmet", "vest"]
    for key in ("height", "lifting", "live"):
        kinds[key]["severity"] = Severity.SEVERE
    return kinds


def add_starting_kinds(*, site: Site, actor: UUID | None = None) -> list[PermitKind]:
    """In the present language. A kind that the site already has is left as it is."""
    with writing():
        present = {kind.name.casefold(): kind for kind in PermitKind.in_use(site)}
        wanted = _kinds()
        kinds = {
            key: present.get(values["name"].casefold()) or PermitKind.blank(site) for key, values in wanted.items()
        }
        for key, kind in reversed(kinds.items()):  # lists show the newest first
            if kind not in present.values():
                conflicts = [kinds[other] for other in CONFLICTS.get(key, ())]
                wanted[key].setdefault("requires", ["helmet"])
                kind.edit(**wanted[key], conflicts=conflicts, actor=actor)
        return [kind.reread() for kind in kinds.values()]
