from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.jobs import Job
from compliance.ledger.events import Event, EventType
from compliance.ledger.projection import Projection, few_indexes, link
from compliance.violations.models import BLIND_REASONS

BEGAN = EventType("outage.began", _("A camera went blind"))
ENDED = EventType("outage.ended", _("A camera's blind period ended"))
LEASE = timedelta(seconds=6)


class Outage(Projection):
    """A live camera's blind period."""

    STREAM = "outage"
    MENTIONS = ("camera",)

    site = link("sites.Site")
    camera = link("sites.Camera", indexed=False)
    reason = models.TextField()
    occurred_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["camera", "position"]),
            *few_indexes("outage_open", models.Q(ended_at=None), "camera"),
        )

    def apply(self, event: Event) -> None:
        if event.type is ENDED:
            self.ended_at = event.occurred_at
        else:
            self.site_id, self.camera_id = event.own_site, UUID(event.body["camera"])
            self.reason, self.occurred_at = event.body["reason"], event.occurred_at

    @property
    def label(self) -> Any:
        return BLIND_REASONS.get(self.reason, self.reason)

    @property
    def seconds(self) -> float:
        return ((self.ended_at or timezone.now()) - self.occurred_at).total_seconds()

    def __str__(self) -> str:
        return f"{self.camera} · {self.label}"

    def get_absolute_url(self) -> str:
        return reverse("camera", args=[self.camera_id])


class Post(models.Model):
    """The watching of one camera. It holds credentials and changes every second, so it stays out of the ledger."""

    camera = models.OneToOneField(
        "sites.Camera", models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    address = models.TextField()  # sealed
    dome_address = models.TextField(default="")  # sealed
    holder = models.UUIDField(null=True)
    leased_until = models.DateTimeField(null=True)
    seen_at = models.DateTimeField()  # up to when it was watched, or known to be blind
    audited_until = models.DateTimeField()
    take = models.UUIDField(null=True)  # names the stretch being watched since then
    going_on = models.JSONField(default=list)  # violations, with what their subjects look like
    health = models.JSONField(default=dict)
    picture = models.BinaryField(null=True)
    picture_at = models.DateTimeField(null=True)
    viewed_at = models.DateTimeField(null=True)

    @property
    def is_held(self) -> bool:
        return bool(self.holder and self.leased_until and self.leased_until > timezone.now())


class Pulse(models.Model):
    """When a camera worker, or the server, last showed that it runs."""

    SERVER = UUID(int=0)

    id = models.UUIDField(primary_key=True)
    at = models.DateTimeField()


class Purpose(models.TextChoices):
    CONNECT = "connect", _("Connection test")
    VIEW = "view", _("Taking the present view")
    DOME = "dome", _("Dome calibration")


class Trial(Job):
    """Reaches a camera from a worker, whose network may not be the server's."""

    TASK, QUEUE = "try_camera", "cameras"

    camera = link("sites.Camera")
    purpose = models.TextField(choices=Purpose)
    address = models.TextField(default="")  # sealed, and cleared once it has been tried
    checks = models.JSONField(default=list)
    actor = models.UUIDField(null=True)

    def _update_held(self, **values: Any) -> bool:
        return super()._update_held(**values, **({"address": ""} if values.get("state") in ("done", "failed") else {}))
