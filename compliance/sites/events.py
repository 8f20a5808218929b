from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

SITE_CREATED = EventType("site.created", _("Site created"))
SITE_CHANGED = EventType("site.changed", _("Site changed"))
CAMERA_ADDED = EventType("camera.added", _("Camera added"))
CAMERA_PICTURE_SET = EventType("camera.picture_set", _("Camera picture set"))
WATCH_SET = EventType("camera.watch_set", _("Live watching set up"))
DOME_SET = EventType("camera.dome_set", _("Dome linked or unlinked"))
ZONES_DRAWN = EventType("camera.zones_drawn", _("Zones drawn"))
