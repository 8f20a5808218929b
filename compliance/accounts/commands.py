from typing import Any

from django import forms
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from rest_framework.generics import get_object_or_404

from compliance.accounts import crew
from compliance.accounts.access import Access, Can
from compliance.accounts.models import Authorisation, Duty, Person, Role
from compliance.accounts.selectors import crew_at, crew_of, looks_after, staff_at
from compliance.commands import fields
from compliance.commands.base import Command
from compliance.commands.resource import Resource
from compliance.sites.models import Site


class MemberDetails(forms.Form):
    name = fields.Name(_("Name"))
    reference = fields.Name(_("Staff or licence number"), required=False)
    company = fields.Name(_("Company"), required=False)
    email = forms.EmailField(label=_("Email"), required=False, help_text=_("Told when their permit is stopped."))


class AddMember(Command, MemberDetails):
    slug, title, power = "new", _("Add to the crew"), Can.SUPERVISE
    explanation = _("A worker enrols a phone by QR code. Drivers and contractors need no account, and sign by hand.")
    field_order = ("name", "role")

    role = forms.ChoiceField(label=_("Role"), choices=crew.CREW_ROLES, initial=Role.WORKER.value)

    def run(self, **values: Any) -> Person:
        return crew.add_member(**values, site=self.site, actor=self.actor)


class MemberCommand(Command):
    power = Can.SUPERVISE

    def permitted(self) -> bool:
        return looks_after(self.access, self.subject)


class ChangeMember(MemberCommand, MemberDetails):
    slug, title = "change", _("Change the details")

    def prepare(self) -> None:
        self.initial = {name: getattr(self.subject, name) for name in Person.DETAILS}

    def run(self, **values: Any) -> Person:
        return crew.change_member(**values, person=self.subject, site=self.site, actor=self.actor)


class RemoveMember(MemberCommand):
    slug, title, drastic = "remove", _("Remove from the crew"), True
    explanation = _("Their roles and authorisations end. What they signed stays on record.")

    def run(self, **values: Any) -> Person:
        return crew.remove_member(person=self.subject, actor=self.actor)

    def next_url(self, result: Any) -> str:
        return reverse("member-list")


class Authorise(Command):
    slug, title, power = "new", _("Authorise"), Can.CONFIGURE
    explanation = _("No role is enough to issue a permit or sign a gas test: each takes an authorisation with dates.")

    person = fields.Pick(_("Person"), staff_at)
    duty = forms.ChoiceField(label=_("Duty"), choices=Duty.choices)
    first_day = fields.Day(_("First day"))
    last_day = fields.Day(_("Last day"))

    def prepare(self) -> None:
        self.fields["first_day"].initial = self.site.today

    def run(self, **values: Any) -> Authorisation:
        return crew.authorise(**values, site=self.site, actor=self.actor)


class RevokeAuthorisation(Command):
    slug, title, power, drastic = "revoke", _("Revoke"), Can.CONFIGURE, True

    def run(self, **values: Any) -> Authorisation:
        return crew.revoke_authorisation(authorisation=self.subject, actor=self.actor)


class Crew(Resource):
    """People belong to sites through their roles."""

    def visible(self, access: Access) -> QuerySet[Person]:
        return crew_of(access.sites(self.power))

    def find(self, access: Access, command: type[Command], id: Any) -> tuple[Site, Person]:
        person = get_object_or_404(self.visible(access), id=id)
        return next(site for site in access.sites(self.power) if crew_at(site).contains(person)), person


CREW = Crew("member", "crew", Person, Can.WORK, [AddMember], [ChangeMember, RemoveMember])
AUTHORISATIONS = Resource(
    "authorisation", "authorisations", Authorisation, Can.SEE_WORK, [Authorise], [RevokeAuthorisation]
)
