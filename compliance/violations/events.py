from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import Body, EventType


def _by_the_built_in_rule(body: Body) -> Body:
    nothing = dict.fromkeys(("place", "rule", "session", "shelf", "alert"))
    return body | nothing | {"severity": "major", "trial": False, "permits": []}


AUDIT_COMPLETED = EventType(
    "audit.completed",
    _("Footage audited"),
    [
        lambda body: body | {"required": None},
        lambda body: body | {"warnings": [], "joined": []},
        lambda body: body | {"live": False, "thinned_s": 0},
    ],
)
AUDIT_SUPERSEDED = EventType("audit.superseded", _("Audit superseded"))
OPENED = EventType(
    "violation.opened",
    _("Violation opened"),
    [
        _by_the_built_in_rule,
        lambda body: body | {"advisory": False, "measured": None},
        lambda body: body | {"frame": None},
        lambda body: body | {"live": False},
    ],
)
CORROBORATED = EventType("violation.corroborated", _("Seen in other footage too"))
ZOOMED = EventType("violation.zoomed", _("A dome took a close-up"))
RAISED = EventType("violation.raised", _("Violation raised"))
ENDED = EventType("violation.ended", _("Violation ended"))
RETURNED = EventType("violation.returned", _("Violation began again"))
CONFIRMED = EventType("violation.confirmed", _("Violation confirmed"))
DISMISSED = EventType("violation.dismissed", _("Violation dismissed"))
REVIEW_CARRIED = EventType("violation.review_carried", _("Earlier review carried over"))
SUPERSEDED = EventType("violation.superseded", _("Violation superseded"))
