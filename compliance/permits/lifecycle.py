"""Which step can follow which."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType
from compliance.permits import events


class State(models.TextChoices):
    REQUESTED = "requested", _("Requested")
    ISSUED = "issued", _("Issued")
    ACTIVE = "active", _("At work")
    SUSPENDED = "suspended", _("Suspended")
    EXPIRED = "expired", _("Expired")
    REVOKED = "revoked", _("Revoked")
    HANDED_BACK = "handed_back", _("Handed back")
    CLOSED = "closed", _("Closed")
    REFUSED = "refused", _("Refused")
    WITHDRAWN = "withdrawn", _("Withdrawn")


LIVE = (State.ISSUED, State.ACTIVE)
OUT = (*LIVE, State.SUSPENDED)  # issued, and not yet ended
RUNNING = (State.REQUESTED, *OUT)  # can still expire
ENDED = (State.HANDED_BACK, State.EXPIRED, State.REVOKED)
MANNED = (State.ACTIVE, State.SUSPENDED, State.EXPIRED, State.REVOKED)  # can have people signed on

# For each step: the states it may be taken in, and the state it leads to, if another.
STEPS: dict[EventType, tuple[tuple[State, ...], State | None]] = {
    events.ISOLATED: ((State.REQUESTED,), None),
    events.RESTORED: ((State.REQUESTED, State.REFUSED, State.WITHDRAWN, *ENDED), None),
    events.GAS_TESTED: (RUNNING, None),
    events.ISSUED: ((State.REQUESTED,), State.ISSUED),
    events.REFUSED: ((State.REQUESTED,), State.REFUSED),
    events.WITHDRAWN: ((State.REQUESTED,), State.WITHDRAWN),
    events.ACCEPTED: ((State.ISSUED,), State.ACTIVE),
    events.CREW_CHANGED: (RUNNING, None),
    events.TOOLS_CHANGED: (RUNNING, None),
    events.SIGNED_ON: ((State.ACTIVE,), None),
    events.SIGNED_OFF: (MANNED, None),
    events.SUSPENDED: (LIVE, State.SUSPENDED),
    events.RESUMED: ((State.SUSPENDED,), None),  # back to where it was
    events.EXTENDED: (OUT, None),
    events.HANDED_OVER: ((State.ACTIVE, State.SUSPENDED), None),
    events.TAKEN_OVER: ((State.ACTIVE, State.SUSPENDED), None),
    events.HANDED_BACK: ((*OUT, State.EXPIRED, State.REVOKED), State.HANDED_BACK),
    events.REVOKED: (OUT, State.REVOKED),
    events.EXPIRED: (RUNNING, State.EXPIRED),
    events.CLOSED: (ENDED, State.CLOSED),
}
