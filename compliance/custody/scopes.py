"""Scopes as the verifier takes them, from days and records."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from dateutil.relativedelta import relativedelta

from compliance.actions.models import Action
from compliance.custody.models import Incident
from compliance.ledger.events import timestamp
from compliance.ledger.selectors import headers_before, scan
from compliance.sites.models import Camera, Site
from compliance.sites.periods import DAY, Period, day_of, whole_days
from verifier.scope import Scope, select

ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def buckets(site: Site, first: date, last: date) -> Iterator[list[str]]:
    """Days for up to two months, then months for up to three years, then years."""
    days = (last - first).days
    step, length = (
        (DAY, 10)
        if days < 62
        else (relativedelta(months=1, day=1), 7)
        if days < 1100
        else (relativedelta(years=1, yearday=1), 4)
    )
    while first <= last:
        yield [first.isoformat()[:length], timestamp(whole_days(first, first, site.zone)[0])]
        first += step


def scope_of(site: Site, span: Period, about: Sequence[object] = (), incident: Incident | None = None) -> Scope:
    first, last = day_of(span[0], site.zone), day_of(span[1] - timedelta(microseconds=1), site.zone)
    return Scope(
        site=str(site.id),
        start=timestamp(span[0]),
        end=timestamp(span[1]),
        time_zone=site.time_zone,
        first_day=first.isoformat(),
        last_day=last.isoformat(),
        buckets=list(buckets(site, first, last)),
        about=sorted(map(str, about)),
        incident=str(incident.id) if incident else None,
    )


def incident_scope(incident: Incident) -> Scope:
    """With every camera that has ever had a zone of its place."""
    place = str(incident.place_id)
    cameras = Camera.objects.filter(site=incident.site_id) if incident.place_id else ()
    watching = (
        one.id for one in cameras if any(zone["place"] == place for _, then in one.editions() for zone in then.zones)
    )
    return scope_of(
        incident.site, (incident.start, incident.end), [place, *watching] if incident.place_id else [], incident
    )


def entries_of(ids: set[str], size: int, columns: str) -> Iterator[list[Any]]:
    """Position, stream and `columns`, a batch at a time."""
    for rows in scan(f"stream, {columns}", size):
        yield [row for row in rows if row[1][-36:] in ids]


def gather(scope: Scope, size: int) -> tuple[set[str], set[str]]:
    """The streams that are due, and those beside them that make them readable: whom and what their bodies name."""
    due = select(scope, partial(headers_before, size))
    beside: set[str] = set()
    for rows in scan("stream", size, "version = 0 AND (stream LIKE %s OR stream LIKE %s)", "person/%", "vehicle/%"):
        beside.update(stream[-36:] for _, stream in rows)
    bodies = (
        row[2] for rows in entries_of(due, size, "body") for row in rows if not row[1].startswith("authorisation/")
    )
    named = {id for body in bodies for id in ID.findall(body) if id in beside}
    causes = (
        Action.objects.filter(site=UUID(scope.site), position__lt=size)
        .exclude(violation=None)
        .values_list("id", "violation")
    )
    return due, (named | {str(id) for id, violation in causes.iterator() if str(violation) in due}) - due
