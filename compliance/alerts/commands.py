from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.alerts import services
from compliance.alerts.channels import checked_address
from compliance.alerts.models import Alert, Channel, Route, Shelf
from compliance.commands import fields
from compliance.commands.base import Command, Edit
from compliance.commands.resource import Resource
from compliance.places.checks import Severity, check_choices
from compliance.sites.models import Camera


class Acknowledge(Command):
    slug, title, power = "acknowledge", _("Acknowledge"), Can.WORK

    @classmethod
    def offered(cls, subject: Alert) -> bool:
        return not subject.acknowledged_at

    def run(self, **values: Any) -> Alert:
        return services.acknowledge(alert=self.subject, actor=self.actor)


def address_field(help_text: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off"})
    return forms.CharField(label=_("Address"), required=False, max_length=2000, widget=widget, help_text=help_text)


class EditRecipient(Edit):
    """An address may hold a secret and is not shown again, so an empty one keeps it, unless the channel changes."""

    channel_field: str
    checked: Callable[[str, str], str]

    def prepare(self) -> None:
        super().prepare()
        self.initial["language"] = self.subject.language if self.subject else get_language()

    def clean_address(self) -> str:
        address, channel = self.cleaned_data["address"], self.cleaned_data.get(self.channel_field)
        if not channel or (not address and self.subject and channel == getattr(self.subject, self.channel_field)):
            return ""
        with fields.as_invalid():
            return self.checked(channel, address)


class EditRoute(EditRecipient):
    channel_field, checked = "channel", staticmethod(checked_address)
    model, title, power = Route, _("Alert route"), Can.ADMINISTER
    explanation = _(
        "Where a site's alerts go. A route with a wait is an escalation: it gets what nobody has acknowledged."
    )

    name = fields.Name(_("Name"))
    channel = forms.ChoiceField(label=_("Channel"), choices=Channel.choices)
    address = address_field(
        _(
            "Email addresses with commas between, a webhook's URL, or an Apprise URL such as slack://…. It is not "
            "shown again; left empty, it stays as it is."
        ),
    )
    least_severity = forms.ChoiceField(label=_("From this severity up"), choices=Severity.choices)
    after_minutes = fields.Whole(_("Minutes to wait for an acknowledgement"), 0, 10080)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)

    def run(self, **values: Any) -> Route:
        return services.save_route(**values, route=self.edited, actor=self.actor)


class SendTest(Command):
    slug, title, power = "test", _("Send a test"), Can.ADMINISTER

    def run(self, **values: Any) -> Alert:
        return services.send_test(route=self.subject, actor=self.actor)


class Shelve(Command):
    slug, title, power = "new", _("Shelve a check"), Can.SUPERVISE
    explanation = _(
        "Until it ends, this check on this camera raises no alert and flags no permit. Its findings are still recorded."
    )

    camera = fields.Pick(_("Camera"), lambda site: Camera.objects.filter(site=site))
    check_name = forms.ChoiceField(label=_("Check"), choices=check_choices)
    reason = fields.Text(_("Reason"))
    until = fields.Moment(_("Until"), ahead=timedelta(days=366), initial=lambda: timezone.now() + timedelta(hours=4))

    def run(self, **values: Any) -> Shelf:
        return services.shelve(**values, actor=self.actor)


class Unshelve(Command):
    slug, title, power = "end", _("Take it off the shelf"), Can.SUPERVISE

    def run(self, **values: Any) -> Shelf:
        return services.unshelve(shelf=self.subject, actor=self.actor)


ALERTS = Resource(
    "alert", "alerts", Alert, Can.SEE_WORK, [], [Acknowledge], ("site", "place", "camera", "acknowledger")
)
ROUTES = Resource("route", "routes", Route, Can.ADMINISTER, [EditRoute], [EditRoute, SendTest])
SHELVES = Resource("shelf", "shelves", Shelf, Can.VIEW, [Shelve], [Unshelve], ("site", "camera", "shelver"))
