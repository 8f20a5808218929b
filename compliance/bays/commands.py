from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Outsider, Role
from compliance.accounts.selectors import crew_at
from compliance.bays import services
from compliance.bays.models import Session, Vehicle, plate_key
from compliance.bays.progress import GROUND_STEPS, Source, Step
from compliance.bays.readings import report_ground
from compliance.bays.steps import retract_step
from compliance.commands import fields
from compliance.commands.base import Command, Edit, Signed
from compliance.commands.resource import Resource
from compliance.display import spelt
from compliance.places.models import Place

MOST_SUGGESTIONS = 2000


class Plate(fields.Name):
    def validate(self, value: str) -> None:
        super().validate(value)
        if value and not plate_key(value):
            raise forms.ValidationError(_("A plate needs letters or digits."))


class VehicleDetails(forms.Form):
    name = Plate(_("Plate"))
    carrier = fields.Name(_("Carrier"), required=False)
    inspected_until = fields.Day(
        _("Inspected until"), required=False, help_text=_("After that day it is not safe to load.")
    )


class EditVehicle(Edit, VehicleDetails):
    model, title, power = Vehicle, _("Vehicle"), Can.SUPERVISE
    explanation = _("Naming a new plate on arrival also adds it.")


class Reported(Command):
    """Only equipment may say that it is equipment."""

    power = Can.RECORD_STEPS

    source = forms.ChoiceField(
        choices=Source.choices,
        widget=forms.HiddenInput,
        required=False,
        help_text="By default `person`, or `terminal` for equipment.",
    )
    at = fields.Moment(_("When"), required=False, help_text=_("Empty means now."))

    def clean_source(self) -> str:
        is_person = self.access.at(Can.WORK, self.site.id)
        source = self.cleaned_data["source"] or (Source.PERSON if is_person else Source.TERMINAL)
        if not (is_person if source == Source.PERSON else self.access.at(Can.SIGNAL, self.site.id)):
            raise forms.ValidationError(
                _("People report as person; a terminal, monitor or camera needs the role Equipment.")
            )
        return str(source)


class Identity(Command):
    template = "bays/identity.html"

    vehicle = Plate(_("Plate"), required=False, widget=forms.TextInput({"list": "plates", "autocomplete": "off"}))
    driver = fields.Name(
        _("Driver"),
        required=False,
        help_text=_("A name or number. A new one is added."),
        widget=forms.TextInput({"list": "drivers", "autocomplete": "off"}),
    )
    product = fields.Name(_("Product"), required=False, widget=forms.TextInput({"list": "products"}))

    def suggestions(self) -> dict[str, Any]:
        recent = Session.objects.filter(site=self.site).order_by("-position").values_list("product", flat=True)[:200]
        return {
            "plates": Vehicle.in_use(self.site).values_list("name", flat=True)[:MOST_SUGGESTIONS],
            "drivers": crew_at(self.site)
            .filter(outsider=Outsider.DRIVER)
            .values_list("name", flat=True)[:MOST_SUGGESTIONS],
            "products": sorted(set(recent) - {""}),
        }


class Arrive(Reported, Identity):
    slug, title = "arrive", _("Record an arrival")

    def run(self, **values: Any) -> Session:
        return services.arrive(**values, bay=self.subject, actor=self.actor)


class Identify(Identity):
    slug, title, power = "identify", _("Name the vehicle, driver or product"), Can.RECORD_STEPS
    explanation = _("What is left empty stays as it is.")

    def run(self, **values: Any) -> Session:
        return services.identify(**values, session=self.subject, actor=self.actor)


class RecordStep(Reported):
    slug, title = "steps", _("Record what happened")
    explanation = _(
        "Any step, in any order, now or earlier. What is out of order is recorded and flagged, never refused."
    )
    field_order = ("step", "at")

    step = forms.ChoiceField(label=_("Step"), choices=[("", "---------"), *Step.choices])
    note = fields.Text(_("Note"), required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("source") == Source.MONITOR and self.cleaned_data.get("step") not in GROUND_STEPS:
            self.add_error("step", _("A ground monitor reports only the ground."))

    def doubts(self, values: dict[str, Any]) -> Iterator[Any]:
        if values["at"] and values["at"] < self.subject.arrived_at - services.SAME_ARRIVAL:
            yield _("That is before this tanker arrived, at %(time)s.") % {
                "time": spelt(self.subject.arrived_at, self.site)
            }

    def run(self, **values: Any) -> Session:
        return services.record_step(**values, session=self.subject, actor=self.actor)


class RetractStep(Command):
    slug, title, power = "retract", _("Take back a wrong step"), Can.SUPERVISE
    explanation = _("It stays on the timeline. A violation that it caused stays too, for a manager to dismiss.")

    index = forms.TypedChoiceField(label=_("Step"), coerce=int)
    reason = fields.Text(_("Reason"))

    @classmethod
    def offered(cls, subject: Session) -> bool:
        return bool(subject.retractable)

    def prepare(self) -> None:
        field: Any = self.fields["index"]
        steps = reversed(self.subject.retractable.items())
        field.choices = [(index, f"{Step(one.step).label} · {spelt(one.at, self.site)}") for index, one in steps]

    def run(self, **values: Any) -> Session:
        return retract_step(**values, session=self.subject, actor=self.actor)


class RecordAtBay(RecordStep):
    has_page = False

    def run(self, **values: Any) -> Session:
        return services.record_at_bay(**values, bay=self.subject, actor=self.actor)


class ReportGround(Command):
    slug, title, power, has_page = "ground", _("Report the ground"), Can.SIGNAL, False
    explanation = _("Repeat it every few seconds: a reading that is not repeated goes stale.")

    grounded = forms.NullBooleanField(required=True)
    source = forms.ChoiceField(
        choices=[(one.value, one.label) for one in services.SENSORS], initial=Source.MONITOR.value
    )
    at = fields.Moment(_("When"), required=False, help_text=_("Empty means now."))

    def clean_grounded(self) -> bool:
        if self.cleaned_data["grounded"] is None:
            raise forms.ValidationError(_("%(name)s must be true or false.") % {"name": "grounded"})
        return bool(self.cleaned_data["grounded"])

    def run(self, **values: Any) -> Place:
        return report_ground(**values, bay=self.subject, actor=self.actor)


class StartLoading(Signed):
    slug, title, power, subject_template = "start-loading", _("Start loading"), Can.RECORD_STEPS, "bays/starting.html"
    explanation = _("Sign before opening the valve. It is refused unless the bay is safe to load.")

    @classmethod
    def offered(cls, subject: Session) -> bool:
        return not subject.departed_at and not subject.progress.loading

    def run(self, **values: Any) -> Session:
        by_equipment = values["signature"].role == Role.EQUIPMENT
        return services.start_loading(
            **values, session=self.subject, source=Source.TERMINAL if by_equipment else Source.PERSON
        )


class Bays(Resource):
    def rows(self) -> QuerySet[Place]:
        return Place.objects.filter(is_bay=True)


BAYS = Bays("bay", "bays", Place, Can.SEE_BAYS, [], [Arrive, RecordAtBay, ReportGround])
SESSIONS = Resource(
    "session",
    "sessions",
    Session,
    Can.SEE_BAYS,
    [],
    [StartLoading, RecordStep, RetractStep, Identify],
    ("site", "place", "vehicle", "driver"),
)
VEHICLES = Resource("vehicle", "vehicles", Vehicle, Can.SEE_BAYS, [EditVehicle], [EditVehicle])
