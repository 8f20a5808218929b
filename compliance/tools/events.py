from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

KIND_SAVED = EventType("toolkind.saved", _("Kind of tool set up"))
CALIBRATED = EventType("toolkind.calibrated", _("Good photos learnt"))
TRAINED = EventType("toolkind.trained", _("Damage detector trained"))
DETECTOR_CHOSEN = EventType("toolkind.detector_chosen", _("Damage detector changed"))

EXAMPLE_ADDED = EventType("example.added", _("Example photo added"))
EXAMPLE_MARKED = EventType("example.marked", _("Damage marked on an example"))
EXAMPLE_WITHDRAWN = EventType("example.withdrawn", _("Example photo withdrawn"))

SAVED = EventType("tool.saved", _("Tool registered or changed"))
TESTED = EventType("tool.tested", _("Tool tested"))
QUARANTINED = EventType("tool.quarantined", _("Tool quarantined"))
RELEASED = EventType("tool.released", _("Tool released"))
SCRAPPED = EventType("tool.scrapped", _("Tool scrapped"))
REMINDED = EventType("tool.reminded", _("Reminder of a tool's test"))

CHECKED = EventType("precheck.made", _("Tool checked"))
JUDGED = EventType("precheck.judged", _("Tool photos judged"))
DECIDED = EventType("precheck.decided", _("Tool check decided"))
