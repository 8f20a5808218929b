from typing import Any

from django import forms
from django.urls import reverse
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.checklists.models import Checklist
from compliance.commands import fields
from compliance.commands.base import Command, Edit
from compliance.commands.resource import Resource
from compliance.places import boom, services
from compliance.places.boom_fields import BoomLimits
from compliance.places.checks import BOOM, Severity, rule_choices
from compliance.places.models import Mode, Place, Rule, Shift, ZoneKind
from compliance.sites.models import Camera
from compliance.sites.services import camera_called

MOST_CORNERS = 100
LONGEST_HOLD_S = 300


def hold_field() -> forms.Field:
    return fields.Number(_("Seconds that a breach must last"), 0.5, LONGEST_HOLD_S)


def severity_field(**options: Any) -> forms.Field:
    explanation = _("A severe finding alerts at once, sounds on the place's screen, and flags a live permit.")
    return forms.ChoiceField(label=_("Severity"), choices=Severity.choices, help_text=explanation, **options)


class EditPlace(Edit):
    model, title = Place, _("Place")
    explanation = _("A bay, a pole or a workshop. Rules, permits and loading sessions belong to a place.")
    template = "places/edit.html"

    name = fields.Name(_("Name"))
    neighbours = fields.PickMany(
        _("Neighbours"), Place.in_use, required=False, help_text=_("Near enough for work at one to endanger the other.")
    )
    is_bay = fields.Tick(_("Tankers load here"))
    monitored = fields.Tick(_("It has a ground monitor"))
    settle_s = fields.Whole(_("Seconds for the charge to settle"), 0, 7200)
    stale_s = fields.Whole(_("Seconds until a monitor's or camera's reading is stale"), 1, 600)
    confirmation_s = fields.Whole(_("Seconds until a ground confirmed by hand has to be confirmed again"), 10, 86400)
    stop_within_s = fields.Whole(_("Seconds to stop loading once all work is stopped"), 0, 3600)
    checklist = fields.Pick(_("Checklist to pass before loading"), Checklist.in_use, required=False)

    def prepare(self) -> None:
        super().prepare()
        field: Any = self.fields["neighbours"]
        field.rows = lambda site: Place.in_use(site).exclude(id=self.edited.id)

    def run(self, **values: Any) -> Place:
        return services.save_place(**values, place=self.edited, actor=self.actor)


class EditShift(Edit):
    model, title = Shift, _("Shift")
    explanation = _("Hours on the site's clock. A shift that ends no later than it starts runs into the next day.")

    name = fields.Name(_("Name"))
    start = forms.TimeField(label=_("Starts"), widget=forms.TimeInput({"type": "time"}))
    end = forms.TimeField(label=_("Ends"), widget=forms.TimeInput({"type": "time"}))
    days = fields.Ticks(label=_("Days on which it starts"), choices=[(day + 1, name) for day, name in WEEKDAYS.items()])

    def prepare(self) -> None:
        super().prepare()
        self.initial["days"] = self.edited.days or [day + 1 for day in WEEKDAYS]

    def clean_days(self) -> list[int]:
        return sorted({int(day) for day in self.cleaned_data["days"]})


class EditRule(BoomLimits, Edit):
    model, title, template = Rule, _("Rule"), "places/rule.html"
    explanation = _(
        "It holds for footage recorded from now on. Earlier footage is judged by the rules of its own time."
    )

    place = fields.Pick(_("Place"), Place.in_use)
    check_name = forms.ChoiceField(label=_("Requires"), choices=rule_choices)
    shifts = fields.PickMany(_("Shifts"), Shift.in_use, required=False, help_text=_("With none ticked, at all times."))
    hold_s = hold_field()
    severity = severity_field()
    mode = forms.ChoiceField(
        label=_("Mode"), choices=Mode.choices, help_text=_("On trial, it records without alerting.")
    )

    grace_s = fields.Whole(
        _("Seconds of grace"), 0, 3600, help_text=_("To clamp on after arriving, and to drive off after unclamping.")
    )

    def clean(self) -> None:
        super().clean()
        if (
            self.cleaned_data.get("check_name") == BOOM.name
            and not self.errors
            and not boom.limits_in(self.cleaned_data)
        ):
            self.add_error(None, _("A boom rule needs at least one limit."))

    def clean_place(self) -> Place:
        if self.subject and self.cleaned_data["place"].id != self.subject.place_id:
            raise forms.ValidationError(_("A rule stays with its place. Add a new one at the other."))
        place: Place = self.cleaned_data["place"]
        return place


class ZoneForm(forms.Form):
    kind = forms.ChoiceField(label=_("Kind"), choices=ZoneKind.choices, initial=ZoneKind.PLACE.value)
    place = forms.UUIDField(label=_("Place"), required=False)
    points = forms.JSONField(label=_("Corners"), help_text="[[x, y], …], 0 to 1 from the top left")
    points.many = True  # type: ignore[attr-defined]

    def clean_points(self) -> list[list[float]]:
        try:
            points = [[round(float(x), 4), round(float(y), 4)] for x, y in self.cleaned_data["points"]]
        except (TypeError, ValueError, OverflowError):
            points = []
        if not 3 <= len(points) <= MOST_CORNERS or not all(0 <= value <= 1 for point in points for value in point):
            raise forms.ValidationError(_("Give 3 to 100 corners, each as [x, y] between 0 and 1."))
        (left, top), *others = points
        if not any(abs((a - left) * (d - top) - (c - left) * (b - top)) > 1e-5 for a, b in others for c, d in others):
            raise forms.ValidationError(_("They enclose nothing."))
        return points

    def clean(self) -> None:
        if self.cleaned_data.get("kind") == ZoneKind.IGNORED:
            self.cleaned_data["place"] = None
        elif not self.errors and not self.cleaned_data["place"]:
            self.add_error("place", _("Choose a place."))


class Zones(fields.Records):
    item, most, fault = ZoneForm, 50, _("Zone %(number)d: %(cause)s")


class AddCamera(Command):
    slug, title, power = "new", _("Add a camera"), Can.CONFIGURE
    explanation = _("Name it first. Then connect it to watch it live, or upload its footage.")

    name = fields.Name(_("Name"))

    def run(self, **values: Any) -> Any:
        return camera_called(**values, site=self.site, actor=self.actor)

    def next_url(self, result: Camera) -> str:
        return reverse("camera", args=[result.id])


class DrawZones(Command):
    slug, title, power, template = "zones", _("Zones"), Can.CONFIGURE, "places/zones.html"

    zones = Zones(required=False)
    version = fields.Version(required=False)

    def prepare(self) -> None:
        self.initial = {"zones": self.subject.zones, "version": self.subject.version}
        self.places, self.kinds = Place.objects.filter(site=self.site), ZoneKind.choices

    def run(self, **values: Any) -> Camera:
        return services.draw_zones(**values, camera=self.subject, actor=self.actor)


class SetPicture(Command):
    slug, title, power = "picture", _("Set the camera's picture"), Can.CONFIGURE
    explanation = _("A whole, uncropped snapshot from this camera, to draw its zones on.")

    picture = fields.PhotoField(_("Picture"))

    def run(self, **values: Any) -> Camera:
        return services.set_picture(**values, camera=self.subject, actor=self.actor)


PLACES = Resource("place", "places", Place, Can.SEE_WORK, [EditPlace], [EditPlace])
SHIFTS = Resource("shift", "shifts", Shift, Can.SEE_WORK, [EditShift], [EditShift])
RULES = Resource("rule", "rules", Rule, Can.SEE_WORK, [EditRule], [EditRule])
