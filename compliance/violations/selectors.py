from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, Sum
from django.http import Http404

from compliance.accounts.access import Access, Can
from compliance.violations.models import Audit, Status, Violation


def visible_violations(access: Access, power: Can = Can.VIEW) -> QuerySet[Violation]:
    return access.scope(Violation.objects.all(), power).prefetch_related("site", "camera", "place", "reviewer")


def visible_audits(access: Access) -> QuerySet[Audit]:
    return access.scope(Audit.objects.all(), Can.VIEW).prefetch_related("site", "camera")


def review_queue(access: Access) -> QuerySet[Violation]:
    return (
        visible_violations(access, Can.REVIEW)
        .filter(status=Status.UNCONFIRMED, superseded=False, trial=False)
        .order_by("position")
    )


def totals(access: Access) -> dict[str, Any]:
    """Seconds are counted for each check, since one check can be blind where another sees."""
    standing = visible_violations(access).filter(superseded=False, trial=False)
    seconds = (
        visible_audits(access)
        .filter(superseded=False)
        .aggregate(audited_s=Sum("duration_s", default=0), blind_s=Sum("blind_s", default=0))
    )
    return {status: standing.filter(status=status).count() for status in Status.values} | seconds


def replaces_another(audit: Audit) -> bool:
    same_footage = {"site": audit.site_id, "source_sha256": audit.source_sha256, "check_name": audit.check_name}
    return Audit.objects.filter(**same_footage, superseded=True).exists()


def reviewable(access: Access, ids: Sequence[UUID]) -> list[Violation]:
    found = visible_violations(access, Can.REVIEW).in_bulk(ids)
    if len(found) != len(set(ids)):
        raise Http404
    return sorted(found.values(), key=lambda violation: violation.position)
