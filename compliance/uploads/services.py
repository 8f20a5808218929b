from collections.abc import Iterable
from datetime import timedelta
from typing import IO
from uuid import UUID

from django.utils import timezone

from compliance.evidence.store import evidence_store
from compliance.jobs import State
from compliance.places.checks import checks_named
from compliance.places.models import Place
from compliance.sites.clock import parse_time
from compliance.sites.models import Camera, Site
from compliance.sites.periods import Period
from compliance.sites.services import camera_called
from compliance.text import storable
from compliance.uploads.models import Upload
from compliance.violations.models import Audit
from compliance.violations.requirements import LONGEST_FOOTAGE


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
    upload.announce()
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
