import threading
from functools import partial
from uuid import UUID

from celery import shared_task
from django.db import close_old_connections
from django.utils.translation import gettext_noop

from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.places.checks import checks_named
from compliance.uploads import services as uploads
from compliance.uploads.models import Upload
from detection.errors import BadInput
from workers.audit import Request, audit_file
from workers.repeat import repeating

_busy = threading.Lock()


def sweep_when_idle() -> None:
    """A busy worker would only pile up messages for itself."""
    if not _busy.locked():
        uploads.sweep()


@shared_task(name=uploads.TASK)
def audit_upload(upload_id: str) -> None:
    with _busy:
        close_old_connections()
        if upload := uploads.claim(UUID(upload_id)):
            _audit(upload)


def _audit(upload: Upload) -> None:
    request = Request(
        upload.site,
        checks_named(upload.checks),
        upload.camera,
        upload.started_at,
        actor=upload.uploader_id,
        stored_as=upload.sha256,
    )
    try:
        with repeating(partial(uploads.renew, upload), 1), evidence_store().as_file(upload.sha256) as path:
            audits = audit_file(path, upload.name, request, partial(setattr, upload, "progress"))
    except (BadInput, EvidenceDamaged) as error:
        uploads.fail(upload, str(error))
    except StoreUnavailable as error:
        uploads.postpone(upload, str(error))
    except Exception:
        uploads.postpone(upload, gettext_noop("something went wrong; it will be tried again"), counts=True)
        raise
    else:
        uploads.finish(upload, [audit.id for audit in audits])
