"""Kinds of tool from common practice. A site edits them; nothing else knows their names."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.ledger.writer import writing
from compliance.sites.models import Site
from compliance.tools.models import ToolKind


def starting_kinds() -> dict[str, dict[str, Any]]:
    stretch = [_("The most worn stretch")]
    return {
        "glove": {
            "name": _("Insulating glove"),
            "views": [_("The palm side"), _("The back")],
            "questions": [
                _("Does it hold air when rolled up from the cuff?"),
                _("Is it free of cuts, holes, cracks and embedded objects?"),
                _("Is it dry, and neither swollen nor sticky?"),
            ],
            "test_months": 6,
        },
        "boot": {
            "name": _("Insulating boot"),
            "views": [_("The side"), _("The sole")],
            "questions": [
                _("Is it free of cuts, and the sole firmly attached?"),
                _("Does the sole still have its tread?"),
                _("Is it dry inside?"),
            ],
            "test_months": 6,
        },
        "harness": {
            "name": _("Harness"),
            "views": [_("The whole harness, spread out"), _("The back ring and its stitching")],
            "questions": [
                _("Is the webbing free of fraying and burns?"),
                _("Are the stitches whole, and the buckles straight?"),
                _("Is the fall indicator untripped?"),
            ],
            "test_months": 12,
        },
        "rope": {
            "name": _("Rope"),
            "views": stretch,
            "questions": [
                _("Is its whole length free of broken strands, burns and glazing?"),
                _("Is it free of kinks, and equally thick throughout?"),
            ],
        },
        "wire_rope": {
            "name": _("Wire rope"),
            "views": stretch,
            "questions": [
                _("Is its whole length free of broken wires, burns and rust?"),
                _("Is it free of kinks, and equally thick throughout?"),
            ],
            "wire_rope": True,
        },
        "hook": {
            "name": _("Hook"),
            "views": [_("The side, with the gate closed")],
            "questions": [
                _("Does the gate close and lock by itself?"),
                _("Is it free of cracks, bending and corrosion?"),
            ],
        },
    }


def add_starting_kinds(*, site: Site, actor: UUID | None = None) -> dict[str, ToolKind]:
    """In the present language. A kind that the site already has is left as it is."""
    with writing():
        present = {kind.name.casefold(): kind for kind in ToolKind.in_use(site)}
        return {
            key: present.get(values["name"].casefold()) or ToolKind.blank(site).edit(**values, actor=actor)
            for key, values in reversed(starting_kinds().items())  # lists show the newest first
        }
