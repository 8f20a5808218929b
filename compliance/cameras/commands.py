from typing import Any, ClassVar

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.cameras import services
from compliance.cameras.addresses import address_from
from compliance.cameras.models import Outage, Purpose
from compliance.commands import fields
from compliance.commands.base import Command
from compliance.commands.resource import Resource
from compliance.places.checks import ASKABLE, USUAL
from compliance.places.commands import AddCamera, DrawZones, SetPicture
from compliance.sites.models import Camera


class Live(Command):
    power = Can.CONFIGURE

    @classmethod
    def offered(cls, subject: Camera) -> bool:
        return subject.live

    def next_url(self, result: Camera) -> str:
        return reverse("camera", args=[result.id])


class Unshown(forms.TextInput):
    """A form that comes back with an error leaves out an address that may hold a password."""

    def format_value(self, value: Any) -> str | None:
        return None if any(sign in str(value) for sign in "@=&") else super().format_value(value)


def address_field(example: str) -> forms.CharField:
    widget = Unshown({"autocomplete": "off", "placeholder": example, "inputmode": "url", "autocapitalize": "off"})
    return forms.CharField(label=_("Address"), max_length=1000, widget=widget)


def checks_field() -> forms.Field:
    return fields.Ticks(
        label=_("Checks, until it has zones"),
        choices=[(check.name, check.offered_as) for check in ASKABLE.values()],
        initial=[check.name for check in USUAL],
        help_text=_("Once it has the zone of a place, that place's rules and permits decide."),
    )


class Reach(Live):
    schemes: ClassVar[tuple[str, ...]]
    purpose: ClassVar[str]
    quiet = True

    address = address_field("rtsp://192.168.1.64:554/stream1")
    user = forms.CharField(
        label=_("User name"), required=False, max_length=100, widget=forms.TextInput({"autocomplete": "off"})
    )
    password = forms.CharField(
        label=_("Password"),
        required=False,
        strip=False,
        max_length=100,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_("It is kept encrypted with the address, and neither is shown again."),
    )

    def clean(self) -> None:
        values = self.cleaned_data
        if not self.errors:
            try:
                with fields.as_invalid():
                    values["address"] = address_from(
                        values["address"], values.pop("user"), values.pop("password"), self.schemes
                    )
            except forms.ValidationError as error:
                self.add_error("address", error)

    def run(self, **values: Any) -> Camera:
        return services.ask_for_trial(**values, camera=self.subject, purpose=self.purpose, actor=self.actor)


class Connect(Reach):
    slug, title, purpose, schemes = (
        "connect",
        _("Test and connect"),
        Purpose.CONNECT,
        ("rtsp", "rtsps", "http", "https"),
    )
    explanation = _(
        "An RTSP stream, or the address of an MJPEG stream or a snapshot. It is watched once a picture has come."
    )

    checks = checks_field()

    @classmethod
    def offered(cls, subject: Camera) -> bool:
        return True

    def prepare(self) -> None:
        self.initial = {"checks": self.subject.checks} if self.subject.checks else {}


class ChooseChecks(Live):
    slug, title = "checks", _("Choose the checks")

    checks = checks_field()

    @classmethod
    def offered(cls, subject: Camera) -> bool:
        return subject.live and not subject.has_places

    def prepare(self) -> None:
        self.initial = {"checks": self.subject.checks}

    def run(self, **values: Any) -> Camera:
        return services.choose_checks(**values, camera=self.subject, actor=self.actor)


class TakeView(Live):
    slug, title, quiet = "present-view", _("Accept the present view"), True
    explanation = _("For a camera that was turned. Check its zones afterwards; a dome has to be linked again.")

    @classmethod
    def offered(cls, subject: Camera) -> bool:
        return Outage.objects.filter(camera=subject, reason="moved", ended_at=None).exists()

    def run(self, **values: Any) -> Camera:
        return services.ask_for_trial(camera=self.subject, purpose=Purpose.VIEW, actor=self.actor)


class LinkDome(Reach):
    slug, title, purpose, schemes = "dome", _("Link a dome"), Purpose.DOME, ("http", "https")
    explanation = _(
        "An ONVIF dome beside this camera takes a close-up of each violation. It turns by itself for a minute or two, "
        "to learn where things are."
    )

    address = address_field("http://192.168.1.65")


class UnlinkDome(Live):
    slug, title = "no-dome", _("Unlink the dome")

    @classmethod
    def offered(cls, subject: Camera) -> bool:
        return bool(subject.dome)

    def run(self, **values: Any) -> Camera:
        return services.set_dome(camera=self.subject, sealed="", linkage=None, actor=self.actor)


class Disconnect(Live):
    slug, title, drastic = "disconnect", _("Stop watching"), True
    explanation = _("Its address and password are forgotten. Its zones and its record stay.")

    def run(self, **values: Any) -> Camera:
        return services.disconnect(camera=self.subject, actor=self.actor)


CHANGES: list[type[Command]] = [
    DrawZones,
    SetPicture,
    Connect,
    ChooseChecks,
    TakeView,
    LinkDome,
    UnlinkDome,
    Disconnect,
]
CAMERAS = Resource("camera", "cameras", Camera, Can.VIEW, [AddCamera], CHANGES)
OUTAGES = Resource("outage", "outages", Outage, Can.VIEW, related=("site", "camera"))
