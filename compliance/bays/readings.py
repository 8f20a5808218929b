"""What a bay's ground monitor or camera repeats every few seconds. Only news to a session becomes a step."""

from datetime import datetime, timedelta
from uuid import UUID

from compliance.bays.models import Reading, Session
from compliance.bays.progress import GROUND_STEPS, SILENT, Source, Step
from compliance.bays.selectors import session_at
from compliance.bays.steps import append_step
from compliance.ledger.writer import writing
from compliance.places.models import Place


def keep_reading(bay: Place, source: str, grounded: bool, at: datetime) -> Reading:
    """Gives the latest, which is not this one where it was held up on the way."""
    first = {"grounded": grounded, "since": at, "heard_at": at}
    reading, _new = Reading.objects.get_or_create(first, place=bay, source=source)
    if reading.heard_at <= at:
        reading.since = reading.since if reading.grounded == grounded else at
        reading.grounded, reading.heard_at = grounded, at
        reading.save()
    return reading


def report_ground(
    *, bay: Place, grounded: bool, source: str = Source.MONITOR, at: datetime | None = None, actor: UUID | None = None
) -> Place:
    with writing() as ledger:
        at = min(at or ledger.moment, ledger.moment)
        latest = keep_reading(bay, source, grounded, at)
        for says, moment in dict.fromkeys([(grounded, at), (latest.grounded, latest.heard_at)]):
            if session := session_at(bay, moment):
                _tell(session, source, says, moment, actor)
        return bay


def with_present_reading(session: Session) -> Session:
    """So that a loading which starts before the monitor next speaks is not taken for ungrounded."""
    fresh = Reading.objects.filter(heard_at__gte=session.arrived_at - timedelta(seconds=session.place.stale_s))
    for reading in fresh.filter(place=session.place_id, source=Source.MONITOR):
        _tell(session, reading.source, reading.grounded, max(session.arrived_at, reading.since), None)
    return session.reread()


def _tell(session: Session, source: str, grounded: bool, at: datetime, actor: UUID | None) -> None:
    step = Step.GROUNDED if grounded else Step.GROUND_REMOVED
    said = [
        one
        for one in sorted(session.taken, key=lambda one: one.at)
        if one.at <= at
        and (one.source == source if one.step in GROUND_STEPS else (one.step, source) == (SILENT, Source.MONITOR))
    ]
    if not said or said[-1].step != step:
        append_step(session, step, source, at, actor=actor)
