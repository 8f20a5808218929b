from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from compliance.accounts.access import Can, access_of, requires
from compliance.alerts.models import Address
from compliance.commands.pages import listing
from compliance.custody.commands import WITNESSES
from compliance.custody.models import Sending
from compliance.custody.retention import retention_of
from compliance.sites.filters import ByName


@requires(Can.ADMINISTER)
def witnesses(request: HttpRequest) -> HttpResponse:
    context = listing(request, WITNESSES.visible(access_of(request)), ByName)
    ids = [one.id for one in context["page"].rows]
    addresses, sendings = Address.objects.in_bulk(ids), Sending.objects.in_bulk(ids)
    rows = [(one, addresses.get(one.id), sendings.get(one.id)) for one in context["page"].rows]
    return render(request, "custody/witnesses.html", context | {"rows": rows})


@requires(Can.ADMINISTER)
def privacy(request: HttpRequest) -> HttpResponse:
    return render(
        request, "custody/privacy.html", {"rules": map(retention_of, access_of(request).sites(Can.ADMINISTER))}
    )
