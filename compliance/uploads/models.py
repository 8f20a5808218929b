from django.db import models

from compliance.jobs import Job
from compliance.ledger.projection import link


class Upload(Job):
    """A file to audit."""

    TASK = "workers.audit_upload"

    site = link("sites.Site")
    camera = link("sites.Camera", null=True)
    uploader = link("accounts.Person")
    name = models.TextField()
    sha256 = models.TextField()
    checks = models.JSONField()
    started_at = models.DateTimeField(null=True)
    audits = models.JSONField(default=list)

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"]),)
