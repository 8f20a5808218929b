from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from compliance.accounts.models import Person
from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, projections
from compliance.sites.models import Site


@dataclass(frozen=True)
class Attributed:
    event: Event
    actor: Person | None
    site: Site | None
    about: str


def attributed(events: Sequence[Event]) -> list[Attributed]:
    """Each event with who did it, where and to what, in a query for each kind of thing."""
    people = Person.objects.in_bulk({event.actor for event in events} - {None})
    sites = Site.objects.in_bulk({event.site for event in events} - {None})
    subjects: dict[UUID, Projection] = {}
    for kind in {event.type.kind for event in events}:
        for model in projections(kind):
            subjects |= model._default_manager.prefetch_related(*model.MENTIONS).in_bulk({e.subject for e in events})

    def about(event: Event) -> str:
        parts = subjects[event.subject].about(event) if event.subject in subjects else []
        return " · ".join(str(part) for part in parts if part)

    return [Attributed(event, people.get(event.actor), sites.get(event.site), about(event)) for event in events]
