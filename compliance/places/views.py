from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from compliance.accounts.access import Can, access_of, requires
from compliance.places.commands import PLACES
from compliance.places.models import Place, Rule, Shift
from compliance.sites.models import Camera


@requires(Can.SEE_WORK)
def place(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(PLACES.visible(access), id=id)
    shifts = {str(shift.id): shift for shift in Shift.objects.filter(site=shown.site_id)}
    rules = Rule.objects.filter(place=shown).order_by("retired", "position")
    cameras = list(Camera.objects.filter(site=shown.site_id))
    context = {
        "place": shown,
        "here": access.powers_at(shown.site_id),
        "neighbours": Place.objects.filter(id__in=shown.neighbours),
        "rules": [(rule, [shifts[shift] for shift in rule.shifts]) for rule in rules],
        "watching": [one for one in cameras if any(z["place"] == str(id) and z["kind"] == "place" for z in one.zones)],
        "cameras": cameras,
    }
    return render(request, "places/place.html", context)
