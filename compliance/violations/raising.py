"""Violations that come from a session's steps, or from a person."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from compliance.alerts.models import Alert
from compliance.alerts.services import alert_about, worth_an_alert
from compliance.bays.models import Session
from compliance.bays.selectors import sessions_during
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.permits.models import Permit
from compliance.permits.selectors import live_during
from compliance.places.models import Place
from compliance.sites.models import Site
from compliance.sites.periods import Period
from compliance.violations import events
from compliance.violations.consequences import announce, update_flags
from compliance.violations.models import Violation


def work_at(place: UUID | None, span: Period) -> dict[str, Any]:
    """The permits and the loading session that were going on."""
    span = span[0], span[1] + timedelta(microseconds=1)
    sessions = sessions_during([place], span) if place else []
    return {
        "permits": [one.id for one in live_during(place, span)] if place else [],
        "session": sessions[-1].id if sessions else None,
    }


def raise_violation(
    *,
    site: Site,
    kind: str,
    severity: str,
    origin: str,
    place: Place | None = None,
    occurred_at: datetime | None = None,
    session: Session | None = None,
    permits: Iterable[Permit] = (),
    tool: UUID | None = None,
    description: str = "",
    photo: Files | None = None,
    actor: UUID | None = None,
    alert: UUID | None = None,
) -> Violation:
    with writing() as ledger:
        moment = min(occurred_at or ledger.moment, ledger.moment)
        place_id = place.id if place else None
        work = work_at(place_id, (moment, moment))
        work["permits"] = sorted({*work["permits"], *(permit.id for permit in permits)})
        body: dict[str, Any] = {
            "origin": origin,
            "kind": kind,
            "severity": severity,
            "place": place,
            "evidence": photo or [],
        } | work
        body |= {
            "rule": None,
            "shelf": None,
            "trial": False,
            "alert": alert or (uuid4() if worth_an_alert(site.id, severity) else None),
        }
        if session:
            body |= {"session": session.id, "steps_known": len(session.steps)}
        refs = [id for id in (place_id, body["session"], tool, *work["permits"]) if id]
        details = {"description": description} if description else None
        event = ledger.append(NewEvent(events.RAISED, uuid4(), plain(body), details, site.id, refs, actor, moment))
        announce(violation := Violation.objects.get(id=event.subject))
        return violation


def end_violation(violation: Violation, moment: datetime | None, *, alerts_again: bool = True) -> None:
    """With no moment, it goes on. One that returns after its alert was acknowledged `alerts_again`."""
    seconds = round((moment - violation.occurred_at).total_seconds(), 2) if moment else None
    if seconds == violation.end_s:
        return
    with writing() as ledger:
        kind = events.ENDED if moment else events.RETURNED
        ledger.append(
            NewEvent(kind, violation.id, {"end_s": seconds}, None, violation.site_id, violation.refs, None, moment)
        )
        sounding = Alert.objects.filter(place=violation.place_id, subject=violation.stream, acknowledged_at=None)
        if alerts_again and not moment and not sounding.exists():
            alert_about(violation, violation.kind, violation.severity)


def withdraw_violation(violation: Violation) -> None:
    with writing() as ledger:
        ledger.append(
            NewEvent(events.SUPERSEDED, violation.id, {"successor": None}, None, violation.site_id, violation.refs)
        )
        update_flags(violation.reread())
