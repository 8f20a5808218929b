from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.jobs import Job
from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, link
from compliance.sites.editable import Editable
from compliance.tools import events


class ToolKind(Editable):
    STREAM, SAVED = "toolkind", events.KIND_SAVED
    TEXTS = ("name", "views", "questions")

    views = models.JSONField(default=list)  # a photo is taken of each
    questions = models.JSONField(default=list)  # each has to be answered yes
    test_months = models.IntegerField(default=0)
    remind_days = models.IntegerField(default=30)
    fresh_hours = models.IntegerField(default=12)
    wire_rope = models.BooleanField(default=False)
    references = models.JSONField(null=True, editable=False)  # what its good photos came to
    candidate = models.JSONField(null=True, editable=False)  # the detector trained last
    detector = models.JSONField(null=True, editable=False)  # the one in force

    def apply(self, event: Event) -> None:
        match event.type:
            case events.CALIBRATED:
                self.references = _with_archive(event)
            case events.TRAINED:
                self.candidate = _with_archive(event)
            case events.DETECTOR_CHOSEN:
                self.detector = self.candidate if event.body["model_sha256"] else None
            case _:
                super().apply(event)

    def get_absolute_url(self) -> str:
        return reverse("toolkind", args=[self.id])

    @property
    def edition(self) -> int:
        return self.version + 1

    @property
    def detects(self) -> bool:
        """A detector alone cannot tell that the tool is in the photo at all, unless that is a wire rope."""
        return self.wire_rope or bool(self.detector and self.references)

    @property
    def summary(self) -> str:
        tested = _("tested every %(months)d months") % {"months": self.test_months} if self.test_months else ""
        ways = [self.detects and _("damage detector"), self.references and _("compared with good photos")]
        return " · ".join(filter(None, [tested, *(ways if any(ways) else [_("photos stored, not judged")])]))


def _with_archive(event: Event) -> dict[str, Any] | None:
    facts = {name: value for name, value in event.body.items() if name != "evidence"}
    return facts | {"sha256": event.files[0]["sha256"], "at": event.header["occurred_at"]} if event.files else None


class Example(Projection):
    """A photo that a kind learns from: of a good tool, or of a damaged one with its damage boxed."""

    STREAM = "example"
    MENTIONS = ("kind",)

    site = link("sites.Site")
    kind = link("tools.ToolKind")
    picture = models.TextField()
    picture_sha256 = models.TextField()
    damaged = models.BooleanField()
    shapes = models.JSONField(default=list)
    withdrawn = models.BooleanField(default=False)

    def apply(self, event: Event) -> None:
        if event.type is events.EXAMPLE_ADDED:
            self.site_id, self.kind_id, self.damaged = event.own_site, UUID(event.body["kind"]), event.body["damaged"]
            self.picture, self.picture_sha256 = event.files[0]["url"], event.files[0]["sha256"]
        self.shapes = event.body.get("shapes", self.shapes)
        self.withdrawn |= event.type is events.EXAMPLE_WITHDRAWN

    def __str__(self) -> str:
        return str(self.kind)

    def get_absolute_url(self) -> str:
        return reverse("toolkind", args=[self.kind_id])


class Lesson(Job):
    """Learns a kind's good photos or, given minutes, trains its detector. It never holds up a pre-check."""

    TASK, QUEUE = "workers.learn_tool", "teaching"

    kind = link("tools.ToolKind")
    minutes = models.FloatField(null=True)
    actor = models.UUIDField(null=True)

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"]),)
