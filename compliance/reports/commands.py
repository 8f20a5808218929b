from datetime import date
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can
from compliance.alerts.channels import checked_address
from compliance.alerts.models import Channel
from compliance.commands import fields
from compliance.commands.base import Command, Edit
from compliance.commands.resource import Resource
from compliance.errors import Refused
from compliance.reports import exporting
from compliance.reports.models import Every, Export, Format, Schedule
from compliance.reports.subjects import KINDS, scope_for
from compliance.sites.models import Site
from verifier.scope import Scope


def _record(kind: str) -> Any:
    return fields.Pick(
        kind, lambda site: KINDS[kind].objects.filter(site=site), required=False, widget=forms.HiddenInput
    )


class Scoped(forms.Form):
    """What a report is of. With nothing given, the month so far, or a regulator's own days."""

    access: Access
    site: Site

    first_day = fields.Day(_("From"), required=False)
    last_day = fields.Day(_("To"), required=False)
    permit, session, tool, incident = map(_record, KINDS)

    def scope(self, values: dict[str, Any], *, originals: bool = False) -> Scope:
        if len(subjects := [values[kind] for kind in KINDS if values[kind]]) > 1:
            raise Refused(_("A report is of one permit, session, tool or incident."))
        first, last = values["first_day"], values["last_day"]
        if not (first or last or subjects):
            first, last = self.usual_days()
        scope = scope_for(self.site, first, last, *subjects)
        if not self.access.may_export(self.site.id, *scope.days) or (
            subjects and not values["incident"] and not self.access.at(Can.SEE_WORK, self.site.id)
        ):
            granted = ", ".join(f"{one.first_day} – {one.last_day}" for one in self.access.export_grants(self.site.id))
            raise Refused(_("Your access is to reports of these days: %(days)s.") % {"days": granted})
        if not self.access.may_export(self.site.id, *scope.days, originals=originals):
            raise Refused(_("Your access does not include pictures without blurring."))
        return scope

    def usual_days(self) -> tuple[date, date]:
        today, (grant, *_others) = self.site.today, self.access.export_grants(self.site.id)
        month = today.replace(day=1), today
        return (
            month
            if self.access.may_export(self.site.id, *month)
            else (grant.first_day or today, grant.last_day or today)
        )


class Choice(Command, Scoped):
    """For the page and the API that only show a report."""

    power = Can.EXPORT

    def clean(self) -> None:
        if not self.errors:
            with fields.as_invalid():
                self.cleaned_data["scope"] = self.scope(self.cleaned_data)


class AskForExport(Command, Scoped):
    slug, title, power = "new", _("Export"), Can.EXPORT
    explanation = _("Every export goes on the record. Only the bundle can be verified.")

    format = forms.ChoiceField(label=_("Format"), choices=Format.choices, initial=Format.ZIP.value)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES, initial=get_language)
    originals = fields.Tick(_("Do not blur faces. Asking for this goes on the record."))

    def run(self, **values: Any) -> Export:
        how = {name: values[name] for name in ("format", "language", "originals")}
        return exporting.request(scope=self.scope(values, originals=values["originals"]), **how, actor=self.actor)


class EditSchedule(Edit):
    model, title = Schedule, _("Scheduled report")
    explanation = _("It is made as each day, week or month ends on the site's clock, with faces blurred.")

    name = fields.Name(_("Name"))
    every = forms.ChoiceField(label=_("Schedule"), choices=Every.choices)
    format = forms.ChoiceField(label=_("Format"), choices=Format.choices)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)
    recipients = forms.CharField(
        label=_("Mail it to"), required=False, max_length=2000, help_text=_("Addresses with commas between, or none.")
    )

    def clean_recipients(self) -> str:
        with fields.as_invalid():
            return (
                checked_address(Channel.EMAIL, self.cleaned_data["recipients"])
                if self.cleaned_data["recipients"]
                else ""
            )


class Exports(Resource):
    """Managers see their sites'. A regulator sees their own, while their access still covers them."""

    def visible(self, access: Access) -> QuerySet[Any]:
        rows = super().visible(access)
        own = (
            ()
            if access.at(Can.CONFIGURE, None)
            else rows.filter(requester=access.person).exclude(site__in=access.sites(Can.CONFIGURE))
        )
        allowed = [one.id for one in own if access.may_export(one.site_id, *one.days, originals=one.originals)]
        return rows.filter(Q(site__in=access.sites(Can.CONFIGURE)) | Q(id__in=allowed))


EXPORTS = Exports("export", "exports", Export, Can.EXPORT, [AskForExport], related=("site", "requester", "schedule"))
SCHEDULES = Resource("schedule", "schedules", Schedule, Can.CONFIGURE, [EditSchedule], [EditSchedule])
