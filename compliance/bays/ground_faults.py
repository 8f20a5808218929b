"""One missing ground is one violation, however many cameras and steps show it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Max, QuerySet

from compliance.bays.models import Session
from compliance.bays.progress import GROUND_STEPS, SILENT, Breach, Progress, Source, Step
from compliance.bays.selectors import sessions_during
from compliance.ledger.models import Entry
from compliance.places.checks import Severity
from compliance.sites.periods import FOREVER, Period, common
from compliance.violations.models import Origin, Status, Violation

KINDS = ("not_grounded", "ground_lost", "unsettled")
CLOCKS_DIFFER_BY = timedelta(seconds=5)
FOLLOWS_ON_WITHIN = timedelta(seconds=100)  # of the last still


def session_during(place: UUID, span: Period) -> Session | None:
    """The one that has most of it."""
    found = sessions_during([place], span)
    return max(
        found, key=lambda one: min(span[1], one.departed_at or FOREVER) - max(span[0], one.arrived_at), default=None
    )


def last_heard_of(session: Session, by: datetime) -> datetime:
    """Its latest step or still."""
    heard = Entry.objects.filter(stream=session.stream, occurred_at__lte=by).aggregate(at=Max("occurred_at"))["at"]
    return heard or session.arrived_at


def faults_of(session: Session) -> QuerySet[Violation]:
    found = Violation.objects.filter(session=session, kind__in=KINDS, superseded=False, trial=False, shelf=None)
    return found.exclude(origin=Origin.REPORT).order_by("position")


def _same_fault(
    session: Session, faults: QuerySet[Violation], moment: datetime, severity: str, groundings: Sequence[datetime] = ()
) -> Violation | None:
    """One that weighs as much, with no grounding between it and `moment`."""
    groundings = [*groundings, *(one.at for one in session.taken if one.step == Step.GROUNDED)]
    for violation in faults.filter(severity__in=Severity.values[Severity.values.index(severity) :]):
        first, last = sorted([violation.occurred_at, moment])
        if not any(first < grounded < last for grounded in groundings):
            return violation
    return None


def fault_on_record(
    session: Session, moment: datetime, severity: str, footage: str, groundings: Sequence[datetime] = ()
) -> Violation | None:
    """From anything but this footage. What was dismissed on one picture may still be shown by another."""
    faults = faults_of(session).exclude(source_sha256=footage)
    unseen = [one.id for one in faults.filter(status=Status.DISMISSED) if footage not in one.corroborated_by]
    faults = faults.exclude(id__in=unseen)
    return _same_fault(session, faults, moment, severity, groundings)


def filmed_fault(session: Session, breach: Breach, severity: str) -> Violation | None:
    """A dismissed one counts only where the breach rests on the camera's word too."""
    faults = faults_of(session).filter(origin=Origin.FOOTAGE)
    if not any(one.at == breach.at and one.source == Source.CAMERA for one in session.taken):
        faults = faults.exclude(status=Status.DISMISSED)
    return _same_fault(session, faults, breach.at, severity) if breach.kind in KINDS else None


def is_explained(
    session: Session, span: Period, groundings: Sequence[datetime] = (), *, by_people: bool = True
) -> bool:
    """A working monitor knows better than a camera; and a ground may come off before or after the loading on record."""
    start, end = span
    taken = [one for one in session.taken if by_people or one.source != Source.PERSON]
    before = [one for one in taken if one.at <= start]
    monitor_spoke = any(start < one.at <= end and (one.source == Source.MONITOR or one.step == SILENT) for one in taken)
    if Progress.of(before, session.terms).monitor and not monitor_spoke:
        return True
    starts = [one.at for one in taken if one.step == Step.LOADING_STARTED and one.source != Source.CAMERA]
    had_ground = groundings or any(one.step == Step.GROUNDED and one.source == Source.CAMERA for one in before)
    settled_at = Progress.of(taken, session.terms).settled_at
    return bool(starts and had_ground and not common([(min(starts), settled_at or FOREVER)], [span]))


def spell_at(bay: UUID, moment: datetime) -> tuple[datetime, bool] | None:
    """For footage that follows on from other footage: since when its tanker has lacked a ground, if it does so now,
    and whether it had one."""
    session = session_during(bay, (moment, moment))
    if not (session and session.footage) or last_heard_of(session, moment) < moment - FOLLOWS_ON_WITHIN:
        return None
    said = sorted(
        (one.at, one.step)
        for one in session.taken
        if one.source == Source.CAMERA and one.step in GROUND_STEPS and one.at < moment
    )
    if not any(step == Step.GROUNDED for _, step in said):
        return session.arrived_at, False
    return (moment if said[-1][1] == Step.GROUNDED else said[-1][0]), True
