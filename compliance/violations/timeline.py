"""A permit's or a session's own steps, with its inspections, violations and actions, in the order they happened."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import Q

from compliance.accounts.access import Access, Can
from compliance.accounts.attribution import Attributed, attributed
from compliance.accounts.models import Person
from compliance.actions.models import Action
from compliance.bays.models import STILL_KEPT, Session
from compliance.bays.progress import LATE_AFTER
from compliance.checklists.models import Inspection
from compliance.evidence.photos import Files
from compliance.ledger.events import Event
from compliance.ledger.selectors import histories, history
from compliance.permits.events import FINDING_NOTED
from compliance.permits.models import Permit
from compliance.violations import events
from compliance.violations.models import Violation

MOST_FINDINGS = 500


@dataclass(frozen=True)
class Moment:
    event: Event
    title: object
    violation: Violation | None = None  # that it opens
    about: str = ""
    actor: Person | None = None
    signed: Attributed | None = None
    url: str = ""
    files: Files = field(default_factory=list)

    @property
    def recorded_late(self) -> bool:
        return self.event.recorded_at - self.event.occurred_at > LATE_AFTER

    @property
    def is_still(self) -> bool:
        return self.event.type is STILL_KEPT


def _gathered(job: Permit | Session) -> tuple[list[Event], dict[UUID, Any]]:
    own = history(job.stream)
    noted = [event.body["violation"] for event in own if event.type is FINDING_NOTED][-MOST_FINDINGS:]
    there = Violation.objects.filter(Q(session=job) if isinstance(job, Session) else Q(id__in=noted))
    every = {one.id: one for one in there.order_by("-position")[:MOST_FINDINGS]}
    violations = [one for one in every.values() if one.successor not in every]  # each once, in its latest form
    inspections = list(Inspection.objects.filter(**{job.STREAM: job}))
    actions = [*Action.objects.filter(violation__in=violations), *Action.objects.filter(inspection__in=inspections)]
    related = {one.id: one for one in (*violations, *inspections, *actions)}
    found = [
        one
        for one in own + histories(one.stream for one in related.values())
        if one.type not in (FINDING_NOTED, events.ENDED)
    ]
    return sorted(found, key=lambda event: (event.occurred_at, event.position)), related


def timeline(access: Access, job: Permit | Session) -> list[Moment]:
    """Whoever may not see violations is shown that there was one, and no picture, name or note."""
    found, related = _gathered(job)

    def moment(row: Attributed) -> Moment:
        record, files, title = related.get(row.event.subject), row.event.files, row.title
        opened = record if row.event.type in (events.OPENED, events.RAISED) else None
        if isinstance(record, Violation):
            files, title = [file for file in files if file["role"] in ("annotated", "photo")], opened or title
        if isinstance(record, Violation) and not access.at(Can.VIEW, job.site_id):
            return Moment(row.event, title, opened)
        known = {str(part) for part in (job, job.place, title, row.actor)}
        about = " · ".join(part for part in row.about.split(" · ") if part not in known)
        url = record.get_absolute_url() if record else ""
        return Moment(row.event, title, opened, about, row.actor, row if row.signed else None, url, files)

    return [moment(row) for row in attributed(found)]
