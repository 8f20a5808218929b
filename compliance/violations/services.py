from collections.abc import Iterable
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.errors import Conflict, Refused
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.text import storable
from compliance.violations.consequences import follow_review
from compliance.violations.events import CONFIRMED, DISMISSED
from compliance.violations.models import Reason, Status, Violation


def review(
    *,
    violation: Violation,
    status: str,
    actor: UUID | None,
    reason: str = "",
    note: str = "",
    version: int | None = None,
    key: str | None = None,
) -> Violation:
    """Confirms or dismisses. Changing an earlier review takes the `version` that the reviewer was looking at."""
    note = storable(note).strip()
    reason = reason if status == Status.DISMISSED else ""
    if status == Status.DISMISSED and reason not in Reason.values:
        raise Refused(_("Choose a reason for dismissing it."))
    if reason == Reason.OTHER and not note:
        raise Refused(_("Say in the note why it is dismissed."))
    event = NewEvent(
        {str(Status.CONFIRMED): CONFIRMED, str(Status.DISMISSED): DISMISSED}[status],
        violation.id,
        {"status": str(status), "reason": str(reason)},
        {"note": note} if note else None,
        site=violation.site_id,
        refs=violation.refs,
        actor=actor,
    )
    key = sha256(f"{actor}/{key}".encode()).hexdigest() if key else None
    with writing() as ledger:
        if not (key and ledger.earlier(event, key)):
            _refuse_if_overtaken(before := violation.reread(), version)
            ledger.append(event, key=key)
            follow_review(violation.reread(), before.status, actor)
        return violation.reread()


def review_many(*, violations: Iterable[Violation], **verdict: Any) -> list[Violation]:
    """All or none, and only those that nobody has reviewed."""
    with writing():
        return [review(violation=violation, **verdict) for violation in violations]


def _refuse_if_overtaken(violation: Violation, version: int | None) -> None:
    if violation.superseded:
        raise Conflict(_("Later evidence has replaced this finding."))
    if violation.status != Status.UNCONFIRMED and version != violation.version:
        values = {"name": violation.reviewer, "status": violation.get_status_display()}
        raise Conflict(_("%(name)s has already reviewed this: %(status)s.") % values)
