"""Makes a whole request safe to send again, however many events it appends."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.errors import Conflict
from compliance.ledger.models import Entry, Receipt
from compliance.ledger.projection import Projection, projections
from compliance.ledger.writer import writing


@dataclass(frozen=True)
class Once:
    key: str
    fingerprint: str

    def earlier(self) -> Projection | None:
        """The record that the first request made or changed, as it stands now."""
        receipt = Receipt.objects.filter(key=self.key).first()
        if receipt is None:
            return None
        if receipt.fingerprint != self.fingerprint:
            raise Conflict(_("This idempotency key was already used for a different request."))
        kind, _slash, subject = Entry.objects.get(position=receipt.position).stream.partition("/")
        return projections(kind)[0]._default_manager.get(id=UUID(subject))

    def run(self, act: Callable[[], Projection]) -> Projection:
        with writing():
            if not (result := self.earlier()):
                result = act()
                Receipt.objects.create(key=self.key, fingerprint=self.fingerprint, position=result.position)
            return result
