from typing import Any

from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.checklists.models import Checklist
from compliance.commands import fields
from compliance.commands.base import Command, Edit
from compliance.commands.resource import Resource
from compliance.permits import gas
from compliance.permits.models import PermitKind
from compliance.permits.starting_kinds import add_starting_kinds
from compliance.places.checks import worn_choices
from compliance.places.commands import hold_field, severity_field

LONGEST_HOURS = 366 * 24


class EditKind(Edit):
    model, title = PermitKind, _("Kind of permit")
    explanation = _(
        "A permit keeps the terms that its kind had when it was requested. Check the starting values against your own"
        " rules."
    )

    name = fields.Name(_("Name"))
    longest_hours = fields.Whole(_("Longest validity, in hours"), 1, LONGEST_HOURS)
    hazards = fields.Text(_("Hazards"), required=False)
    precautions = fields.Text(_("Precautions"), required=False)
    requires = fields.Ticks(label=_("While live, it requires at its place"), choices=worn_choices, required=False)
    hold_s = hold_field()
    severity = severity_field()
    suspends = fields.Tick(_("A confirmed severe finding suspends it"))
    bars_loading = fields.Tick(_("No tanker may load at its place or next to it"))
    conflicts = fields.PickMany(_("Cannot run at or next to"), PermitKind.in_use, required=False)
    checklist = fields.Pick(_("Checklist to pass before work starts"), Checklist.in_use, required=False)
    gas_test = fields.Tick(_("It needs a gas test"))
    gas_fresh_minutes = fields.Whole(_("Minutes that a gas test holds before work starts"), 1, 1440)
    gas_break_minutes = fields.Whole(_("Minutes of break after which it needs another"), 1, 1440)
    oxygen_least = fields.Number(_("Least oxygen, %"), 0, 100, required=False)
    oxygen_most = fields.Number(_("Most oxygen, %"), 0, 100, required=False)
    flammable_most = fields.Number(_("Most flammable gas, LEL %"), 0, 100, required=False)
    h2s_most = fields.Number(_("Most hydrogen sulphide, ppm"), 0, 10**6, required=False)
    co_most = fields.Number(_("Most carbon monoxide, ppm"), 0, 10**6, required=False)

    def clean(self) -> None:
        if self.errors:
            return
        limits = gas.limits(self.cleaned_data)
        if self.cleaned_data["gas_test"] and not limits:
            self.add_error("gas_test", _("A gas test needs at least one limit."))
        if any(least is not None and most is not None and least > most for least, most in limits.values()):
            self.add_error("oxygen_most", _("The upper limit is below the lower."))


class AddStartingKinds(Command):
    slug, title, power = "starting-set", _("Add the starting kinds"), Can.CONFIGURE
    explanation = _(
        "Hot work, confined space, height, lifting and six more, with values from common practice for you to edit."
    )

    def run(self, **values: Any) -> PermitKind:
        return add_starting_kinds(site=self.site, actor=self.actor)[0]


KINDS = Resource("kind", "permit-kinds", PermitKind, Can.SEE_WORK, [EditKind, AddStartingKinds], [EditKind])
