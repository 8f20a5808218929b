from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.ledger.projection import link


class State(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    RUNNING = "running", _("Checking")
    DONE = "done", _("Done")
    FAILED = "failed", _("Error")


class Upload(models.Model):
    """A file to audit. This row is the job; the broker only says that there is one."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    site = link("sites.Site")
    camera = link("sites.Camera", null=True)
    uploader = link("accounts.Person")
    name = models.TextField()
    sha256 = models.TextField()
    checks = models.JSONField()
    started_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    state = models.TextField(choices=State, default=State.WAITING)
    progress = models.FloatField(default=0)
    error = models.TextField(default="")
    audits = models.JSONField(default=list)
    attempts = models.IntegerField(default=0)
    holder = models.UUIDField(null=True)
    due_at = models.DateTimeField()  # when to nudge again; while running, when the lease ends

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"]),)

    @property
    def pending(self) -> bool:
        return self.state in (State.WAITING, State.RUNNING)
