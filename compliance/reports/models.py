from datetime import date
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.jobs import Job, State
from compliance.ledger.events import Event, EventType, optional_id
from compliance.ledger.projection import Projection, link
from compliance.reports.subjects import subject_of
from compliance.sites.editable import Editable
from verifier.scope import Scope

REQUESTED = EventType("export.requested", _("Export asked for"))
ORIGINALS_REQUESTED = EventType("export.originals_requested", _("Export without blurring asked for"))
MADE = EventType("export.made", _("Export made"))


class Format(models.TextChoices):
    ZIP = "zip", _("Bundle with proof (ZIP)")
    PDF = "pdf", "PDF"
    XLSX = "xlsx", "XLSX"
    CSV = "csv", "CSV"


class Every(models.TextChoices):
    DAY = "day", _("Every day")
    WEEK = "week", _("Every week")
    MONTH = "month", _("Every month")


class Export(Projection):
    STREAM = "export"

    site = link("sites.Site")
    requester = link("accounts.Person", null=True)
    schedule = link("reports.Schedule", null=True)
    scope = models.JSONField()
    format = models.TextField(choices=Format)
    language = models.TextField()
    originals = models.BooleanField()
    occurred_at = models.DateTimeField()
    made_at = models.DateTimeField(null=True)
    figures = models.JSONField(default=dict)
    withheld = models.JSONField(default=dict)
    files = models.JSONField(default=dict)  # the hash of each report

    class Meta:
        indexes = (models.Index(fields=["position"]),)

    def apply(self, event: Event) -> None:
        body = event.body
        if event.type is MADE:
            self.made_at, self.figures, self.withheld, self.files = (
                event.occurred_at,
                body["figures"],
                body["withheld"],
                body["files"],
            )
            return
        self.site_id, self.requester_id, self.schedule_id = event.own_site, event.actor, optional_id(body["schedule"])
        self.scope, self.format, self.language = body["scope"], body["format"], body["language"]
        self.originals, self.occurred_at = event.type is ORIGINALS_REQUESTED, event.occurred_at

    def __str__(self) -> str:
        days = f"{self.scope['first_day']} – {self.scope['last_day']}"
        return " · ".join(str(part) for part in (subject_of(Scope(**self.scope)), days, self.format.upper()) if part)

    def get_absolute_url(self) -> str:
        return reverse("export", args=[self.id])

    @property
    def days(self) -> tuple[date, date]:
        return Scope(**self.scope).days

    @property
    def file_name(self) -> str:
        return f"sitewarden-{self.scope['first_day']}-to-{self.scope['last_day']}-{self.id.hex[:6]}.{self.format}"

    @property
    def job(self) -> Any:
        return Exporting.objects.filter(id=self.id).first()


class Exporting(Job):
    """It has its export's id, and keeps the file for a week."""

    TASK, QUEUE = "workers.export", "reports"

    sha256 = models.TextField(default="")  # empty once the file is gone
    size = models.BigIntegerField(default=0)
    kept_until = models.DateTimeField(null=True)
    mail_at = models.DateTimeField(null=True)
    mail_error = models.TextField(default="")

    class Meta:
        indexes = (
            models.Index(fields=["state", "due_at"]),
            models.Index(fields=["kept_until"]),
            models.Index(fields=["mail_at"]),
        )

    def fail(self, cause: str) -> None:
        """Those who wait for a scheduled report are told."""
        super().fail(cause)
        Exporting.objects.filter(id=self.id, state=State.FAILED).update(mail_at=timezone.now())


class Schedule(Editable):
    STREAM = "schedule"
    SAVED = EventType("schedule.saved", _("Scheduled report set up"))
    TEXTS = ("name", "recipients")

    every = models.TextField(choices=Every, default=Every.MONTH.value)
    format = models.TextField(choices=Format, default=Format.PDF.value)
    language = models.TextField(default="en")
    recipients = models.TextField(default="")
    since = models.DateTimeField(null=True, editable=False)

    def apply(self, event: Event) -> None:
        before = self.every, self.retired
        super().apply(event)
        if not self.since or (self.every, self.retired) != before:
            self.since = event.occurred_at

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, [str(self.get_every_display()), self.format.upper(), self.recipients]))
