import json
from base64 import b64encode

from django.db import models


class Entry(models.Model):
    """`header` and `body` are the RFC 8785 text that was hashed. The other columns only index them."""

    position = models.BigIntegerField(primary_key=True)
    header = models.TextField()
    salt = models.BinaryField()
    body = models.TextField()
    subtrees = models.BinaryField()  # roots of the subtrees that this leaf completes, lowest first
    stream = models.TextField()
    version = models.IntegerField()
    type = models.TextField()
    site = models.UUIDField(null=True)
    actor = models.UUIDField(null=True)
    occurred_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["stream", "version"], name="entry_stream_version"),)
        indexes = (
            models.Index(fields=["site", "position"]),
            models.Index(fields=["type", "position"]),
            models.Index(fields=["actor", "position"]),
            models.Index(fields=["occurred_at", "position"]),
            models.Index(fields=["site", "occurred_at", "position"]),
        )

    def as_json(self) -> str:
        return f'{{"header":{self.header},"salt":"{b64encode(self.salt).decode()}","body":{self.body}}}'

    @property
    def attachment_hash(self) -> str | None:
        return json.loads(self.body).get("attachment")


class Head(models.Model):
    """The one row that writers lock, with what the next append needs."""

    id = models.IntegerField(primary_key=True)
    size = models.BigIntegerField(default=0)
    frontier = models.BinaryField(default=b"")
    recorded_at = models.TextField(default="")
    origin = models.TextField(default="")


class Attachment(models.Model):
    """An event's names and free text, salted so that its hash reveals nothing once it is erased."""

    sha256 = models.TextField(primary_key=True)
    salt = models.BinaryField()
    content = models.TextField()


class Receipt(models.Model):
    """What an idempotency key was first used for."""

    key = models.TextField(primary_key=True)
    fingerprint = models.TextField()
    position = models.BigIntegerField()


class Removal(models.Model):
    """Finds the event that last removed a file of evidence."""

    sha256 = models.TextField(primary_key=True)
    position = models.BigIntegerField()
    done = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=["position"], condition=models.Q(done=False), name="removal_undone"),)


class IssuedCheckpoint(models.Model):
    size = models.BigIntegerField(primary_key=True)
    note = models.TextField()
