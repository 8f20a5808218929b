from datetime import datetime
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import Event, EventType, optional_id
from compliance.ledger.projection import Projection, few_indexes, link, list_indexes
from compliance.places.checks import KINDS, Choices, Severity, check_choices
from compliance.sites.editable import Editable

RAISED = EventType("alert.raised", _("Alert raised"))
DELIVERED = EventType("alert.delivered", _("Alert delivered"))
ESCALATED = EventType("alert.escalated", _("Alert escalated"))
ACKNOWLEDGED = EventType("alert.acknowledged", _("Alert acknowledged"))
SHELVED = EventType("shelf.started", _("Check shelved"))
UNSHELVED = EventType("shelf.ended", _("Check taken off the shelf"))


class Topic(models.TextChoices):
    """Beside the kinds of violation."""

    WORK_STOPPED = "work_stopped", _("All work is stopped")
    PERMIT_SUSPENDED = "permit_suspended", _("Permit suspended: stop work")
    PERMIT_REVOKED = "permit_revoked", _("Permit revoked: stop work")
    PERMIT_EXPIRED = "permit_expired", _("Permit expired: stop work")
    PERMIT_IRREGULAR = "permit_irregular", _("Irregular paper permit")
    MONITOR_SILENT = "monitor_silent", _("Ground monitor silent")
    LOADING_UNFINISHED = "loading_unfinished", _("A tanker arrived while another was on record as connected")
    INSPECTION_FAILED = "inspection_failed", _("Inspection failed")
    INSPECTION_MISSED = "inspection_missed", _("Inspection missed")
    ACTION_OVERDUE = "action_overdue", _("Action overdue")
    BOOM_NEAR_LIMIT = "boom_near_limit", _("Boom near its limit")
    CAMERA_MOVED = "camera_moved", _("A camera has moved, so its checks are advisory again")
    VIEW_UNFAMILIAR = "view_unfamiliar", _("A camera does not show the view that passed")
    CAMERA_OFFLINE = "camera_offline", _("A camera is offline")
    CAMERA_FROZEN = "camera_frozen", _("A camera's picture is frozen")
    CAMERA_COVERED = "camera_covered", _("A camera is covered")
    CAMERA_DARK = "camera_dark", _("A camera's picture is too dark or too bright")
    CAMERA_TURNED = "camera_turned", _("A camera no longer points where it did")
    CAMERA_UNWATCHED = "camera_unwatched", _("Sitewarden was not watching a camera")
    OVERLOADED = "overloaded", _("Sitewarden cannot keep up with its cameras")
    TOOL_FAILED = "tool_failed", _("A tool is in quarantine")
    TOOL_WAITING = "tool_waiting", _("A tool check waits for a supervisor")
    TOOL_TEST_DUE = "tool_test_due", _("Tool tests fall due")
    TOOL_TEST_OVERDUE = "tool_test_overdue", _("Tool tests are overdue")
    TEST = "test", _("Test alert")


def topic_choices() -> Choices:
    return [*KINDS.items(), *Topic.choices]


class Channel(models.TextChoices):
    EMAIL = "email", _("Email")
    WEBHOOK = "webhook", _("Webhook")
    CHAT = "chat", _("Chat")


class Alert(Projection):
    STREAM = "alert"
    MENTIONS = ("place", "camera")

    site = link("sites.Site", indexed=False)
    place = link("places.Place", null=True)
    camera = link("sites.Camera", null=True)
    topic = models.TextField(choices=topic_choices)
    severity = models.TextField(choices=Severity)
    subject = models.TextField()  # a stream; empty for a finding in footage that is still being audited
    text = models.TextField()
    picture = models.TextField()  # its address; heads are blurred
    picture_sha256 = models.TextField()
    occurred_at = models.DateTimeField()
    raised_at = models.DateTimeField()
    escalated_at = models.DateTimeField(null=True)
    acknowledged_at = models.DateTimeField(null=True)
    acknowledger = link("accounts.Person", null=True, indexed=False)

    class Meta:
        indexes = (
            *list_indexes("occurred_at", "site"),
            *few_indexes("alert_open", models.Q(acknowledged_at=None, severity="severe"), "site"),
        )

    def apply(self, event: Event) -> None:
        body = event.body
        if event.type is RAISED:
            self.site_id, self.place_id, self.camera_id = (
                event.own_site,
                optional_id(body["place"]),
                optional_id(body["camera"]),
            )
            self.topic, self.severity, self.subject = body["topic"], body["severity"], body["subject"]
            self.text, self.occurred_at, self.raised_at = (
                event.details.get("text", ""),
                event.occurred_at,
                event.recorded_at,
            )
            picture = event.files[0] if event.files else {}
            self.picture, self.picture_sha256 = picture.get("url", ""), picture.get("sha256", "")
        elif event.type is ESCALATED:
            self.escalated_at = self.escalated_at or event.occurred_at
        elif event.type is ACKNOWLEDGED:
            self.acknowledged_at, self.acknowledger_id = event.occurred_at, event.actor

    def __str__(self) -> str:
        return " · ".join(str(part) for part in (self.get_topic_display(), self.place or self.camera) if part)

    def about(self, event: Event) -> list[object]:
        return [self, Channel(event.body["channel"]).label if "channel" in event.body else ""]

    def get_absolute_url(self) -> str:
        return reverse("alert", args=[self.id])

    @property
    def subject_url(self) -> str:
        kind, _slash, id = self.subject.partition("/")
        return reverse(kind, args=[id]) if id else ""


class Route(Editable):
    STREAM = "route"
    SAVED = EventType("route.saved", _("Alert route set up"))

    channel = models.TextField(choices=Channel)
    least_severity = models.TextField(choices=Severity, default=Severity.MAJOR.value)
    after_minutes = models.IntegerField(default=0)  # above 0, an escalation
    language = models.TextField(default="en")
    address_changes = models.IntegerField(default=0)  # puts a new address on the record without the address


class Address(models.Model):
    """Where a route leads. It is a credential, so it stays out of the ledger."""

    route = models.UUIDField(primary_key=True)
    target = models.TextField()
    signing_secret = models.TextField()


class Delivery(models.Model):
    """One alert to one route or one person. The row stays due until the receiver has taken it."""

    alert = link("alerts.Alert")
    route = link("alerts.Route", null=True)
    person = link("accounts.Person", null=True, indexed=False)
    lane = models.UUIDField()  # what fails together: a route, or all personal mail
    urgent = models.BooleanField()
    escalation = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True)  # null once sent, or no longer wanted
    message = models.UUIDField(null=True)  # fixed at the first attempt, so that a receiver can tell a repeat
    attempts = models.IntegerField(default=0)
    error = models.TextField(default="")
    refused = models.TextField(default="")  # addresses that the mail server will never take
    sent_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["lane", "due_at"], condition=models.Q(due_at__isnull=False), name="delivery_due"),
            models.Index(fields=["lane", "sent_at"]),
            models.Index(fields=["message"]),
        )


class Shelf(Projection):
    """One check on one camera, kept from alerting for a while. Its findings are still recorded."""

    STREAM = "shelf"
    MENTIONS = ("camera",)

    site = link("sites.Site")
    camera = link("sites.Camera")
    check_name = models.TextField(choices=check_choices)
    reason = models.TextField()
    shelver = link("accounts.Person", null=True)
    occurred_at = models.DateTimeField()
    until = models.DateTimeField()

    def apply(self, event: Event) -> None:
        if event.type is UNSHELVED:
            self.until = event.occurred_at
            return
        self.site_id, self.camera_id, self.check_name = event.own_site, UUID(event.body["camera"]), event.body["check"]
        self.reason, self.shelver_id = event.details.get("reason", ""), event.actor
        self.occurred_at, self.until = event.occurred_at, datetime.fromisoformat(event.body["until"])

    def __str__(self) -> str:
        return f"{self.camera} · {self.get_check_name_display()}"

    def about(self, event: Event) -> list[object]:
        return [self, event.details.get("reason")]

    @property
    def holds(self) -> bool:
        return timezone.now() < self.until

    def get_absolute_url(self) -> str:
        return reverse("shelf-list")
