"""Work for a worker. The row is the job, and the broker only says that there is one.

Each step is one conditional UPDATE, so two workers never both win.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, ClassVar, Self
from uuid import UUID, uuid4

from celery import current_app
from django.conf import settings
from django.db import models, transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from compliance.text import storable

LEASE = timedelta(seconds=20)
NUDGE_AGAIN_AFTER = timedelta(seconds=15)
SWEPT_AT_ONCE = 50
DOORBELLS: dict[str, Callable[[UUID], None]] = {}  # by queue, to the server's own workers


class State(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    RUNNING = "running", _("Checking")
    DONE = "done", _("Done")
    FAILED = "failed", _("Error")


class Job(models.Model):
    TASK: ClassVar[str]
    QUEUE: ClassVar[str] = "celery"
    MOST_ATTEMPTS = 3

    id = models.UUIDField(primary_key=True, default=uuid4)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    state = models.TextField(choices=State, default=State.WAITING)
    progress = models.FloatField(default=0)
    error = models.TextField(default="")
    attempts = models.IntegerField(default=0)
    holder = models.UUIDField(null=True)
    due_at = models.DateTimeField()  # when to nudge again; while running, when the lease ends

    class Meta:
        abstract = True

    @property
    def pending(self) -> bool:
        return self.state in (State.WAITING, State.RUNNING)

    @classmethod
    def undone(cls) -> models.QuerySet[Self]:
        return cls._default_manager.filter(state__in=[State.WAITING, State.RUNNING])

    def announce(self) -> None:
        """Without a shared broker or a doorbell, the worker's own sweep finds it."""
        if tell := self._nudge if settings.REDIS_URL else DOORBELLS.get(self.QUEUE):
            transaction.on_commit(partial(tell, self.id), robust=True)

    @classmethod
    def _nudge(cls, id: UUID) -> None:
        now = timezone.now()
        if (
            cls.undone()
            .filter(id=id, due_at__lte=now)
            .update(state=State.WAITING, holder=None, due_at=now + NUDGE_AGAIN_AFTER)
        ):
            current_app.send_task(cls.TASK, [str(id)], queue=cls.QUEUE, retry=False)

    @classmethod
    def sweep(cls) -> None:
        """Sends again whatever stayed undone: a lost message, or a worker that died."""
        due = cls.undone().filter(due_at__lte=timezone.now())
        for id in list(due.order_by("created_at").values_list("id", flat=True)[:SWEPT_AT_ONCE]):
            cls._nudge(id)

    @classmethod
    def claim(cls, id: UUID) -> Self | None:
        holder, now, rows = uuid4(), timezone.now(), cls._default_manager.filter(id=id)
        free = rows.filter(Q(state=State.WAITING) | Q(state=State.RUNNING, due_at__lte=now))
        free.update(state=State.RUNNING, holder=holder, due_at=now + LEASE, attempts=F("attempts") + 1, progress=0)
        job = rows.filter(holder=holder).first()
        if job and job.attempts > cls.MOST_ATTEMPTS:
            job.fail(gettext_noop("the worker stopped three times on this; the server's log may say why"))
            return None
        return job

    def _update_held(self, **values: Any) -> bool:
        held = type(self)._default_manager.filter(id=self.id, holder=self.holder, state=State.RUNNING)
        return bool(held.update(**values))

    def renew(self) -> bool:
        """False once it is no longer this worker's."""
        return self._update_held(progress=self.progress, due_at=timezone.now() + LEASE)

    def finish(self, **results: Any) -> bool:
        return self._update_held(state=State.DONE, progress=1, error="", **results)

    def fail(self, cause: str) -> None:
        self._update_held(state=State.FAILED, error=storable(cause))

    def postpone(self, cause: str, *, counts: bool = False) -> None:
        """Trouble that is surely not the job's own does not count as an attempt."""
        attempts, due_at = F("attempts") - (0 if counts else 1), timezone.now() + NUDGE_AGAIN_AFTER
        self._update_held(state=State.WAITING, error=cause, attempts=attempts, due_at=due_at)
