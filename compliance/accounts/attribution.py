from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from compliance.accounts.models import Person
from compliance.accounts.signing import Method
from compliance.ledger.events import Event, optional_id
from compliance.ledger.projection import Projection, projections
from compliance.sites.models import Site
from compliance.text import listed


@dataclass(frozen=True)
class Attributed:
    event: Event
    actor: Person | None
    site: Site | None
    title: object
    about: str
    device: Person | None  # whose phone a step was signed on

    @property
    def signed(self) -> object:
        return Method(self.event.body["signature"]["method"]).label if "signature" in self.event.body else ""


def attributed(events: Sequence[Event]) -> list[Attributed]:
    """Each event with who did it, where and to what, in a query for each kind of thing."""
    people = Person.objects.in_bulk({id for e in events for id in (e.actor, _device(e), *_named(e))} - {None})
    sites = Site.objects.in_bulk({event.site for event in events} - {None})
    subjects: dict[UUID, Projection] = {}
    for kind in {event.type.kind for event in events}:
        for model in projections(kind):
            subjects |= model._default_manager.prefetch_related(*model.MENTIONS).in_bulk({e.subject for e in events})

    def about(event: Event) -> str:
        parts = subjects[event.subject].about(event) if event.subject in subjects else []
        return " · ".join(str(part) for part in [*parts, listed(people[id] for id in _named(event))] if part)

    def row(event: Event) -> Attributed:
        title = subjects[event.subject].title_of(event) if event.subject in subjects else event.type.label
        return Attributed(
            event, people.get(event.actor), sites.get(event.site), title, about(event), people.get(_device(event))
        )

    return [row(event) for event in events]


def _device(event: Event) -> UUID | None:
    return optional_id(event.body.get("signature", {}).get("device"))


def _named(event: Event) -> list[UUID]:
    return [UUID(id) for id in event.body.get("people", ())]
