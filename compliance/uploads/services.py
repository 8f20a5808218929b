"""The life of an upload. Each step is one conditional UPDATE, so two workers never both win."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import IO, Any
from uuid import UUID, uuid4

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from compliance.evidence.store import evidence_store
from compliance.places.checks import checks_named
from compliance.places.models import Place
from compliance.sites.clock import parse_time
from compliance.sites.models import Camera, Site
from compliance.sites.periods import Period
from compliance.sites.services import camera_called
from compliance.text import storable
from compliance.uploads.models import State, Upload
from compliance.violations.models import Audit
from compliance.violations.requirements import LONGEST_FOOTAGE

TASK = "workers.audit_upload"
LEASE = timedelta(seconds=20)
NUDGE_AGAIN_AFTER = timedelta(seconds=15)
MOST_ATTEMPTS = 3
SWEPT_AT_ONCE = 50


def submit(
    *, file: IO[bytes], name: str, site: Site, checks: Iterable[str], actor: UUID, camera: str = "", start: str = ""
) -> Upload:
    asked, started_at = checks_named(checks), parse_time(start, site.zone) if start.strip() else None
    sha256 = evidence_store().put(file)
    upload = Upload.objects.create(
        site=site,
        camera=camera_called(site=site, name=camera.strip(), actor=actor),
        uploader_id=actor,
        name=storable(name),
        sha256=sha256,
        checks=[check.name for check in asked],
        started_at=started_at,
        due_at=timezone.now(),
    )
    if settings.REDIS_URL:  # without a shared broker, the worker's own sweep finds it
        transaction.on_commit(partial(_nudge, upload.id), robust=True)
    return upload


def audit_again(place: Place, span: Period) -> None:
    """The uploads that show a place at a time, once more is known about what was required there."""
    cameras = [
        camera
        for camera in Camera.objects.filter(site=place.site_id)
        if any(zone["place"] == str(place.id) for _since, then in camera.editions() for zone in then.zones)
    ]
    near = Audit.objects.filter(
        camera__in=cameras, superseded=False, time_known=True, occurred_at__range=(span[0] - LONGEST_FOOTAGE, span[1])
    )
    audits = {
        str(one.id): one.source_sha256 for one in near if one.occurred_at + timedelta(seconds=one.duration_s) >= span[0]
    }
    for upload in Upload.objects.filter(camera__in=cameras, state=State.DONE, sha256__in=set(audits.values())):
        if audits.keys() & upload.audits:
            Upload.objects.filter(id=upload.id).update(
                state=State.WAITING, attempts=0, holder=None, due_at=timezone.now()
            )


def _nudge(upload: UUID) -> None:
    now = timezone.now()
    due = Upload.objects.filter(id=upload, state__in=[State.WAITING, State.RUNNING], due_at__lte=now)
    if due.update(state=State.WAITING, holder=None, due_at=now + NUDGE_AGAIN_AFTER):
        current_app.send_task(TASK, [str(upload)], retry=False)


def sweep() -> None:
    """Sends again whatever stayed undone: a lost message, or a worker that died."""
    due = Upload.objects.filter(state__in=[State.WAITING, State.RUNNING], due_at__lte=timezone.now())
    for upload in list(due.order_by("created_at").values_list("id", flat=True)[:SWEPT_AT_ONCE]):
        _nudge(upload)


def claim(upload_id: UUID) -> Upload | None:
    holder, now = uuid4(), timezone.now()
    free = Upload.objects.filter(Q(state=State.WAITING) | Q(state=State.RUNNING, due_at__lte=now), id=upload_id)
    free.update(state=State.RUNNING, holder=holder, due_at=now + LEASE, attempts=F("attempts") + 1, progress=0)
    upload = Upload.objects.filter(id=upload_id, holder=holder).select_related("site", "camera").first()
    if upload and upload.attempts > MOST_ATTEMPTS:
        fail(upload, gettext_noop("the worker stopped three times on this file; the server's log may say why"))
        return None
    return upload


def _update_held(upload: Upload, **values: Any) -> None:
    Upload.objects.filter(id=upload.id, holder=upload.holder, state=State.RUNNING).update(**values)


def renew(upload: Upload) -> None:
    _update_held(upload, progress=upload.progress, due_at=timezone.now() + LEASE)


def finish(upload: Upload, audits: Iterable[UUID]) -> None:
    _update_held(upload, state=State.DONE, progress=1, error="", audits=[str(audit) for audit in audits])


def fail(upload: Upload, cause: str) -> None:
    _update_held(upload, state=State.FAILED, error=storable(cause))


def postpone(upload: Upload, cause: str, *, counts: bool = False) -> None:
    """Trouble that is surely not the file's does not count as an attempt."""
    attempts, due_at = F("attempts") - (0 if counts else 1), timezone.now() + NUDGE_AGAIN_AFTER
    _update_held(upload, state=State.WAITING, error=cause, attempts=attempts, due_at=due_at)
