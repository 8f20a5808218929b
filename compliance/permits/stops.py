"""Stopping all work at a site."""

from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.signing import Signature
from compliance.alerts.models import Alert, Topic
from compliance.alerts.services import acknowledge, raise_alert
from compliance.bays.models import Session
from compliance.errors import Conflict
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.permits import events
from compliance.permits.models import Permit, Stop
from compliance.permits.selectors import standing_stops
from compliance.permits.stopping import suspend_for
from compliance.places.checks import Severity
from compliance.sites.models import Site


def on_site(site: UUID) -> list[dict[str, Any]]:
    """Everyone who is signed on to a permit, and the driver of each tanker at a bay."""
    permits = Permit.objects.filter(site=site, on_board=True).order_by("position")
    found = [{"person": person, "place": one.place_id, "permit": one.id} for one in permits for person in one.signed_on]
    sessions = Session.objects.filter(site=site, departed_at=None).order_by("position")
    return list(
        plain(found + [{"person": one.driver_id, "place": one.place_id, "session": one.id} for one in sessions])
    )


def stop_work(*, site: Site, actor: UUID | None, reason: str = "") -> Stop:
    """Where a stop already stands, this gives that one."""
    with writing() as ledger:
        if standing := standing_stops().filter(site=site).first():
            return standing
        permits = list(Permit.objects.filter(site=site, on_board=True).exclude(issuer=None))
        body, details = {"signed_on": on_site(site.id)}, {"reason": reason} if reason else None
        event = ledger.append(NewEvent(events.WORK_STOPPED, uuid4(), body, details, site.id, actor=actor))
        stop = Stop.objects.get(id=event.subject)
        for permit in permits:
            suspend_for(permit, "stop", tell=False, stop=stop)
        crews = {person for permit in permits for person in permit.people}
        raise_alert(
            site=site.id, topic=Topic.WORK_STOPPED, severity=Severity.SEVERE, subject=stop, text=reason, people=crews
        )
        return stop


def lift_stop(*, stop: Stop, signature: Signature, reason: str) -> Stop:
    """Permits stay suspended: an issuer resumes each."""
    signature.require(Can.CONFIGURE, stop.site_id)
    with writing() as ledger:
        if stop.reread().lifted_at:
            raise Conflict(_("This stop has already been lifted."))
        ledger.append(signature.on(NewEvent(events.STOP_LIFTED, stop.id, {}, {"reason": reason}, stop.site_id), stop))
        for alert in Alert.objects.filter(
            site=stop.site_id, severity=Severity.SEVERE, acknowledged_at=None, subject=stop.stream
        ):
            acknowledge(alert=alert, actor=signature.person.id)
        return stop.reread()
