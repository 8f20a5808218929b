import unicodedata
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.ledger.events import Event, EventType, NewEvent, plain
from compliance.ledger.projection import link
from compliance.sites.editable import Editable
from compliance.sites.periods import whole_days
from compliance.tools import events
from compliance.tools.vocabulary import BARS, REASONS, Standing


def tag_key(tag: str) -> str:
    """However it is spaced or cased."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", tag).casefold() if letter.isalnum())


def optional_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


class Tool(Editable):
    """Its name is its tag, which no other tool at its site ever gets."""

    STREAM, SAVED = "tool", events.SAVED
    TEXTS = ("name", "serial", "voltage_class")
    MENTIONS = ("kind",)

    kind = link("tools.ToolKind", indexed=False)
    serial = models.TextField(default="")
    voltage_class = models.TextField(default="")
    holder = link("accounts.Person", null=True)
    key = models.TextField(editable=False)
    state = models.TextField(choices=Standing, default=Standing.IN_SERVICE.value, editable=False)
    causes = models.JSONField(default=list, editable=False)  # of its quarantine
    note = models.TextField(default="", editable=False)
    tested_on = models.DateField(null=True, editable=False)
    test_failed = models.BooleanField(default=False, editable=False)
    due = models.DateField(null=True, editable=False)  # the last day that its test holds
    certificate = models.TextField(default="", editable=False)
    reminders = models.IntegerField(default=0, editable=False)  # 1 once it is due soon, 2 once overdue
    cleared_at = models.DateTimeField(null=True, editable=False)  # no check from before then counts

    class Meta:
        indexes = (
            models.Index(fields=["key"]),
            models.Index(fields=["position"]),
            *(models.Index(fields=[name, "position"]) for name in ("site", "kind", "state")),
            models.Index(fields=["kind", "reminders", "due"]),
            models.Index(fields=["due"]),
        )

    def apply(self, event: Event) -> None:
        body = event.body
        match event.type:
            case events.TESTED:
                if not self.due or self.due <= event.occurred_at.date():  # it may have been out of date until now
                    self.cleared_at = event.occurred_at
                self.tested_on, self.due = optional_day(body["tested_on"]), optional_day(body["due"])
                self.test_failed, self.reminders = not body["passed"], 0
                self.certificate = event.details.get("certificate", "")
            case events.QUARANTINED:
                self.state, self.causes = Standing.QUARANTINED.value, body["causes"]
                self.note = event.details.get("note", "")
            case events.RELEASED:
                self.state, self.causes, self.note = Standing.IN_SERVICE.value, [], ""
                self.cleared_at = event.occurred_at
            case events.SCRAPPED:
                self.state, self.causes, self.retired = Standing.SCRAPPED.value, [], True
                self.note = event.details.get("note", "")
            case events.REMINDED:
                self.reminders = body["reminders"]
            case _:
                if event.header["version"] and str(self.kind_id) != body["kind"]:
                    self.cleared_at, self.due = event.occurred_at, None  # its test was for another kind
                super().apply(event)
                self.key = tag_key(self.name)

    def namesakes(self, name: str) -> bool:
        return Tool.objects.filter(site=self.site_id, key=tag_key(name)).exclude(id=self.id).exists()

    def get_absolute_url(self) -> str:
        return reverse("tool", args=[self.id])

    def about(self, event: Event) -> list[object]:
        body, said = event.body, [event.details.get(name) for name in ("certificate", "note")]
        due = _("due %(day)s") % {"day": body["due"]} if body.get("due") else ""
        result = ("", _("Passed"), _("Failed"))[("passed" in body) + (body.get("passed") is False)]
        return [
            self.title,
            result,
            body.get("tested_on"),
            due,
            *(REASONS[one] for one in body.get("causes", ())),
            *said,
        ]

    def event(self, kind: EventType, body: Mapping[str, Any], details: Mapping[str, str], **options: Any) -> NewEvent:
        texts = {name: text for name, text in details.items() if text}
        return NewEvent(kind, self.id, plain(body), texts, self.site_id, [self.id], **options)

    @property
    def title(self) -> str:
        return f"{self.kind} {self}"

    @property
    def rating(self) -> str:
        return (
            _("Class %(class)s") % {"class": self.voltage_class}
            if self.voltage_class.isdecimal()
            else self.voltage_class
        )

    @property
    def lapses_at(self) -> datetime | None:
        return whole_days(self.due, self.due, self.site.zone)[1] if self.due else None

    def bars_at(self, moment: datetime) -> list[str]:
        """What rules it out, whatever a check shows."""
        held = {
            "scrapped": self.state == Standing.SCRAPPED,
            "quarantined": self.state == Standing.QUARANTINED,
            "test_failed": self.test_failed,
            "untested": not self.due and not self.test_failed and self.kind.test_months,
            "overdue": (lapses_at := self.lapses_at) and lapses_at <= moment,
        }
        return [code for code, holds in held.items() if holds]

    @property
    def bars(self) -> list[str]:
        return self.bars_at(timezone.now())

    @property
    def why_not(self) -> list[object]:
        return [
            *(
                REASONS[code]
                for code in dict.fromkeys([*self.bars, *self.causes])
                if code in self.bars or code not in BARS
            ),
            *filter(None, [self.note]),
        ]

    @property
    def due_soon(self) -> bool:
        return bool(self.due and 0 <= (self.due - self.site.today).days <= self.kind.remind_days)
