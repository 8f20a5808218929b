from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from compliance.permits.lifecycle import MANNED, State
from compliance.permits.models import Permit, Stop
from compliance.sites.periods import Period, common, covers


def valid_during(places: Iterable[UUID], span: Period) -> QuerySet[Permit]:
    return Permit.objects.filter(place__in=list(places), valid_until__gt=span[0], valid_from__lte=span[1]).order_by(
        "valid_until", "position"
    )


def live_during(place: UUID, span: Period) -> list[Permit]:
    return [permit for permit in valid_during([place], span) if common(permit.live_periods, [span])]


def hot_work(places: Iterable[UUID], moment: datetime) -> list[Permit]:
    """Permits at work at that moment whose kind bars loading."""
    found = valid_during(places, (moment, moment))
    return [permit for permit in found if permit.terms["bars_loading"] and covers(permit.work_periods, moment)]


def under_way(places: Iterable[UUID], now: datetime) -> list[Permit]:
    """At work, or stopped with people still signed on: until they sign off, nobody knows that they have stopped."""
    on_board = Permit.objects.filter(place__in=list(places), state__in=MANNED, on_board=True)
    return [permit for permit in on_board if permit.signed_on or permit.state_at(now) == State.ACTIVE]


def hot_work_now(places: Iterable[UUID], now: datetime) -> list[Permit]:
    return [permit for permit in under_way(places, now) if permit.terms["bars_loading"]]


def rivals(permit: Permit, others: Iterable[Permit]) -> list[Permit]:
    """Those of a kind that either of the two rules out."""
    return [
        other
        for other in others
        if other != permit
        and (str(other.kind_id) in permit.terms["conflicts"] or str(permit.kind_id) in other.terms["conflicts"])
    ]


def conflicting(permit: Permit, span: Period) -> list[Permit]:
    """At its place or next to it, in whatever state."""
    return rivals(permit, valid_during(permit.place.surroundings, span).filter(valid_from__lt=span[1]))


def stops_during(span: Period) -> QuerySet[Stop]:
    return Stop.objects.filter(Q(lifted_at=None) | Q(lifted_at__gt=span[0]), occurred_at__lte=span[1])


def standing_stops() -> QuerySet[Stop]:
    return Stop.objects.filter(lifted_at=None)


def of_person(permits: QuerySet[Permit], person: UUID | None) -> QuerySet[Permit]:
    return permits.filter(Q(holder=person) | Q(next_holder=person) | Q(crew__icontains=str(person)), on_board=True)


def posted_code(permit: UUID) -> str:
    """What lets anyone who holds the printed page see its state."""
    return salted_hmac("sitewarden.posted", str(permit), algorithm="sha256").hexdigest()[:20]
