"""What a report is of: days at a site, or one permit, session, tool or incident."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import Max, Min, Q
from django.utils.translation import gettext as _

from compliance.bays.models import Session
from compliance.custody.models import Incident
from compliance.custody.scopes import incident_scope, scope_of
from compliance.errors import Refused
from compliance.ledger.models import Entry
from compliance.permits.models import Permit
from compliance.sites.models import Site
from compliance.sites.periods import day_of, whole_days
from compliance.sites.services import existing_site, site_called
from compliance.tools.models import Tool
from compliance.tools.models.register import tag_key
from verifier.scope import Scope

KINDS: dict[str, Any] = {"permit": Permit, "session": Session, "tool": Tool, "incident": Incident}
EARLIEST, LATEST = date(1970, 1, 1), date(2999, 1, 1)


def scope_for(site: Site, first: date | None, last: date | None, subject: Any = None) -> Scope:
    """A record's days are by default all that it has had."""
    if isinstance(subject, Incident):
        return incident_scope(subject)
    if subject:
        times = Entry.objects.filter(stream=subject.stream).aggregate(first=Min("occurred_at"), last=Max("occurred_at"))
        first = first or day_of(min(times["first"], getattr(subject, "valid_from", times["first"])), site.zone)
        last = last or max(site.today, first)
    if not first or not last:
        raise Refused(_("Give the first and the last day."))
    if last < first:
        raise Refused(_("The last day comes before the first."))
    if first < EARLIEST or last > LATEST:
        raise Refused(_("Days have to lie between 1970 and 2999."))
    return scope_of(site, whole_days(first, last, site.zone), [subject.id] if subject else [])


def subject_of(scope: Scope) -> Any:
    ids = [scope.incident] if scope.incident else scope.about
    return next((one for kind in KINDS.values() for one in kind.objects.filter(id__in=ids)), None) if ids else None


def named(site_name: str | None, texts: Mapping[str, str]) -> tuple[Site, Any]:
    """For the command line, where a record goes by its id, or by its number or tag."""
    if len(texts) > 1:
        raise Refused("choose one of --permit, --session, --tool and --incident")
    site = existing_site(site_name) if site_name else None
    for kind, text in texts.items():
        number = text.strip().removeprefix("#")
        known = (
            Q(key=tag_key(text))
            if kind == "tool"
            else Q(number=int(number))
            if number.isdecimal() and len(number) < 10
            else Q(pk=None)
        )
        with suppress(ValueError):
            known = Q(id=UUID(text))
        if len(found := KINDS[kind].objects.filter(known, *([Q(site=site)] if site else []))[:2]) != 1:
            raise Refused(f"several sites have a {kind} {text}; add --site" if found else f"there is no {kind} {text}")
        return found[0].site, found[0]
    sites = list(Site.objects.all())
    if not site and len(sites) > 1 and not any(one.is_default for one in sites):
        raise Refused(f"choose a site with --site: {', '.join(map(str, sites))}")
    return site or (sites[0] if len(sites) == 1 else site_called(None)), None
