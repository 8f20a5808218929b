"""What every signed step on a permit has in common."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.accounts.access import Access, Can
from compliance.accounts.attribution import attributed
from compliance.accounts.models import Duty
from compliance.accounts.selectors import authorised
from compliance.accounts.signing import Signature
from compliance.errors import Conflict, Refused
from compliance.ledger.events import EventType
from compliance.ledger.selectors import history
from compliance.ledger.writer import Writer, writing
from compliance.permits import events
from compliance.permits.lifecycle import STEPS
from compliance.permits.models import Permit
from compliance.permits.stopping import expire

# These hold whatever else has happened since the signer looked, and stopping work must never have to be asked twice.
REGARDLESS = (events.SUSPENDED, events.REVOKED, events.GAS_TESTED, events.SIGNED_ON, events.SIGNED_OFF)


def refuse_for(reasons: Iterable[str], error: type[Refused] = Conflict) -> None:
    if found := list(reasons):
        raise error(" ".join(found))


@dataclass
class Step:
    ledger: Writer
    kind: EventType
    permit: Permit
    signature: Signature
    version: int

    def __post_init__(self) -> None:
        self.now, self.signer = self.ledger.moment, self.signature.person

    def is_by(self, *people: UUID | None) -> bool:
        return self.signer.id in people

    def is_authorised(self, duty: Duty) -> bool:
        return authorised(self.permit.site, duty, self.now).contains(self.signer)

    def is_supervisor(self) -> bool:
        return Access(self.signer.id).at(Can.SUPERVISE, self.permit.site_id)

    def require_duty(self, duty: Duty) -> None:
        self.signature.require_duty(duty, self.permit.site, self.now)

    def require_issuer(self) -> None:
        self.require_duty(Duty.ISSUE_PERMITS)
        offered = None if self.kind in (events.REVOKED, events.CLOSED) else self.permit.next_holder_id
        if self.is_by(self.permit.holder_id, offered):
            raise Refused(_("The issuer and the holder have to be different people."))

    def require_holder(self, *, or_issuer: bool = False) -> None:
        if not self.is_by(self.permit.holder_id):
            values = {"name": self.permit.holder}
            if not or_issuer:
                raise Refused(_("Only the holder, %(name)s, can sign this.") % values)
            if not self.is_authorised(Duty.ISSUE_PERMITS):
                raise Refused(_("Only the holder, %(name)s, or an issuer can sign this.") % values)

    def record(self, body: Any = None, **details: str) -> Permit:
        self.ledger.append(self.signature.on(self.permit.event(self.kind, body, details), self.permit, self.version))
        return self.permit.reread()


@contextmanager
def taking(kind: EventType, permit: Permit, signature: Signature, version: int) -> Iterator[Step]:
    """`version` is the permit's as the signer saw it."""
    with writing() as ledger:
        permit = permit.reread()
        state = permit.state_at(ledger.moment)
        if state not in STEPS[kind][0]:
            raise Conflict(
                " ".join(
                    [
                        _("This cannot be done now. The permit's state is “%(state)s”.") % {"state": state.label},
                        *_since(permit, version),
                    ]
                )
            )
        if version != permit.version and kind not in REGARDLESS:
            raise Conflict(" ".join([*_since(permit, version), _("Read the permit again, then sign.")]))
        if state != permit.state:
            permit = expire(permit)
        yield Step(ledger, kind, permit, signature, version)


def _since(permit: Permit, version: int) -> list[str]:
    rows = attributed(history(permit.stream)[version + 1 :][-3:])
    return [
        _("Meanwhile: %(what)s, by %(name)s.") % {"what": row.event.type.label, "name": row.actor or "Sitewarden"}
        for row in rows
    ]
