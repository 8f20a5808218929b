"""The checks that footage can be put to, and the kinds of violation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db import models
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from compliance.errors import Refused

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Choices = list[tuple[str, "StrOrPromise"]]


class Severity(models.TextChoices):
    """Lowest first."""

    MINOR = "minor", _("Minor")
    MAJOR = "major", _("Major")
    SEVERE = "severe", _("Severe")


@dataclass(frozen=True)
class Check:
    name: str
    label: "StrOrPromise"
    kind: str
    kind_label: "StrOrPromise"
    worn: bool = True  # a permit may require it, and nobody in a cab needs it
    advisory: bool = False  # its violations have not been shown to be 80% right on real pictures
    version: int = 1  # raise it when a change would judge the same footage differently

    @property
    def offered_as(self) -> "StrOrPromise":
        return format_lazy("{} ({})", self.label, _("Advisory")) if self.advisory else self.label


ENTRY = Check(
    "entry", _("No entry without a permit"), "no_permit", _("Present without a permit"), worn=False, version=2
)
GROUNDING = Check("grounding", _("Grounding wire"), "not_grounded", _("Not grounded"), worn=False, version=2)
BOOM = Check("boom", _("Boom angles"), "boom_angle", _("Boom past its limit"), worn=False, version=2)
COMMISSIONED = (GROUNDING.name, BOOM.name)  # advisory on a camera until they have passed there
CHECKS = {
    check.name: check
    for check in (
        Check("helmet", _("Helmets"), "no_helmet", _("No helmet"), version=2),
        Check("vest", _("Vests"), "no_vest", _("No vest"), version=2),
        Check("mask", _("Masks"), "no_mask", _("No mask"), advisory=True),
        Check("gloves", _("Gloves"), "no_gloves", _("No gloves"), advisory=True),
        Check("boots", _("Boots"), "no_boots", _("No boots"), advisory=True),
        Check("smoking", _("No smoking"), "smoking", _("Smoking"), worn=False, advisory=True),
        Check("fall", _("Falls"), "fall", _("Someone has fallen"), worn=False, advisory=True),
        ENTRY,
        GROUNDING,
        BOOM,
    )
}
WORN = {name: check for name, check in CHECKS.items() if check.worn}
USUAL = [CHECKS["helmet"], CHECKS["vest"]]  # what is checked unless someone chooses otherwise
ASKABLE = {name: check for name, check in CHECKS.items() if check is not ENTRY}
KINDS: dict[str, "StrOrPromise"] = {check.kind: check.kind_label for check in CHECKS.values()} | {
    "ground_lost": _("Ground lost while loading"),
    "unsettled": _("Unclamped before the settling time"),
    "hot_work_nearby": _("Loading beside hot work"),
    "during_stop": _("Loading while work is stopped"),
    "damaged_tool": _("Work with a failed tool"),
    "overdue_tool": _("Work with a tool overdue for its test"),
    "other": _("Other hazard"),
}


def check_choices() -> Choices:
    return [(check.name, check.label) for check in CHECKS.values()]


def worn_choices() -> Choices:
    return [(check.name, check.offered_as) for check in WORN.values()]


def rule_choices() -> Choices:
    return [(check.name, check.offered_as) for check in CHECKS.values()]


def kind_choices() -> Choices:
    return list(KINDS.items())


def checks_named(texts: Iterable[str]) -> list[Check]:
    names = dict.fromkeys(name.lower() for text in texts for name in re.findall(r"[^\s,;，]+", text))
    if not names or names.keys() - ASKABLE.keys():
        values = {"given": ", ".join(names), "known": ", ".join(ASKABLE)}
        raise Refused(_("Checks must be among %(known)s; got “%(given)s”.") % values)
    return [ASKABLE[name] for name in names]
