from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

AUDIT_COMPLETED = EventType("audit.completed", _("Footage audited"))
AUDIT_SUPERSEDED = EventType("audit.superseded", _("Audit superseded"))
OPENED = EventType("violation.opened", _("Violation opened"))
ENDED = EventType("violation.ended", _("Violation ended"))
CONFIRMED = EventType("violation.confirmed", _("Violation confirmed"))
DISMISSED = EventType("violation.dismissed", _("Violation dismissed"))
REVIEW_CARRIED = EventType("violation.review_carried", _("Earlier review carried over"))
SUPERSEDED = EventType("violation.superseded", _("Violation superseded"))
