from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render

from compliance.accounts.access import Can, access_of, requires
from compliance.cameras.commands import CAMERAS, OUTAGES
from compliance.cameras.models import Outage
from compliance.cameras.selectors import standings
from compliance.cameras.services import note_viewed
from compliance.places.checks import CHECKS
from compliance.sites.filters import BySite
from compliance.violations.selectors import visible_violations

LATEST = 12


@requires(Can.VIEW)
def wall(request: HttpRequest) -> HttpResponse:
    chosen = BySite(request.GET, CAMERAS.visible(access_of(request)).filter(live=True), request=request)
    note_viewed(cameras := sorted(chosen.rows, key=lambda one: (str(one.site), str(one))))
    tiles = standings(cameras)
    context = {"filters": chosen.form, "tiles": tiles, "blind": sum(tile.state == "blind" for tile in tiles)}
    return render(request, "cameras/wall.html", context)


@requires(Can.VIEW)
def camera(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    note_viewed([shown := get_object_or_404(CAMERAS.visible(access), id=id)])
    context = {
        "camera": shown,
        "tile": (tile := standings([shown])[0]),
        "trial": tile.trial if access.at(Can.CONFIGURE, shown.site_id) else None,
        "buttons": CAMERAS.buttons(access, shown),
        "checks": [] if shown.has_places else [CHECKS[one] for one in shown.checks],
        "outages": Outage.objects.filter(camera=shown).order_by("-position")[:LATEST],
        "violations": visible_violations(access).filter(camera=shown, superseded=False).order_by("-position")[:LATEST],
    }
    return render(request, "cameras/camera.html", context)


@requires(Can.VIEW)
def outage(request: HttpRequest, id: UUID) -> HttpResponseBase:
    return camera(request, id=get_object_or_404(OUTAGES.visible(access_of(request)), id=id).camera_id)
