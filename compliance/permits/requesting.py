"""How a permit comes to be: by request or, after an outage, from paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.models import Duty, Person
from compliance.accounts.selectors import authorised
from compliance.accounts.signing import Signature
from compliance.alerts.models import Topic
from compliance.alerts.services import alert_about
from compliance.bays.selectors import sessions_during, transferring
from compliance.errors import Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import EventType, NewEvent
from compliance.ledger.writer import writing
from compliance.permits import events
from compliance.permits.conditions import against_validity
from compliance.permits.models import Permit, PermitKind
from compliance.permits.selectors import conflicting, standing_stops, stops_during
from compliance.permits.step import refuse_for
from compliance.permits.stopping import expire, suspend_for
from compliance.places.boom import Limits
from compliance.places.checks import Severity
from compliance.places.models import Place
from compliance.sites.periods import Period, common
from compliance.tools.misuse import note_misuse
from compliance.tools.models import Tool
from compliance.tools.models.register import tag_key
from compliance.tools.selectors import misuse_at
from compliance.uploads.services import audit_again


@dataclass(frozen=True)
class Job:
    kind: PermitKind
    place: Place
    work: str
    holder: Person
    valid_from: datetime
    valid_until: datetime
    crew: Iterable[Person] = ()
    hazards: str = ""
    precautions: str = ""
    isolations: Sequence[str] = ()
    tools: Sequence[str] = ()
    tagged_tools: Sequence[Tool] = ()
    boom: Limits | None = None

    @property
    def registered(self) -> list[Tool]:
        """A tag written among the other tools counts too."""
        written = Tool.objects.filter(site=self.place.site_id, key__in={*map(tag_key, self.tools)} - {""})
        return list(dict.fromkeys([*self.tagged_tools, *written]))

    def misused(self) -> list[tuple[Tool, str]]:
        return [(tool, kind) for tool in self.registered if (kind := misuse_at(tool, self.valid_from))]

    def span(self, closed_at: datetime | None) -> Period:
        return self.valid_from, min(self.valid_until, closed_at or self.valid_until)

    def draft(self) -> Permit:
        terms = self.kind.terms | ({"boom": self.boom} if self.boom else {})
        return Permit(id=uuid4(), site=self.place.site, place=self.place, kind=self.kind, terms=terms)

    def event(
        self, kind: EventType, draft: Permit, body: dict[str, Any], details: dict[str, str], **options: Any
    ) -> NewEvent:
        last = Permit.objects.filter(site=draft.site_id).order_by("-position").values_list("number", flat=True).first()
        body |= {name: getattr(self, name) for name in ("kind", "place", "holder", "valid_from", "valid_until")}
        body |= {"number": (last or 0) + 1, "terms": draft.terms, "isolations": len(self.isolations)}
        body["tagged_tools"] = self.registered
        body["crew"] = [person for person in self.crew if person != self.holder]
        details |= {"kind_name": self.kind.name, "work": self.work, "tools": "\n".join(self.tools)}
        details |= {
            name: f"{getattr(self.kind, name)}\n{getattr(self, name)}".strip() for name in ("hazards", "precautions")
        }
        details |= {f"isolation-{index}": point for index, point in enumerate(self.isolations)}
        return draft.event(kind, body, details, **options)


def request(*, job: Job, signature: Signature) -> Permit:
    with writing() as ledger:
        refuse_for(against_validity(job.kind.longest_hours, job.valid_from, job.valid_until, ledger.moment), Refused)
        draft = job.draft()
        ledger.append(signature.on(job.event(events.REQUESTED, draft, {}, {})))
        return draft.reread()


def enter_paper(
    *, job: Job, issuer: Person, scan: Files, signature: Signature, closed_at: datetime | None = None, paper: str = ""
) -> Permit:
    """It has already happened, so what was wrong with it is recorded, not refused.

    It carries on from now only where it is regular and its issuer signs the entry.
    """
    signature.require(Can.SUPERVISE, job.place.site_id)
    with writing() as ledger:
        span = job.span(closed_at)
        if span[1] <= span[0] or job.valid_from > ledger.moment:
            raise Refused(_("A paper permit has to have started already, and to end after it started."))
        draft = job.draft()
        irregular = list(irregularities(job, issuer, closed_at))
        body = {"issuer": issuer, "closed_at": closed_at, "irregular": irregular, "evidence": scan}
        ledger.append(
            signature.on(job.event(events.ENTERED_LATE, draft, body, {"paper": paper}, occurred_at=job.valid_from))
        )
        permit = expire(draft)
        if standing_stops().filter(site=permit.site_id).exists():
            suspend_for(permit, "stop")
        if permit.terms["bars_loading"] and transferring(job.place.surroundings):
            suspend_for(permit, "loading")
        if irregular or signature.person != issuer:
            suspend_for(permit, "paper")
        if irregular:
            alert_about(permit, Topic.PERMIT_IRREGULAR, Severity.MAJOR, text=str(permit))
        for tool, kind in job.misused():
            note_misuse(permit, tool, kind, job.valid_from)
        audit_again(job.place, span)
        return permit.reread()


def irregularities(job: Job, issuer: Person, closed_at: datetime | None) -> Iterator[str]:
    draft, span = job.draft(), job.span(closed_at)
    if issuer == job.holder:
        yield "same_person"
    if not authorised(draft.site, Duty.ISSUE_PERMITS, job.valid_from).contains(issuer):
        yield "not_authorised"
    if job.valid_until - job.valid_from > timedelta(hours=job.kind.longest_hours):
        yield "too_long"
    if job.misused():
        yield "tool"
    if any(common(other.live_periods, [span]) for other in conflicting(draft, span)):
        yield "conflict"
    if job.kind.bars_loading and sessions_during(job.place.surroundings, span):
        yield "loading"
    if stops_during(span).filter(site=draft.site_id).exists():
        yield "stop"
