from collections.abc import Sequence
from dataclasses import dataclass

from compliance.accounts.models import Person
from compliance.ledger.events import Event
from compliance.sites.models import Site


@dataclass(frozen=True)
class Attributed:
    event: Event
    actor: Person | None
    site: Site | None


def attributed(events: Sequence[Event]) -> list[Attributed]:
    """Each event with who did it and where, in two queries."""
    people = Person.objects.in_bulk({event.actor for event in events} - {None})
    sites = Site.objects.in_bulk({event.site for event in events} - {None})
    return [Attributed(event, people.get(event.actor), sites.get(event.site)) for event in events]
