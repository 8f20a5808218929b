from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.jobs import Job
from compliance.ledger.events import Event, optional_id
from compliance.ledger.projection import Projection, link
from compliance.places.checks import CHECKS, COMMISSIONED, Choices
from compliance.teaching import events
from compliance.teaching.vocabulary import TOOLS, Answer


def teachable_choices() -> Choices:
    return [(name, CHECKS[name].label) for name in sorted(TOOLS, key=lambda name: name not in COMMISSIONED)]


class Teaching(Projection):
    """One check on one camera."""

    STREAM = "teaching"
    MENTIONS = ("camera",)

    site = link("sites.Site")
    camera = link("sites.Camera")
    check_name = models.TextField(choices=teachable_choices)
    marks = models.JSONField(default=list)  # shapes: earthing points, or an upright line
    promoted = models.JSONField(default=list)  # [{id, sha256}]; the last is in force, and with none the shipped one
    passes = models.JSONField(default=dict)  # by the model's hash, for the present view and marks
    last_trial = models.JSONField(null=True)
    moved_at = models.DateTimeField(null=True)

    def apply(self, event: Event) -> None:
        body = event.body
        match event.type:
            case events.STARTED:
                self.site_id, self.camera_id, self.check_name = event.own_site, UUID(body["camera"]), body["check"]
            case events.MARKED:
                self.marks, self.passes, self.last_trial = body["marks"], {}, None
            case events.PROMOTED:
                self.promoted.append({"id": body["model"], "sha256": body["model_sha256"]})
            case events.ROLLED_BACK:
                self.promoted.pop()
            case events.WITHDRAWN:
                self.passes, self.last_trial = {}, None
            case events.MOVED:
                self.marks, self.passes, self.last_trial = [], {}, None
                self.moved_at = datetime.fromisoformat(body["since"])
            case events.PASSED | events.FAILED:
                self.last_trial = body | {"at": event.header["occurred_at"]}
                self.passes.pop(body["model_sha256"], None)
                if event.type is events.PASSED:
                    self.passes[body["model_sha256"]] = self.last_trial

    def __str__(self) -> str:
        return f"{self.camera} · {self.get_check_name_display()}"

    def about(self, event: Event) -> list[object]:
        return [self, event.body.get("model_sha256", "")[:12]]

    def get_absolute_url(self) -> str:
        return reverse("teaching", args=[self.id])

    @property
    def needs_a_pass(self) -> bool:
        return self.check_name in COMMISSIONED

    @property
    def model_id(self) -> UUID | None:
        return UUID(self.promoted[-1]["id"]) if self.promoted else None

    @property
    def model_sha256(self) -> str:
        from detection.runtime.model import model_hash, shipped_for

        return str(self.promoted[-1]["sha256"]) if self.promoted else model_hash(shipped_for(self.check_name))

    @property
    def passed(self) -> dict[str, Any] | None:
        return self.passes.get(self.model_sha256) if self.passes else None


class Purpose(models.TextChoices):
    TEACH = "teach", _("For teaching")
    TEST = "test", _("For commissioning")


class Standing(models.TextChoices):
    WAITING = "waiting", _("Waiting for labels")
    LABELLED = "labelled", _("Labelled")
    REVIEWED = "reviewed", _("Labelled from a review")
    SKIPPED = "skipped", _("Skipped")


class Frame(Projection):
    """Its shapes are [{label, points, width}], in fractions of the picture; an arm's width, of the picture's width."""

    STREAM = "frame"
    MENTIONS = ("teaching__camera",)

    site = link("sites.Site")
    teaching = link("teaching.Teaching")
    purpose = models.TextField(choices=Purpose)
    standing = models.TextField(choices=Standing)
    picture = models.TextField()
    picture_sha256 = models.TextField()
    width = models.IntegerField()
    height = models.IntegerField()
    source = models.TextField()
    source_sha256 = models.TextField()  # of its footage; empty for an imported picture
    time_s = models.FloatField()
    taken_at = models.DateTimeField()
    violation = link("violations.Violation", null=True, indexed=False)
    review = models.TextField()  # that violation's status and reason
    shapes = models.JSONField()
    answer = models.TextField(choices=Answer)
    marks = models.JSONField()  # the camera's, when it was last labelled

    def apply(self, event: Event) -> None:
        body = event.body
        if event.type is events.FRAME_SKIPPED:
            self.standing = Standing.SKIPPED.value
            return
        self.shapes, self.answer, self.marks = body["shapes"], body["answer"], body["marks"]
        self.standing = body.get("standing", Standing.LABELLED.value)
        if event.type is events.FRAME_PICKED:
            self.site_id, self.teaching_id, self.source = (
                event.own_site,
                UUID(body["teaching"]),
                event.details.get("source", ""),
            )
            for name in ("purpose", "width", "height", "source_sha256", "time_s", "review"):
                setattr(self, name, body[name])
            self.taken_at, self.violation_id = datetime.fromisoformat(body["taken_at"]), optional_id(body["violation"])
            self.picture, self.picture_sha256 = event.files[0]["url"], event.files[0]["sha256"]

    def __str__(self) -> str:
        return str(self.teaching)

    def get_absolute_url(self) -> str:
        return reverse("frame-label", args=[self.id])


class TaughtModel(Projection):
    STREAM = "model"
    MENTIONS = ("teaching__camera",)

    site = link("sites.Site")
    teaching = link("teaching.Teaching")
    sha256 = models.TextField()  # as violations name it
    archive = models.TextField()  # the address of its folder, zipped
    archive_sha256 = models.TextField()
    imported_from = models.TextField()
    imported = models.BooleanField()
    created_at = models.DateTimeField()
    trained_on = models.JSONField()  # frames
    comparison = models.JSONField()  # with the model that was in force, on frames that it was not trained on

    def apply(self, event: Event) -> None:
        body, self.site_id, self.created_at = event.body, event.own_site, event.occurred_at
        self.teaching_id, self.sha256 = UUID(body["teaching"]), body["model_sha256"]
        self.trained_on, self.comparison = body["trained_on"], body["comparison"]
        self.archive, self.archive_sha256 = event.files[0]["url"], event.files[0]["sha256"]
        self.imported, self.imported_from = event.type is events.MODEL_IMPORTED, event.details.get("source", "")

    def __str__(self) -> str:
        return str(_("Model %(hash)s") % {"hash": self.sha256[:8]})

    def about(self, event: Event) -> list[object]:
        return [self.teaching, self, self.imported_from]

    def get_absolute_url(self) -> str:
        return reverse("model", args=[self.id])


class Kind(models.TextChoices):
    PICK = "pick", _("Picking frames")
    TRAIN = "train", _("Training")
    COMMISSION = "commission", _("Testing the model")
    IMPORT_LABELS = "import_labels", _("Importing labels")
    IMPORT_MODEL = "import_model", _("Importing a model")


class Chore(Job):
    """What a worker does for a teaching. Each has one at a time."""

    TASK, QUEUE = "workers.teach", "teaching"

    teaching = link("teaching.Teaching")
    kind = models.TextField(choices=Kind)
    options = models.JSONField()
    actor = models.UUIDField(null=True)

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"]), models.Index(fields=["due_at"]))
