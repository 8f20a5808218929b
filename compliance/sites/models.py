from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import models

from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, link
from compliance.sites.events import SITE_CREATED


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
        if event.type is SITE_CREATED:
            self.is_default = event.body["default"]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Camera(Named):
    """A named source of footage."""

    STREAM = "camera"

    site = link("sites.Site")

    def apply(self, event: Event) -> None:
        self.site_id, self.name = UUID(event.header["site"]), event.details.get("name", "")
