"""Incidents and legal holds. What an export of one would hold, neither retention nor erasure touches."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.signing import Signature
from compliance.custody.models import DECLARED, RELEASED, Incident
from compliance.custody.scopes import gather, incident_scope
from compliance.errors import Conflict, Refused
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.selectors import ledger_size
from compliance.ledger.writer import Writer, writing
from compliance.places.models import Place
from compliance.sites.models import Site


def declare(
    *,
    site: Site,
    start: datetime,
    end: datetime,
    description: str,
    place: Place | None = None,
    actor: UUID | None = None,
) -> Incident:
    if end <= start:
        raise Refused(_("It has to end after it starts."))
    with writing() as ledger:
        body = plain(
            {"number": Incident.objects.filter(site=site).count() + 1, "place": place, "start": start, "end": end}
        )
        event = NewEvent(
            DECLARED, uuid4(), body, {"description": description}, site.id, [place.id] if place else [], actor
        )
        return Incident.objects.get(id=ledger.append(event).subject)


def release(*, incident: Incident, reason: str, signature: Signature) -> Incident:
    signature.require(Can.CONFIGURE, incident.site_id)
    with writing() as ledger:
        if incident.reread().released_at:
            raise Conflict(_("It has been released already."))
        ledger.append(signature.on(NewEvent(RELEASED, incident.id, {}, {"reason": reason}, incident.site_id), incident))
        return incident.reread()


def _standing() -> list[Incident]:
    return list(Incident.objects.filter(released_at=None).order_by("position"))


class Holds:
    """Reading them is slow, so it is done before the ledger's lock is taken."""

    def __init__(self) -> None:
        self.size, self._incidents = ledger_size(), _standing()
        self.by_stream = {
            id: incident
            for incident in self._incidents
            for ids in gather(incident_scope(incident), self.size)
            for id in ids
        }

    def refuse_for(self, stream: str) -> None:
        if incident := self.by_stream.get(stream[-36:]):
            raise Conflict(
                _("%(incident)s holds this. It cannot be erased until that is released.") % {"incident": incident}
            )

    @contextmanager
    def writing(self) -> Iterator[Writer]:
        with writing() as ledger:
            if not {*_standing()} <= {*self._incidents}:
                raise Conflict(_("A hold was declared meanwhile. Try again."))
            yield ledger
