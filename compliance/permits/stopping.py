"""The ways in which Sitewarden itself stops a permit, and how its crew is told."""

from django.utils import timezone

from compliance.alerts.models import Topic
from compliance.alerts.services import alert_about, worth_an_alert
from compliance.ledger.writer import writing
from compliance.permits import events
from compliance.permits.lifecycle import LIVE, RUNNING
from compliance.permits.models import Permit
from compliance.places.checks import Severity


def tell_crew(permit: Permit, topic: Topic) -> None:
    """Their own pages show it in any case. With anyone still signed on, the place's screen sounds too."""
    severity = Severity.SEVERE if permit.signed_on else Severity.MAJOR
    if permit.accepted_at or worth_an_alert(permit.site_id, severity):
        text = f"{permit}. {permit.why}".strip()
        alert_about(permit, topic, severity, text=text, people=permit.people)


def suspend_for(permit: Permit, cause: str, *, tell: bool = True, **body: object) -> Permit:
    """Does nothing unless it is live."""
    with writing() as ledger:
        if (permit := permit.reread()).state_at(ledger.moment) in LIVE:
            ledger.append(permit.event(events.SUSPENDED, {"cause": cause} | body))
            permit = permit.reread()
            if tell:
                tell_crew(permit, Topic.PERMIT_SUSPENDED)
        return permit


def expire(permit: Permit) -> Permit:
    """Dated when it ran out, however late it is recorded."""
    with writing() as ledger:
        if (permit := permit.reread()).state_at(ledger.moment) != permit.state:
            ledger.append(permit.event(events.EXPIRED, occurred_at=permit.valid_until))
            if (permit := permit.reread()).issuer_id:
                tell_crew(permit, Topic.PERMIT_EXPIRED)
        return permit


def expire_due() -> None:
    for permit in list(Permit.objects.filter(state__in=RUNNING, valid_until__lte=timezone.now())):
        expire(permit)
