from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can
from compliance.accounts.models import Grant, Person
from compliance.accounts.selectors import staff_at
from compliance.alerts.commands import EditRecipient, address_field
from compliance.commands import fields
from compliance.commands.base import Command, Signed
from compliance.commands.resource import Resource
from compliance.custody import erasure, holds, retention, witnesses
from compliance.custody.models import Incident, Retention, Way, Witness
from compliance.places.models import Place
from compliance.sites.models import Site
from compliance.text import listed

SHORTEST_RETENTION = 7


class EditWitness(EditRecipient):
    channel_field, checked = "way", staticmethod(witnesses.checked)
    model, title, power, template = Witness, _("Outside recipient"), Can.ADMINISTER, "custody/witness.html"
    explanation = _(
        "Whoever runs this server could rewrite its history, but not so that it agrees with a checkpoint which someone "
        "else holds. Name someone outside, such as your regulator, insurer or auditor. A "
        "checkpoint holds no names or pictures."
    )

    name = fields.Name(_("Name"))
    way = forms.ChoiceField(label=_("Channel"), choices=Way.choices)
    address = address_field(
        _(
            "Email addresses, the URL of a webhook or timestamp authority, or "
            "https://ACCESS_KEY:SECRET_KEY@host/bucket. "
            "Left empty, it stays as it is."
        ),
    )
    every_hours = fields.Whole(_("Hours between checkpoints"), 1, 24 * 31)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)

    def run(self, **values: Any) -> Witness:
        return witnesses.save_witness(**values, witness=self.edited, actor=self.actor)


class SendNow(Command):
    slug, title, power = "send", _("Send one now"), Can.ADMINISTER

    def run(self, **values: Any) -> Witness:
        return witnesses.send_soon(witness=self.subject)


class Declare(Command):
    slug, title, power = "new", _("Declare an incident"), Can.CONFIGURE
    explanation = _(
        "Everything at that place and time is held against retention and erasure, also what is uploaded later. "
        "With no place, it is a legal hold on the whole site."
    )

    description = fields.Text(_("What happened"))
    place = fields.Pick(
        _("Place"), lambda site: Place.objects.filter(site=site), required=False, empty_label=_("The whole site")
    )
    start = fields.Moment(_("From"))
    end = fields.Moment(_("Until"), ahead=timedelta(days=3660))

    def run(self, **values: Any) -> Incident:
        return holds.declare(**values, site=self.site, actor=self.actor)


class Release(Signed):
    slug, title, power, drastic = "release", _("Release the hold"), Can.CONFIGURE, True
    explanation = _("Retention and erasure then apply to it again. It can still be exported.")

    reason = fields.Text(_("Reason"))

    @classmethod
    def offered(cls, subject: Incident) -> bool:
        return not subject.released_at

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, self.power)

    def run(self, **values: Any) -> Incident:
        return holds.release(**values, incident=self.subject)


class SetRetention(Command):
    slug, title, power = "new", _("Set the retention time"), Can.ADMINISTER
    explanation = _(
        "Pictures, clips and uploaded footage are then removed for good, unless a hold keeps them. The events stay."
    )

    keep_days = fields.Whole(
        _("Days to keep pictures"), SHORTEST_RETENTION, 36_500, required=False, help_text=_("Empty keeps everything.")
    )

    def prepare(self) -> None:
        self.present = retention.retention_of(self.site)
        self.initial["keep_days"] = self.present.keep_days

    def doubts(self, values: dict[str, Any]) -> Iterator[Any]:
        if values["keep_days"] and values["keep_days"] < (self.present.keep_days or float("inf")):
            yield _("Pictures older than %(days)d days will be removed within the hour. That cannot be undone.") % {
                "days": values["keep_days"]
            }

    def run(self, **values: Any) -> Retention:
        return self.present.edit(**values, actor=self.actor)


def _ever_at(site: Site) -> QuerySet[Person]:
    granted = Grant.objects.filter(Q(site=site) | Q(site=None)).values("person")
    return Person.objects.filter(Q(site=site) | Q(id__in=granted)).exclude(name="")


class ErasePerson(Command):
    slug, title, power, drastic = "erase-person", _("Erase a person"), Can.ADMINISTER, True
    explanation = _(
        "Their name, details, account and drawn signatures go for good. What they did stays on the record under an id. "
        "Pictures stay until retention removes them. Stored exports are deleted."
    )

    person = fields.Pick(_("Person"), _ever_at)

    def clean_person(self) -> Person:
        person: Person = self.cleaned_data["person"]
        sites = {*Grant.objects.filter(person=person).values_list("site", flat=True), *filter(None, [person.site_id])}
        if person.id == self.actor or not all(self.access.at(self.power, site) for site in sites):
            raise forms.ValidationError(_("Your role does not let you change %(name)s.") % {"name": person})
        return person

    def doubts(self, values: dict[str, Any]) -> Iterator[Any]:
        yield _("%(name)s will be erased. That cannot be undone.") % {"name": values["person"]}
        if positions := erasure.mentions_of(values["person"]):
            yield _(
                "Their name stays in the free text of these events, until each is erased on the server's "
                "console: %(positions)s."
            ) % {"positions": listed(positions)}

    def carry_out(self, once: Any) -> Any:
        """Not once only, which would take the ledger's lock before the holds are read. A repeat finds nobody."""
        return super().carry_out(None)

    def run(self, **values: Any) -> Person:
        return erasure.erase_person(**values, actor=self.actor)

    def next_url(self, result: Any) -> str:
        return reverse("privacy")


class Incidents(Resource):
    """A regulator sees those that lie wholly within their days."""

    def visible(self, access: Access) -> QuerySet[Any]:
        rows = super().visible(access)
        return rows.filter(id__in=[one.id for one in rows if access.may_export(one.site_id, *one.days)])


WITNESSES = Resource("witness", "witnesses", Witness, Can.ADMINISTER, [EditWitness], [EditWitness, SendNow])
INCIDENTS = Incidents("incident", "incidents", Incident, Can.EXPORT, [Declare], [Release], ("site", "place"))
RETENTION = Resource("retention", "retention", Retention, Can.ADMINISTER, [SetRetention, ErasePerson])
