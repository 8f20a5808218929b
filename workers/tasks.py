import threading
import time
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import TypeVar
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone
from django.utils.translation import gettext_noop

from compliance.cameras.models import Trial
from compliance.errors import Refused
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.jobs import Job
from compliance.places.checks import checks_named
from compliance.reports.models import Exporting
from compliance.teaching.models import Chore
from compliance.tools.models import Judging, Lesson
from compliance.uploads.models import Upload
from detection.errors import BadInput
from workers.audit import Request, audit_file
from workers.cameras.trials import carry_out
from workers.repeat import repeating
from workers.reports.job import export_for
from workers.teaching.chores import do_chore
from workers.tools.judging import judge
from workers.tools.learning import learn

SomeJob = TypeVar("SomeJob", bound=Job)
GIVE_WAY_EVERY_S, GIVE_WAY_FOR = 0.025, timedelta(seconds=3)
_busy = threading.Lock()


def sweep_when_idle(kinds: Iterable[type[Job]]) -> None:
    """A busy worker would only pile up messages for itself."""
    for kind in () if _busy.locked() else kinds:
        kind.sweep()


@shared_task(name=Upload.TASK)
def audit_upload(upload_id: str) -> None:
    _run(Upload, upload_id, _audit)


@shared_task(name=Chore.TASK)
def teach(chore_id: str) -> None:
    _run(Chore, chore_id, do_chore)


@shared_task(name=Judging.TASK)
def judge_tool(precheck_id: str) -> None:
    _run(Judging, precheck_id, judge)


@shared_task(name=Lesson.TASK)
def learn_tool(lesson_id: str) -> None:
    _run(Lesson, lesson_id, learn)


@shared_task(name=Trial.TASK)
def try_camera(trial_id: str) -> None:
    _run(Trial, trial_id, carry_out)


@shared_task(name=Exporting.TASK)
def export(export_id: str) -> None:
    _run(Exporting, export_id, export_for)


def _run(kind: type[SomeJob], id: str, work: Callable[[SomeJob], None]) -> None:
    with _busy:
        close_old_connections()
        if not (job := kind.claim(UUID(id))):
            return
        try:
            with repeating(job.renew, 1):
                work(job)
        except (BadInput, Refused, EvidenceDamaged) as error:
            job.fail(str(error))
        except StoreUnavailable as error:
            job.postpone(str(error))
        except Exception:
            job.postpone(gettext_noop("something went wrong; it will be tried again"), counts=True)
            raise


def _give_way() -> None:
    """To a worker who stands waiting for a tool's answer. Priority alone does not, where two threads share a core."""
    while Judging.undone().filter(created_at__gt=timezone.now() - GIVE_WAY_FOR).exists():
        time.sleep(2 * GIVE_WAY_EVERY_S)


def _audit(upload: Upload) -> None:
    request = Request(
        upload.site,
        checks_named(upload.checks),
        upload.camera,
        upload.started_at,
        actor=upload.uploader_id,
        stored_as=upload.sha256,
    )
    asked_at = 0.0

    def progress(share: float) -> None:
        nonlocal asked_at
        upload.progress = share
        if not settings.REDIS_URL and time.monotonic() - asked_at > GIVE_WAY_EVERY_S:
            _give_way()
            asked_at = time.monotonic()

    with evidence_store().as_file(upload.sha256) as path:
        audits = audit_file(path, upload.name, request, progress)
    upload.finish(audits=[str(audit.id) for audit in audits])
