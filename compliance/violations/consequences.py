"""What follows from a violation for the permits at its place, and who is alerted."""

from uuid import UUID

from compliance.alerts.models import Alert
from compliance.alerts.services import acknowledge, alert_about
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.permits import events
from compliance.permits.models import Permit
from compliance.permits.stopping import suspend_for
from compliance.places.checks import Severity
from compliance.violations.models import Status, Violation


def announce(violation: Violation, picture: Files | None = None) -> None:
    """Of a violation that is new. `picture` has its heads blurred."""
    with writing() as ledger:
        for permit in Permit.objects.filter(id__in=violation.permits):
            ledger.append(_noted(permit, violation))
        if violation.alert_id and violation.status == Status.UNCONFIRMED:
            alert_about(
                violation,
                violation.kind,
                violation.severity,
                id=violation.alert_id,
                camera=violation.camera_id,
                occurred_at=violation.occurred_at,
                picture=picture,
            )


def _flags(violation: Violation) -> bool:
    standing = not (violation.silent or violation.superseded or violation.status == Status.DISMISSED)
    return standing and violation.severity == Severity.SEVERE


def _noted(permit: Permit, violation: Violation) -> NewEvent:
    return permit.event(
        events.FINDING_NOTED, {"violation": violation, "kind": violation.kind, "flag": _flags(violation)}
    )


def update_flags(violation: Violation) -> None:
    with writing() as ledger:
        for permit in Permit.objects.filter(id__in=violation.permits):
            if _flags(violation) != (str(violation.id) in permit.flags):
                cleared = permit.event(events.FLAG_CLEARED, {"violation": violation, "kind": violation.kind})
                ledger.append(_noted(permit, violation) if _flags(violation) else cleared)


def follow_review(violation: Violation, before: str, actor: UUID | None) -> None:
    """Whoever has reviewed it has seen its alert."""
    with writing():
        update_flags(violation)
        for alert in Alert.objects.filter(id=violation.alert_id) if violation.alert_id else ():
            acknowledge(alert=alert, actor=actor)
        if before != Status.CONFIRMED:
            suspend_if_confirmed(violation)


def suspend_if_confirmed(violation: Violation) -> None:
    if _flags(violation) and violation.status == Status.CONFIRMED:
        for permit in Permit.objects.filter(id__in=violation.permits):
            if permit.terms["suspends"]:
                suspend_for(permit, "finding", violation=violation)
