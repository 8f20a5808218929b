from datetime import timedelta
from typing import Any, ClassVar

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Person
from compliance.accounts.selectors import staff_at
from compliance.actions import services
from compliance.actions.models import Action, State
from compliance.commands import fields
from compliance.commands.base import Command, Signed
from compliance.commands.resource import Resource
from compliance.places.models import Place
from compliance.violations.models import Violation


class Assignment(Command):
    power = Can.SUPERVISE

    owner = fields.Pick(_("Owner"), staff_at)
    due = fields.Day(_("Due"))

    def clean_due(self) -> Any:
        if self.cleaned_data["due"] < self.site.today and "due" in self.changed_data:
            raise forms.ValidationError(_("That day has passed."))
        return self.cleaned_data["due"]


class OpenAction(Assignment):
    slug, title = "new", _("Open an action")
    field_order = ("task",)

    task = fields.Text(_("What has to be done"))
    place = fields.Pick(_("Place"), Place.in_use, required=False)
    violation = fields.Pick(
        _("Violation"), lambda site: Violation.objects.filter(site=site), required=False, widget=forms.HiddenInput
    )

    def prepare(self) -> None:
        self.initial["due"] = self.site.today + timedelta(days=7)

    def run(self, **values: Any) -> Action:
        return services.open_action(**values, site=self.site, actor=self.actor)


class ActionStep(Command):
    subject_template = "actions/summary.html"
    states: ClassVar[tuple[State, ...]]

    @classmethod
    def offered(cls, subject: Action) -> bool:
        return subject.state in cls.states


class Complete(ActionStep, Signed):
    slug, title, states = "complete", _("Mark it done"), (State.OPEN,)

    note = fields.Text(_("What was done"))
    photo = fields.PhotoField(_("Photo or document"), or_pdf=True, required=False)

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, Can.SUPERVISE) | staff_at(self.site).filter(id=self.subject.owner_id)

    def run(self, **values: Any) -> Action:
        return services.complete(**values, action=self.subject)


class SignOff(ActionStep, Signed):
    slug, title, states, power = "sign-off", _("Sign it off"), (State.DONE,), Can.SUPERVISE
    explanation = _("I have checked that it was done.")

    note = fields.Text(_("Note"), required=False)
    version = fields.Version(required=False)

    def prepare(self) -> None:
        self.initial["version"] = self.subject.version

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, Can.SUPERVISE).exclude(id__in=[self.subject.owner_id, self.subject.doer_id])

    def run(self, **values: Any) -> Action:
        return services.sign_off(**values, action=self.subject)


class SendBack(ActionStep):
    slug, title, states, power = "send-back", _("Send it back"), (State.DONE,), Can.SUPERVISE

    note = fields.Text(_("Reason"))

    def run(self, **values: Any) -> Action:
        return services.send_back(**values, action=self.subject, actor=self.actor)


class Reassign(ActionStep, Assignment):
    slug, title, states = "reassign", _("Change the owner or date"), (State.OPEN,)

    note = fields.Text(_("Note"), required=False)

    def prepare(self) -> None:
        self.initial = {"owner": self.subject.owner_id, "due": self.subject.due}

    def run(self, **values: Any) -> Action:
        return services.reassign(**values, action=self.subject, actor=self.actor)


class Cancel(ActionStep):
    slug, title, states, power, drastic = "cancel", _("Cancel the action"), (State.OPEN, State.DONE), Can.REVIEW, True

    note = fields.Text(_("Reason"))

    def run(self, **values: Any) -> Action:
        return services.cancel(**values, action=self.subject, actor=self.actor)


_STEPS = [Complete, SignOff, SendBack, Reassign, Cancel]
ACTIONS = Resource("action", "actions", Action, Can.SEE_WORK, [OpenAction], _STEPS, ("site", "place", "owner"))
