"""One missing ground is one violation, however many cameras and steps show it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from compliance.bays.models import Session
from compliance.bays.progress import SILENT, Breach, Progress, Source, Step
from compliance.bays.selectors import sessions_during
from compliance.places.checks import Severity
from compliance.sites.periods import FOREVER, Period, common
from compliance.violations.models import Origin, Status, Violation

KINDS = ("not_grounded", "ground_lost", "unsettled")
CLOCKS_DIFFER_BY = timedelta(seconds=5)


def session_during(place: UUID, span: Period) -> Session | None:
    """The one that has most of it."""
    found = sessions_during([place], span)
    return max(
        found, key=lambda one: min(span[1], one.departed_at or FOREVER) - max(span[0], one.arrived_at), default=None
    )


def _standing(session: Session) -> QuerySet[Violation]:
    found = Violation.objects.filter(session=session, kind__in=KINDS, superseded=False, trial=False, shelf=None)
    return found.exclude(status=Status.DISMISSED).exclude(origin=Origin.REPORT).order_by("position")


def fault_on_record(
    session: Session, moment: datetime, footage: str, groundings: Sequence[datetime] = ()
) -> Violation | None:
    """From anything but this footage, with no grounding between then and `moment`."""
    groundings = [*groundings, *(one.at for one in session.taken if one.step == Step.GROUNDED)]
    for violation in _standing(session).exclude(source_sha256=footage):
        first, last = sorted([violation.occurred_at, moment])
        if not any(first < grounded < last for grounded in groundings):
            return violation
    return None


def was_filmed(session: Session, breach: Breach, severity: str) -> bool:
    """Whether a camera has already given this very moment at least that weight."""
    near = breach.at - CLOCKS_DIFFER_BY, breach.at + CLOCKS_DIFFER_BY
    weights = Severity.values[Severity.values.index(severity) :]
    filmed = _standing(session).filter(origin=Origin.FOOTAGE, occurred_at__range=near, severity__in=weights)
    return breach.kind in KINDS and filmed.exists()


def is_explained(session: Session, span: Period, groundings: Sequence[datetime] = ()) -> bool:
    """A working monitor knows better than a camera; and a ground may come off before or after the loading on record."""
    start, end = span
    before = [one for one in session.taken if one.at <= start]
    monitor_spoke = any(
        start < one.at <= end and (one.source == Source.MONITOR or one.step == SILENT) for one in session.taken
    )
    if Progress.of(before, session.terms).monitor and not monitor_spoke:
        return True
    starts = [one.at for one in session.taken if one.step == Step.LOADING_STARTED and one.source != Source.CAMERA]
    had_ground = groundings or any(one.step == Step.GROUNDED and one.source == Source.CAMERA for one in before)
    return bool(starts and had_ground and not common([(min(starts), session.progress.settled_at or FOREVER)], [span]))
