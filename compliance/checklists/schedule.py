"""Which inspections are due, on each site's calendar."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import uuid5

from dateutil.relativedelta import relativedelta
from django.utils import timezone

from compliance.alerts.models import Alert, Topic
from compliance.alerts.services import raise_alert
from compliance.checklists.models import Checklist, Every, Inspection
from compliance.places.checks import Severity
from compliance.places.models import Place, Shift
from compliance.sites.periods import DAY, Period, day_of, whole_days

LOOK_BACK = timedelta(days=8)


@dataclass(frozen=True)
class Slot:
    """One inspection that a schedule asks for."""

    checklist: Checklist
    place: Place | None
    period: Period
    done: bool


def periods(checklist: Checklist, span: Period) -> list[Period]:
    """Weeks start on Monday. At a site without shifts, every shift is every day."""
    zone = checklist.site.zone
    if checklist.every == Every.SHIFT and (shifts := list(Shift.in_use(checklist.site).select_related("site"))):
        return sorted({period for shift in shifts for period in shift.touching(span)})
    day, step = day_of(span[0], zone), relativedelta(days=1)
    if checklist.every == Every.WEEK:
        day, step = day - DAY * day.weekday(), relativedelta(weeks=1)
    elif checklist.every == Every.MONTH:
        day, step = day.replace(day=1), relativedelta(months=1)
    found = []
    while (period := whole_days(day, day + step - DAY, zone))[0] < span[1]:
        found.append(period)
        day += step
    return found


def slots(checklists: Iterable[Checklist], span: Period) -> Iterator[Slot]:
    for checklist in checklists:
        if not checklist.every or checklist.retired or not (asked := periods(checklist, span)):
            continue
        made = list(
            Inspection.objects.filter(checklist=checklist, occurred_at__gte=asked[0][0]).values_list(
                "place", "occurred_at"
            )
        )
        places = list(Place.in_use(checklist.site_id).filter(id__in=checklist.places)) if checklist.places else [None]
        for period in asked:
            done = {place for place, at in made if period[0] <= at < period[1]}
            yield from (Slot(checklist, place, period, place.id in done if place else bool(done)) for place in places)


def due_now(checklists: Iterable[Checklist], now: datetime) -> list[Slot]:
    return [slot for slot in slots(checklists, (now, now + timedelta(microseconds=1))) if not slot.done]


def note_missed() -> None:
    """Each whole period that passed without its inspection goes on the record, once."""
    now = timezone.now()
    missed = {
        uuid5(slot.checklist.id, f"{slot.place and slot.place.id}/{slot.period[0].isoformat()}"): slot
        for slot in slots(Checklist.objects.exclude(every="").select_related("site"), (now - LOOK_BACK, now))
        if not slot.done
        and slot.period[1] <= now
        and slot.checklist.scheduled_since
        and slot.checklist.scheduled_since <= slot.period[0]
    }
    known = Alert.objects.in_bulk(missed)
    for id, slot in missed.items():
        if id not in known:
            raise_alert(
                id=id,
                site=slot.checklist.site_id,
                place=slot.place.id if slot.place else None,
                topic=Topic.INSPECTION_MISSED,
                severity=Severity.MINOR,
                text=slot.checklist.name,
                occurred_at=slot.period[1],
            )
