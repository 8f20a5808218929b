from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, link
from compliance.sites import events
from compliance.sites.periods import day_of


class Named(Projection):
    name = models.TextField()  # empty once erased

    class Meta:
        abstract = True
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name or str(self.id)[:8]


class Site(Named):
    STREAM = "site"

    time_zone = models.TextField()
    is_default = models.BooleanField(default=False)

    def apply(self, event: Event) -> None:
        self.name, self.time_zone = event.details.get("name", ""), event.body["time_zone"]
        if event.type is events.SITE_CREATED:
            self.is_default = event.body["default"]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return day_of(timezone.now(), self.zone)


class Camera(Named):
    """A named source of footage. A live one's address is a credential, and so is kept apart."""

    STREAM = "camera"

    site = link("sites.Site")
    zones = models.JSONField(default=list)  # [{kind, place, points}], in fractions of the picture
    picture = models.TextField(default="")  # the address of the one that zones are drawn on
    live = models.BooleanField(default=False)
    checks = models.JSONField(default=list)  # of the built-in rule, while it is watched live
    dome = models.JSONField(null=True)  # how its picture maps to a dome's pan and tilt

    def apply(self, event: Event) -> None:
        match event.type:
            case events.CAMERA_ADDED:
                self.site_id, self.name = event.own_site, event.details.get("name", "")
            case events.ZONES_DRAWN:
                self.zones = event.body["zones"]
            case events.CAMERA_PICTURE_SET:
                self.picture = event.files[0]["url"]
            case events.WATCH_SET:
                self.live, self.checks = event.body["live"], event.body["checks"]
            case events.DOME_SET:
                self.dome = event.body["linkage"]

    @property
    def has_places(self) -> bool:
        """Then their rules and permits decide what is checked."""
        return any(zone["kind"] == "place" for zone in self.zones)

    def title_of(self, event: Event) -> object:
        return _("Live watching stopped") if event.body.get("live") is False else event.type.label

    def get_absolute_url(self) -> str:
        return reverse("camera-zones", args=[self.id])
