from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.alerts.commands import ALERTS, ROUTES, EditRoute
from compliance.alerts.models import Address, Delivery
from compliance.alerts.selectors import failing_routes, refused_addresses
from compliance.commands.pages import listing
from compliance.ledger.selectors import history
from compliance.sites.filters import ByName
from compliance.violations.selectors import visible_violations


@requires(Can.SEE_WORK)
def alert(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(ALERTS.visible(access), id=id)
    here = access.powers_at(shown.site_id)
    context = {
        "alert": shown,
        "here": here,
        "subject_url": "" if shown.subject.startswith("violation/") else shown.subject_url,
        "violations": visible_violations(access).filter(alert=id, superseded=False),
        "pending": Delivery.objects.filter(alert=shown, due_at__isnull=False).select_related("route", "person"),
        "history": attributed(history(shown.stream)),
        "may_prove": here[Can.READ_TRAIL],
    }
    return render(request, "alerts/alert.html", context)


@requires(Can.ADMINISTER)
def routes(request: HttpRequest) -> HttpResponse:
    context = listing(request, ROUTES.visible(access_of(request)), ByName)
    shown, failing = context["page"].rows, failing_routes()
    addresses = Address.objects.in_bulk([route.id for route in shown])
    rows = [(route, addresses.get(route.id), failing.get(str(route.id)), refused_addresses(route)) for route in shown]
    return render(
        request,
        "alerts/routes.html",
        context | {"rows": rows, "has_links": bool(settings.PUBLIC_URL), "explanation": EditRoute.explanation},
    )
