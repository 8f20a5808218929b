"""What has to be true before a step. Each function gives the reasons why not, so a page can show them beforehand."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from math import ceil

from django.utils.translation import gettext as _

from compliance.bays.selectors import transferring
from compliance.checklists.selectors import gate_fault
from compliance.display import spelt
from compliance.permits.lifecycle import LIVE
from compliance.permits.models import Permit
from compliance.permits.selectors import conflicting, rivals, standing_stops, under_way
from compliance.text import listed
from compliance.tools.selectors import against_using, tools_with_ids


def against_validity(longest_hours: int, start: datetime, end: datetime, now: datetime) -> Iterator[str]:
    if end <= max(start, now):
        yield _("It has to end after it starts, and in the future.")
    elif end - start > timedelta(hours=longest_hours):
        values = {"longest": longest_hours, "hours": f"{ceil((end - start) / timedelta(minutes=6)) / 10:g}"}
        yield _("This kind of permit lasts at most %(longest)d h, and that would be %(hours)s h.") % values


def against_conflicts(permit: Permit, now: datetime, until: datetime) -> Iterator[str]:
    for other in conflicting(permit, (max(now, permit.valid_from), until)):
        if other.state_at(now) in LIVE:
            yield _("It conflicts with %(permit)s at %(place)s.") % {"permit": other, "place": other.place}
    for other in rivals(permit, under_way(permit.place.surroundings, now)) if permit.valid_from <= now else ():
        if other.state_at(now) not in LIVE:
            yield _("The crew of %(permit)s at %(place)s is still signed on.") % {"permit": other, "place": other.place}


def against_being_live(permit: Permit, now: datetime) -> Iterator[str]:
    if standing_stops().filter(site=permit.site_id).exists():
        yield _("All work at this site is stopped.")
    if missing := [isolation["point"] for isolation in permit.isolations if not isolation["applied"]]:
        yield _("Not yet isolated: %(points)s.") % {"points": listed(missing)}
    if permit.gas and permit.gas["failed"]:
        yield _("The latest gas test failed.")
    yield from against_conflicts(permit, now, permit.valid_until)


def against_working(permit: Permit, now: datetime) -> Iterator[str]:
    if now < permit.valid_from:
        yield _("It is not valid until %(time)s.") % {"time": spelt(permit.valid_from, permit.site)}
    yield from against_being_live(permit, now)
    yield from _against_old_gas_test(permit, now)
    if fault := gate_fault(permit.checklist, permit=permit):
        yield fault
    yield from against_using(tools_with_ids(permit.tagged_tools), now)
    if permit.terms["bars_loading"]:
        for session in transferring(permit.place.surroundings):
            yield _("A tanker is loading at %(place)s.") % {"place": session.place}


def against_resuming(permit: Permit, now: datetime) -> Iterator[str]:
    if permit.late:  # nothing else has checked its length
        yield from against_validity(permit.terms["longest_hours"], permit.valid_from, permit.valid_until, now)
    yield from (against_working if permit.accepted_at else against_being_live)(permit, now)


def against_returning(permit: Permit, now: datetime) -> Iterator[str]:
    """A break is the time with nobody signed on."""
    longest_break = timedelta(minutes=permit.terms["gas_break_minutes"])
    if not permit.signed_on and permit.idle_since and now - permit.idle_since > longest_break:
        yield from _against_old_gas_test(permit, now, since=permit.idle_since)
    if not permit.signed_on:
        yield from against_using(tools_with_ids(permit.tagged_tools), now)


def _against_old_gas_test(permit: Permit, now: datetime, since: datetime | None = None) -> Iterator[str]:
    minutes = permit.terms["gas_fresh_minutes"]
    earliest = max(now - timedelta(minutes=minutes), since or now - timedelta(minutes=minutes))
    if permit.terms["gas_test"] and not (permit.gas and datetime.fromisoformat(permit.gas["at"]) >= earliest):
        if since:
            yield _("After the break it needs a new gas test.")
        else:
            yield _("It needs a gas test from the last %(minutes)d minutes.") % {"minutes": minutes}
