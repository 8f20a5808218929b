from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

SITE_CREATED = EventType("site.created", _("Site created"))
SITE_CHANGED = EventType("site.changed", _("Site changed"))
CAMERA_ADDED = EventType("camera.added", _("Camera added"))
