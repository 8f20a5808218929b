from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.commands import fields
from compliance.commands.base import Command
from compliance.commands.resource import Resource
from compliance.places.checks import Severity, kind_choices
from compliance.places.commands import severity_field
from compliance.places.models import Place
from compliance.violations.models import Origin, Violation
from compliance.violations.raising import raise_violation


class Report(Command):
    slug, title, power = "report", _("Report a violation"), Can.WORK
    explanation = _("A manager reviews it like any other finding. Other workers do not see who reported it.")

    kind = forms.ChoiceField(label=_("Kind"), choices=kind_choices, initial="other")
    description = fields.Text(_("What you saw"))
    place = fields.Pick(_("Place"), Place.in_use, required=False)
    severity = severity_field(initial=Severity.MAJOR.value)
    photo = fields.PhotoField(_("Photo"), required=False)
    occurred_at = fields.Moment(_("When"), required=False, help_text=_("Empty means now."))

    def run(self, **values: Any) -> Violation:
        return raise_violation(**values, site=self.site, origin=Origin.REPORT, actor=self.actor)

    def next_url(self, result: Any) -> str:
        return super().next_url(result) if self.access.at(Can.VIEW, self.site.id) else reverse("dashboard")


VIOLATIONS = Resource(
    "violation", "violations", Violation, Can.VIEW, [Report], [], ("site", "camera", "place", "reviewer")
)
