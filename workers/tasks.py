from functools import partial
from uuid import UUID

from celery import shared_task
from django.db import close_old_connections

from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.uploads import services as uploads
from compliance.violations.rules import rules_for
from detection.errors import BadInput
from workers.audit import Request, audit_file
from workers.repeat import repeating


@shared_task(name=uploads.TASK)
def audit_upload(upload_id: str) -> None:
    """Any other error leaves the lease to run out, and the sweep tries again."""
    close_old_connections()
    if not (upload := uploads.claim(UUID(upload_id))):
        return
    request = Request(upload.site, rules_for(upload.checks), upload.camera, upload.started_at, actor=upload.uploader_id)
    try:
        with repeating(partial(uploads.renew, upload), 1), evidence_store().as_file(upload.sha256) as path:
            audits = audit_file(path, upload.name, request, partial(setattr, upload, "progress"))
    except (BadInput, EvidenceDamaged) as error:
        uploads.fail(upload, str(error))
    except StoreUnavailable as error:
        uploads.postpone(upload, str(error))
    else:
        uploads.finish(upload, [audit.id for audit in audits])
