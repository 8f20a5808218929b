"""What shows only as time passes with nothing reported."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from compliance.alerts.models import Topic
from compliance.alerts.services import alert_about
from compliance.bays.models import Reading, Session
from compliance.bays.progress import INFERRED, INTERRUPTED, OVERRAN, SILENT, Source
from compliance.bays.steps import append_step
from compliance.ledger.writer import writing
from compliance.permits.selectors import standing_stops
from compliance.places.checks import Severity

Deadline = Callable[[Session], datetime | None]
SAME_DOWNTIME = timedelta(seconds=20)


def _past(deadline: Deadline, act: Callable[[Session, datetime], object]) -> None:
    """Looks without the lock first, since nearly always there is nothing to do."""

    def passed(session: Session) -> datetime | None:
        moment = None if session.departed_at else deadline(session)
        return moment if moment and moment < timezone.now() else None

    for seen in list(Session.objects.filter(departed_at=None).select_related("place")):
        if passed(seen):
            with writing():
                if moment := passed(session := seen.reread()):
                    act(session, moment)


def note_silent_monitors() -> None:
    """So that a loading which nobody watched differs from one in which nothing happened."""

    def stale_at(session: Session) -> datetime | None:
        if session.progress.monitor is None:
            return None
        heard = Reading.objects.filter(place=session.place_id, source=Source.MONITOR).values_list("heard_at", flat=True)
        spoke = [one.at for one in session.taken if one.source == Source.MONITOR]
        return max([*heard, *spoke]) + timedelta(seconds=session.place.stale_s)

    def record(session: Session, since: datetime) -> None:
        severity = Severity.SEVERE if session.progress.loading else Severity.MAJOR
        alert_about(append_step(session, SILENT, INFERRED, since), Topic.MONITOR_SILENT, severity, occurred_at=since)

    _past(stale_at, record)


def note_interruption(since: datetime, bays: Collection[UUID] | None = None) -> None:
    """Of the sessions that are open, at those bays or at all. Several parts may each notice the same downtime."""
    with writing():
        sessions = Session.objects.filter(departed_at=None)
        for session in list(sessions if bays is None else sessions.filter(place__in=bays)):
            at = max(since, session.arrived_at)
            if not any(one.step == INTERRUPTED and abs(one.at - at) < SAME_DOWNTIME for one in session.taken):
                append_step(session, INTERRUPTED, INFERRED, at, context=(INTERRUPTED,))


def note_overruns() -> None:
    """Loading that goes on after all work was stopped."""
    stopped_at = dict(standing_stops().values_list("site", "occurred_at"))

    def allowed_until(session: Session) -> datetime | None:
        known = any("during_stop" in one.context for one in session.taken)
        if known or session.site_id not in stopped_at or not session.progress.loading:
            return None
        return stopped_at[session.site_id] + timedelta(seconds=session.terms["stop_within_s"])

    if stopped_at:
        _past(allowed_until, lambda session, at: append_step(session, OVERRAN, INFERRED, at, context=("during_stop",)))
