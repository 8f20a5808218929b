from datetime import date, datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import Event, EventType, optional_id
from compliance.ledger.projection import Projection, link
from compliance.sites.editable import Editable
from compliance.sites.periods import day_of

SENT = EventType("witness.sent", _("Checkpoint sent outside"))
DECLARED = EventType("incident.declared", _("Incident or hold declared"))
RELEASED = EventType("incident.released", _("Hold released"))


class Way(models.TextChoices):
    EMAIL = "email", _("Email")
    WEBHOOK = "webhook", _("Webhook")
    BUCKET = "bucket", _("Locked bucket")
    TIMESTAMP = "timestamp", _("Timestamp authority (RFC 3161)")


class Witness(Editable):
    """Someone outside who is sent checkpoints. A checkpoint is of the whole ledger, whichever site sends it."""

    STREAM = "witness"
    SAVED = EventType("witness.saved", _("Outside recipient set up"))

    way = models.TextField(choices=Way, default=Way.EMAIL.value)
    every_hours = models.IntegerField(default=24)
    language = models.TextField(default="en")
    address_changes = models.IntegerField(default=0)
    sent_at = models.DateTimeField(null=True, editable=False)
    sent_size = models.BigIntegerField(null=True, editable=False)

    def apply(self, event: Event) -> None:
        if event.type is SENT:
            self.sent_at, self.sent_size = event.occurred_at, event.body["size"]
        else:
            super().apply(event)

    @property
    def is_current(self) -> bool:
        grace = timedelta(hours=self.every_hours + 1)
        return bool(not self.retired and self.sent_at and timezone.now() < self.sent_at + grace)


class Sending(models.Model):
    """When a witness is next tried, and why the last try failed."""

    id = models.UUIDField(primary_key=True)
    due_at = models.DateTimeField()
    error = models.TextField(default="")


class Incident(Projection):
    """A place and a time, or with no place a legal hold on the whole site."""

    STREAM = "incident"

    site = link("sites.Site")
    place = link("places.Place", null=True)
    number = models.IntegerField()
    description = models.TextField()
    start = models.DateTimeField()
    end = models.DateTimeField()
    declarer = link("accounts.Person", null=True, indexed=False)
    released_at = models.DateTimeField(null=True)

    def apply(self, event: Event) -> None:
        if event.type is RELEASED:
            self.released_at = event.occurred_at
            return
        self.site_id, self.place_id, self.declarer_id = event.own_site, optional_id(event.body["place"]), event.actor
        self.number, self.description = event.body["number"], event.details.get("description", "")
        self.start, self.end = (datetime.fromisoformat(event.body[name]) for name in ("start", "end"))

    def __str__(self) -> str:
        return str(
            (_("Incident #%(number)d") if self.place_id else _("Legal hold #%(number)d")) % {"number": self.number}
        )

    def about(self, event: Event) -> list[object]:
        return [self, event.details.get("description"), event.details.get("reason")]

    @property
    def days(self) -> tuple[date, date]:
        return day_of(self.start, self.site.zone), day_of(self.end - timedelta(microseconds=1), self.site.zone)

    def get_absolute_url(self) -> str:
        return reverse("incident", args=[self.id])


class Retention(Editable):
    """A site has one, or none and keeps everything."""

    STREAM = "retention"
    SAVED = EventType("retention.saved", _("Retention time set"))

    keep_days = models.IntegerField(null=True)

    def __str__(self) -> str:
        days = {"days": self.keep_days}
        return str(
            _("Pictures are kept for %(days)d days") % days if self.keep_days else _("Pictures are kept for good")
        )

    def about(self, event: Event) -> list[object]:
        return [Retention.fold([event])]

    def get_absolute_url(self) -> str:
        return reverse("privacy")


class Copy(models.Model):
    """A picture's blurred copy, made once. It goes when its original does."""

    original = models.TextField(primary_key=True)
    sha256 = models.TextField(db_index=True)
    media_type = models.TextField()
