from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from compliance.jobs import Job
from compliance.ledger.events import Event, EventType, NewEvent, optional_moment, plain
from compliance.ledger.projection import Projection, few_indexes, link, list_indexes
from compliance.ledger.writer import writing
from compliance.tools import events
from compliance.tools.vocabulary import DAMAGE, PHOTO_FAULTS, REASONS, Verdict

SENT_LATE_AFTER = timedelta(minutes=2)
UNREAD: dict[str, Any] = {"picture": "", "picture_sha256": "", "marked": "", "fault": "", "damage": [], "judged": False}


class Precheck(Projection):
    """One attempt. It holds its own copy of the questions, as they were asked."""

    STREAM = "precheck"
    MENTIONS = ("tool__kind",)

    site = link("sites.Site", indexed=False)
    tool = link("tools.Tool", indexed=False)
    kind = link("tools.ToolKind", indexed=False)
    checker = link("accounts.Person", indexed=False)
    occurred_at = models.DateTimeField()
    received_at = models.DateTimeField()
    answers = models.JSONField()  # [{text, passed}]
    photos = models.JSONField()  # one for each view
    originals = models.JSONField()  # by view, from 1; never served
    fingerprints = models.JSONField(default=list)
    note = models.TextField()
    verdict = models.TextField(choices=Verdict)
    reasons = models.JSONField()
    valid_until = models.DateTimeField(null=True)
    caught = models.BooleanField()  # it took an unfit tool out of use
    decider = link("accounts.Person", null=True, indexed=False)
    decision = models.TextField(default="")

    class Meta:
        indexes = (
            *list_indexes("occurred_at", "site", "tool", "checker"),
            *(models.Index(fields=[name, "position"]) for name in ("kind", "verdict")),
            *few_indexes("check_waits", models.Q(verdict="wait"), "site", "tool"),
            *few_indexes("check_caught", models.Q(caught=True), "checker"),
        )

    def apply(self, event: Event) -> None:
        body = event.body
        if event.type is events.CHECKED:
            self._open(event)
        elif event.type is events.JUDGED:
            self._take_readings(event)
        else:
            self.decider_id, self.decision = event.actor, event.details.get("note", "")
        self.verdict, self.reasons, self.caught = body["verdict"], body["reasons"], body["caught"]
        self.valid_until = optional_moment(body["valid_until"])

    def _open(self, event: Event) -> None:
        body, texts = event.body, event.details
        self.site_id, self.tool_id, self.kind_id = event.own_site, UUID(body["tool"]), UUID(body["kind"])
        self.checker_id, self.note = event.signer, texts.get("note", "")
        self.occurred_at, self.received_at = event.occurred_at, event.recorded_at
        self.answers = [
            {"text": texts.get(f"question-{number}", ""), "passed": passed}
            for number, passed in enumerate(body["answers"], 1)
        ]
        self.originals = {file["role"].split("-")[1]: file["sha256"] for file in body["evidence"]}
        self.photos = [
            UNREAD
            | body["kept"].get(view, {} if view in self.originals else {"fault": "missing"})
            | {"view": texts.get(f"view-{view}", "")}
            for view in map(str, range(1, body["views"] + 1))
        ]

    def _take_readings(self, event: Event) -> None:
        files = {file["role"]: file for file in event.files}
        for view, reading in event.body["readings"].items():
            picture, marked = (files.get(f"{role}-{view}", {"url": "", "sha256": ""}) for role in ("photo", "marked"))
            self.photos[int(view) - 1] |= {name: reading[name] for name in ("fault", "damage", "judged")}
            self.photos[int(view) - 1] |= {
                "picture": picture["url"],
                "picture_sha256": picture["sha256"],
                "marked": marked["url"],
            }
            self.fingerprints += [reading["fingerprint"]] if reading["fingerprint"] else []

    def __str__(self) -> str:
        return self.tool.title

    def about(self, event: Event) -> list[object]:
        reasons = (REASONS[code] for code in event.body["reasons"])
        return [self, Verdict(event.body["verdict"]).label, *reasons, event.details.get("note")]

    def get_absolute_url(self) -> str:
        return reverse("precheck", args=[self.id])

    def event(self, kind: EventType, body: Any, details: Any = None, **options: Any) -> NewEvent:
        return NewEvent(kind, self.id, plain(body), details, self.site_id, [self.tool_id], **options)

    @property
    def holds(self) -> bool:
        return bool(self.valid_until and timezone.now() < self.valid_until)

    @property
    def sent_late(self) -> bool:
        return self.received_at - self.occurred_at > SENT_LATE_AFTER

    @property
    def suspect(self) -> bool:
        return any(photo["damage"] for photo in self.photos)

    @property
    def why(self) -> list[str]:
        failed = [
            f"✗ {text and gettext(text)}" for text in (one["text"] for one in self.answers if one["passed"] is False)
        ]
        return [*(str(REASONS[code]) for code in self.reasons), *failed, *filter(None, [self.note, self.decision])]

    @property
    def shown_photos(self) -> list[dict[str, Any]]:
        return [
            photo
            | {
                "number": number,
                "view": photo["view"] and gettext(photo["view"]),
                "remark": " ".join(map(str, _remarks(photo))),
            }
            | {"retake": bool(photo["fault"] or photo["damage"])}
            for number, photo in enumerate(self.photos, 1)
        ]


def _remarks(photo: dict[str, Any]) -> list[object]:
    damage = ", ".join(dict.fromkeys(str(DAMAGE[found["label"]]) for found in photo["damage"]))
    return [remark for remark in (damage, PHOTO_FAULTS.get(photo["fault"])) if remark]


class SeenPhoto(models.Model):
    """Which check a file first came with."""

    sha256 = models.TextField(primary_key=True)
    precheck = models.UUIDField()


class Judging(Job):
    """A pre-check's photos. It has that check's id."""

    TASK, QUEUE = "workers.judge_tool", "tools"

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"]),)

    def fail(self, cause: str) -> None:
        """Nobody is left waiting for an answer that will not come."""
        from compliance.tools.checking import record_readings

        with writing():
            super().fail(cause)
            if Judging.objects.filter(id=self.id, state="failed").exists():
                record_readings(Precheck.objects.get(id=self.id), None)
