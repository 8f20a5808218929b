from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from compliance.accounts.access import Can, access_of, requires
from compliance.pages import refusal_shown_on
from compliance.sites.forms import SiteForm
from compliance.sites.models import Camera
from compliance.sites.services import change_site, create_site


@requires(Can.ADMINISTER)
def site_list(request: HttpRequest) -> HttpResponse:
    access, form = access_of(request), SiteForm(request.POST or None)
    if form.is_valid():
        access.require(Can.ADMINISTER, None)
        with refusal_shown_on(form):
            create_site(**form.cleaned_data, actor=access.person)
            return redirect("sites")
    context = {"sites": access.sites(Can.ADMINISTER), "form": form, "may_add": access.at(Can.ADMINISTER, None)}
    return render(request, "sites/list.html", context)


@requires(Can.ADMINISTER)
def site(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    chosen = get_object_or_404(access.sites(Can.ADMINISTER), id=id)
    form = SiteForm(request.POST or None, initial={"name": chosen.name, "time_zone": chosen.time_zone})
    if form.is_valid():
        with refusal_shown_on(form):
            change_site(site=chosen, **form.cleaned_data, actor=access.person)
            return redirect("sites")
    return render(
        request, "sites/site.html", {"site": chosen, "form": form, "cameras": Camera.objects.filter(site=chosen)}
    )
