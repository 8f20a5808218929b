from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from compliance.ledger.events import Event, EventType, optional_id
from compliance.ledger.projection import Projection, link, list_indexes
from compliance.sites.editable import Editable

INSPECTED = EventType("inspection.made", _("Inspection made"))


class Every(models.TextChoices):
    SHIFT = "shift", _("Every shift")
    DAY = "day", _("Every day")
    WEEK = "week", _("Every week")
    MONTH = "month", _("Every month")


class Checklist(Editable):
    STREAM = "checklist"
    SAVED = EventType("checklist.saved", _("Checklist edited"))
    TEXTS = ("name", "questions")

    questions = models.JSONField(default=list)
    pass_mark = models.IntegerField(default=100)
    every = models.TextField(choices=Every, default="")
    places = models.JSONField(default=list)  # where it falls due; with none, once for the site
    owner = link("accounts.Person", null=True)  # of the actions that failed items open
    fix_within_days = models.IntegerField(default=7)
    scheduled_since = models.DateTimeField(null=True, editable=False)

    def apply(self, event: Event) -> None:
        before = self.every, self.places, self.retired
        super().apply(event)
        if (self.every, self.places, self.retired) != before:
            self.scheduled_since = event.occurred_at

    @property
    def edition(self) -> int:
        return self.version + 1

    @property
    def summary(self) -> str:
        count = ngettext("%(count)d question", "%(count)d questions", len(self.questions)) % {
            "count": len(self.questions)
        }
        parts = [count, _("edition %(edition)d") % {"edition": self.edition}, self.get_every_display()]
        return " · ".join(str(part) for part in parts if part)


class Inspection(Projection):
    """It holds its own copy of the questions, as they were asked."""

    STREAM = "inspection"

    site = link("sites.Site", indexed=False)
    place = link("places.Place", null=True, indexed=False)
    checklist = link("checklists.Checklist", indexed=False)
    edition = models.IntegerField()
    name = models.TextField()
    permit = link("permits.Permit", null=True)
    session = link("bays.Session", null=True)
    inspector = link("accounts.Person", indexed=False)
    occurred_at = models.DateTimeField()
    items = models.JSONField()
    score = models.FloatField(null=True)
    pass_mark = models.IntegerField()
    passed = models.BooleanField()

    class Meta:
        indexes = (*list_indexes("occurred_at", "site", "place", "checklist"),)

    def apply(self, event: Event) -> None:
        body, texts = event.body, event.details
        self.site_id, self.checklist_id, self.inspector_id = event.own_site, UUID(body["checklist"]), event.signer
        self.place_id, self.permit_id, self.session_id = (
            optional_id(body[name]) for name in ("place", "permit", "session")
        )
        self.edition, self.name, self.occurred_at = body["edition"], texts.get("name", ""), event.occurred_at
        self.score, self.pass_mark, self.passed = body["score"], body["pass_mark"], body["passed"]
        photos = {file["role"]: file["url"] for file in event.files}
        self.items = [
            item
            | {part: texts.get(f"{part}-{item['key']}", "") for part in ("text", "unit", "note")}
            | {
                "answer": texts.get(f"answer-{item['key']}", item["answer"]),
                "photo": photos.get(f"photo-{item['key']}"),
            }
            for item in body["items"]
        ]

    def __str__(self) -> str:
        return self.name

    def about(self, event: Event) -> list[object]:
        return [self, _("Passed") if self.passed else _("Failed"), "" if self.score is None else f"{self.score:g}%"]

    def get_absolute_url(self) -> str:
        return reverse("inspection", args=[self.id])
