from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from compliance.bays.models import Session
from compliance.places.models import Place
from compliance.sites.periods import Period


def at_bays(places: Iterable[UUID]) -> QuerySet[Session]:
    return Session.objects.filter(place__in=list(places), departed_at=None)


def transferring(places: Iterable[UUID]) -> list[Session]:
    """From the hose going on until it comes off: there is vapour about all that time."""
    return [session for session in at_bays(places).prefetch_related("place") if session.progress.transferring]


def sessions_during(places: Iterable[UUID], span: Period) -> list[Session]:
    there = Session.objects.filter(place__in=list(places), arrived_at__lte=span[1])
    return sorted(
        [*there.filter(departed_at=None), *there.filter(departed_at__gte=span[0])], key=lambda one: one.arrived_at
    )


def session_at(bay: Place, moment: datetime) -> Session | None:
    found = sessions_during([bay.id], (moment, moment))
    return found[-1] if found else None
