from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.errors import Conflict, Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.places.models import Place
from compliance.sites.events import CAMERA_PICTURE_SET, ZONES_DRAWN
from compliance.sites.models import Camera


def save_place(*, place: Place, actor: UUID | None = None, **changes: Any) -> Place:
    """Being neighbours is mutual, so the others change with it."""
    with writing():
        place = place.edit(**changes, actor=actor)
        for other in Place.objects.filter(site=place.site_id).exclude(id=place.id):
            if (str(other.id) in place.neighbours) != (str(place.id) in other.neighbours):
                other.edit(neighbours=sorted(set(other.neighbours) ^ {str(place.id)}), actor=actor)
        return place


def draw_zones(
    *, camera: Camera, zones: list[dict[str, Any]], actor: UUID | None = None, version: int | None = None
) -> Camera:
    with writing() as ledger:
        camera, zones = camera.reread(), plain(zones)
        if version is not None and version != camera.version:
            raise Conflict(_("Someone else changed this while you were editing it. Saving again replaces that."))
        places = {UUID(zone["place"]) for zone in zones if zone["place"]}
        if Place.objects.filter(site=camera.site_id, id__in=places).count() != len(places):
            raise Refused(_("A zone names a place that is not at this site."))
        if zones != camera.zones:
            ledger.append(NewEvent(ZONES_DRAWN, camera.id, {"zones": zones}, None, camera.site_id, list(places), actor))
        return camera.reread()


def set_picture(*, camera: Camera, picture: Files, actor: UUID | None = None) -> Camera:
    with writing() as ledger:
        ledger.append(NewEvent(CAMERA_PICTURE_SET, camera.id, {"evidence": picture}, site=camera.site_id, actor=actor))
        return camera.reread()
