from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.display import bounds
from compliance.ledger.events import Event, optional_id
from compliance.ledger.projection import Projection, link
from compliance.places import boom
from compliance.places.checks import COMMISSIONED, Severity, check_choices, kind_choices
from compliance.violations import events
from verifier.figures import PARTLY_SEEN

BLIND_REASONS = {
    "dark": _("too dark"),
    "glare": _("glare"),
    "covered": _("lens covered or no picture"),
    "frozen": _("picture frozen"),
    "undecodable": _("damaged in the file"),
    "missing": _("nothing recorded"),
    "offline": _("the camera is offline"),
    "unwatched": _("Sitewarden was not watching"),
    "overloaded": _("Sitewarden could not keep up"),
    "unclear": _("someone too small or hidden to judge"),
    "too_short": _("too short to judge"),
    "time_unknown": _("its rules depend on the time, which is unknown"),
    "advisory": _("advisory only: the check is not proven on this camera and view"),
    "moved": _("the camera has moved"),
    "unfamiliar": _("the view is not the one that passed"),
    "hidden": _("the tanker is out of sight"),
    "in_the_way": _("someone is in the way"),
    "wire_unclear": _("the wire cannot be followed"),
    "too_small": _("the truck is too small to judge"),
    "oblique": _("the boom is not side-on enough to measure"),
    "one_arm": _("only one arm was found"),
    "no_limits": _("no boom limits are set"),
}


class Verdict(models.TextChoices):
    VIOLATION = "violation", _("Violation")
    CANNOT_SEE = "cannot_see", _("Cannot see")
    OK = "ok", _("OK")
    EMPTY = "empty", _("Nobody to judge")


class Origin(models.TextChoices):
    FOOTAGE = "footage", _("Footage")
    STEPS = "steps", _("Loading steps")
    REPORT = "report", _("Reported by a person")
    TOOLS = "tools", _("Tool register")


class Status(models.TextChoices):
    UNCONFIRMED = "unconfirmed", _("Unconfirmed")
    CONFIRMED = "confirmed", _("Confirmed")
    DISMISSED = "dismissed", _("Dismissed")


class Reason(models.TextChoices):
    WORN = "worn", _("It is being worn")
    NOT_A_PERSON = "not_a_person", _("Not a person")
    NOT_REQUIRED = "not_required", _("Not required there")
    DUPLICATE = "duplicate", _("Already recorded")
    OTHER = "other", _("Something else")
    MISREAD = "misread", _("The picture was misread")


def reasons_for(violation: "Violation") -> list[tuple[str, Any]]:
    about_people, about_machines = {Reason.WORN, Reason.NOT_A_PERSON}, {Reason.MISREAD}
    fitting = (
        about_machines if violation.check_name in COMMISSIONED else about_people if violation.check_name else set()
    )
    if violation.check_name in ("fall", "smoking"):
        fitting = {Reason.NOT_A_PERSON, Reason.MISREAD}
    return [(value, label) for value, label in Reason.choices if value not in (about_people | about_machines) - fitting]


class FromFootage(Projection):
    """What audits and violations both say about where they came from."""

    MENTIONS = ("camera",)

    site = link("sites.Site")
    camera = link("sites.Camera", null=True)
    check_name = models.TextField(choices=check_choices)
    source = models.TextField()
    source_sha256 = models.TextField(db_index=True)
    model_sha256 = models.TextField()
    rule_version = models.IntegerField(null=True)
    occurred_at = models.DateTimeField()
    time_known = models.BooleanField()
    is_picture = models.BooleanField()
    live = models.BooleanField(default=False)  # then there is no file, and its hash is a random name for the stretch
    superseded = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def _take_origin(self, event: Event) -> None:
        body = event.body
        self.site_id, self.camera_id = event.own_site, optional_id(body["camera"])
        self.source, self.source_sha256 = event.details.get("source", ""), body["source_sha256"]
        self.check_name, self.rule_version, self.model_sha256 = (
            body["check"],
            body["rule_version"],
            body["model_sha256"],
        )
        self.occurred_at, self.time_known, self.is_picture = event.occurred_at, body["time_known"], body["picture"]
        self.live = body["live"]

    @property
    def source_label(self) -> object:
        return _("Live camera") if self.live else self.source


class Audit(FromFootage):
    """One check over one file: what was watched, and what could not be seen."""

    STREAM = "audit"

    identity = models.TextField()
    verdict = models.TextField(choices=Verdict)
    duration_s = models.FloatField()
    blind_s = models.FloatField()
    blind = models.JSONField()
    violation_count = models.IntegerField()
    evidence_complete = models.BooleanField()
    required = models.JSONField(null=True)  # the rules and permits it was judged by; null for the built-in rule alone
    warnings = models.JSONField(default=list)  # when a boom was near a limit
    joined = models.JSONField(default=list)  # its findings that were already on record from elsewhere
    thinned_s = models.FloatField(default=0)  # in which an overloaded worker looked at keyframes only

    class Meta:
        indexes = (models.Index(fields=["position"]), models.Index(fields=["site", "position"]))

    def apply(self, event: Event) -> None:
        if event.type is events.AUDIT_SUPERSEDED:
            self.superseded = True
            return
        self._take_origin(event)
        body = event.body
        self.identity, self.verdict, self.duration_s = body["identity"], body["verdict"], body["duration_s"]
        self.blind, self.thinned_s = body["blind"], body["thinned_s"]
        self.blind_s = round(sum(period["end_s"] - period["start_s"] for period in self.unwatched), 2)
        self.violation_count, self.evidence_complete = body["violations"], body["evidence_complete"]
        self.required, self.warnings, self.joined = body["required"], body["warnings"], body["joined"]

    def about(self, event: Event) -> list[object]:
        return [self.camera if self.live else self.source, self.get_check_name_display(), self.get_verdict_display()]

    @property
    def unwatched(self) -> list[dict[str, Any]]:
        return [period for period in self.blind if period["reason"] not in PARTLY_SEEN]

    @property
    def watched_s(self) -> float:
        return max(0.0, self.duration_s - self.blind_s)

    @property
    def blind_periods(self) -> list[dict[str, Any]]:
        return [
            period
            | {"label": BLIND_REASONS.get(period["reason"], period["reason"])}
            | {
                "start": self.occurred_at + timedelta(seconds=period["start_s"]),
                "seconds": period["end_s"] - period["start_s"],
            }
            for period in self.blind
        ]


class Violation(FromFootage):
    STREAM = "violation"

    origin = models.TextField(choices=Origin, default=Origin.FOOTAGE.value)
    audit = link("violations.Audit", null=True)
    kind = models.TextField(choices=kind_choices)
    severity = models.TextField(choices=Severity, default=Severity.MAJOR.value)
    place = link("places.Place", null=True)
    rule = link("places.Rule", null=True, indexed=False)
    permits = models.JSONField(default=list)  # live at its place
    session = link("bays.Session", null=True)
    trial = models.BooleanField(default=False)
    advisory = models.BooleanField(default=False)  # on trial because its check has not passed on its camera
    measured = models.JSONField(null=True)  # a boom's angles at their worst, and their limits
    zoomed = models.TextField(choices=Verdict, default="")  # what the check made of a dome's close-up
    corroborations = models.JSONField(default=list)
    shelf = link("alerts.Shelf", null=True, indexed=False)
    alert = link("alerts.Alert", null=True)
    description = models.TextField(default="")
    reporter = link("accounts.Person", null=True, indexed=False)
    start_s = models.FloatField()
    end_s = models.FloatField(null=True)
    best_s = models.FloatField(null=True)
    box = models.JSONField(null=True)
    frame = models.JSONField(null=True)  # the width and height that the box is in
    score = models.FloatField(null=True)
    evidence = models.JSONField()
    evidence_missing = models.JSONField()
    status = models.TextField(choices=Status, default=Status.UNCONFIRMED)
    reason = models.TextField(choices=Reason, default="")
    note = models.TextField(default="")
    reviewer = link("accounts.Person", null=True)
    reviewed_at = models.DateTimeField(null=True)
    successor = models.UUIDField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["position"]),
            models.Index(fields=["site", "position"]),
            models.Index(fields=["status", "position", "superseded", "site"]),
        )

    def apply(self, event: Event) -> None:
        body = event.body
        match event.type:
            case events.OPENED:
                self._take_origin(event)
                self._take_setting(event)
                self.audit_id, self.score = UUID(body["audit"]), body["score"]
                self.start_s, self.best_s, self.box = body["start_s"], body["best_s"], body["box"]
                self.evidence, self.evidence_missing = body["evidence"], body["evidence_missing"]
                self.advisory, self.measured, self.frame = body["advisory"], body["measured"], body["frame"]
            case events.CORROBORATED:
                others = [one for one in self.corroborations if one["source_sha256"] != body["source_sha256"]]
                own = {name: body[name] for name in ("camera", "source_sha256")} | {"files": event.files}
                self.corroborations = [*others, own]
            case events.ZOOMED:
                self.evidence, self.zoomed = [*self.evidence, *body["evidence"]], body["verdict"]
            case events.RAISED:
                self._take_setting(event)
                self.site_id, self.origin, self.reporter_id = event.own_site, body["origin"], event.actor
                self.occurred_at, self.time_known, self.is_picture, self.start_s = event.occurred_at, True, False, 0
                self.evidence = [{name: file[name] for name in file if name != "url"} for file in event.files]
                self.evidence_missing, self.description = [], event.details.get("description", "")
            case events.ENDED | events.RETURNED:
                self.end_s = body["end_s"]
            case events.CONFIRMED | events.DISMISSED:
                self._review(event, event.actor, event.occurred_at)
            case events.REVIEW_CARRIED:
                self._review(event, optional_id(body["reviewer"]), datetime.fromisoformat(body["reviewed_at"]))
            case events.SUPERSEDED:
                self.superseded, self.successor = True, optional_id(body["successor"])

    def _take_setting(self, event: Event) -> None:
        for name in ("kind", "severity", "trial", "permits"):
            setattr(self, name, event.body[name])
        for name in ("place", "rule", "session", "shelf", "alert"):
            setattr(self, f"{name}_id", optional_id(event.body[name]))

    def _review(self, event: Event, reviewer: UUID | None, moment: datetime) -> None:
        self.status, self.reason, self.note = event.body["status"], event.body["reason"], event.details.get("note", "")
        self.reviewer_id, self.reviewed_at = reviewer, moment

    def about(self, event: Event) -> list[object]:
        reason = Reason(event.body["reason"]).label if event.body.get("reason") else ""
        return [
            self.get_kind_display(),
            self.camera if self.live else self.source,
            event.details.get("description"),
            reason,
            event.details.get("note"),
        ]

    def __str__(self) -> str:
        return str(self.get_kind_display())

    @property
    def angles(self) -> list[tuple[Any, float, str]]:
        """Each with its limits."""
        measured = self.measured or {"angles": {}}
        return [
            (label, measured["angles"][name], bounds(*measured["limits"]["bounds"].get(name, (None, None))))
            for name, label in boom.ANGLES.items()
            if name in measured["angles"]
        ]

    @property
    def corroborated_by(self) -> set[str]:
        return {one["source_sha256"] for one in self.corroborations}

    @property
    def other_views(self) -> list[dict[str, str]]:
        return [file for one in self.corroborations for file in one["files"] if file["role"] == "annotated"]

    @property
    def refs(self) -> list[UUID]:
        return [id for id in (self.camera_id, self.place_id, self.session_id, *map(UUID, self.permits)) if id]

    @property
    def silent(self) -> bool:
        """It is recorded, and flags no permit. Shelving doubts the detector, not a person who confirms."""
        return self.trial or (bool(self.shelf_id) and self.status != Status.CONFIRMED)

    def get_absolute_url(self) -> str:
        return reverse("violation", args=[self.id])

    @property
    def picture(self) -> str | None:
        return self.evidence_urls.get("annotated") or self.evidence_urls.get("photo")

    @property
    def evidence_urls(self) -> dict[str, str]:
        return {item["role"]: f"/api/v1/violations/{self.id}/evidence/{item['role']}/" for item in self.evidence}
