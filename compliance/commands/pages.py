"""A page for each command, and the list that most records share."""

from dataclasses import replace
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from rest_framework.generics import get_object_or_404

from compliance.accounts.access import Can, access_of
from compliance.accounts.attribution import attributed
from compliance.accounts.models import Account
from compliance.commands.base import Command, Edit, Signed, once_for
from compliance.commands.resource import Resource, creation_slug
from compliance.errors import Refused
from compliance.evidence.errors import StoreUnavailable
from compliance.ledger.receipts import Once
from compliance.ledger.selectors import history
from compliance.pages import page_of
from compliance.sites.filters import BySite
from compliance.sites.models import Site


def command_paths(resource: Resource) -> list[URLPattern]:
    routes = [(f"{creation_slug(one)}/", creation_slug(one), one) for one in resource.creating]
    routes += [(f"<uuid:id>/{one.slug}/", one.slug, one) for one in resource.changing]
    return [
        path(
            f"{resource.path}/{route}", command_page, {"resource": resource, "command": one}, f"{resource.name}-{slug}"
        )
        for route, slug, one in routes
        if one.has_page
    ]


def chosen_site(request: HttpRequest, power: Can) -> Site | None:
    """None where they have to choose."""
    sites = access_of(request).sites(power)
    if "site" in request.GET:
        return get_object_or_404(sites, id=request.GET["site"])
    return sites[0] if len(sites) == 1 else None


def choose_site(request: HttpRequest, power: Can, title: Any) -> HttpResponse:
    return render(request, "choose_site.html", {"sites": access_of(request).sites(power), "title": title})


def command_page(
    request: HttpRequest, resource: Resource, command: type[Command], id: UUID | None = None
) -> HttpResponse:
    access, posted = access_of(request), request.method == "POST"
    if not access.anywhere(command.power):
        raise PermissionDenied
    site, subject = resource.find(access, command, id) if id else (chosen_site(request, command.power), None)
    if site is None:
        return choose_site(request, command.power, command.title)
    data: Any = (request.POST.copy(), request.FILES) if posted else ()
    form = resource.form(access, command, site, subject, *data, initial=request.GET.dict())
    doubts = list(form.doubts(form.cleaned_data)) if posted and "sure" not in request.POST and form.is_valid() else []
    try:
        if posted and not doubts and (result := form.carry_out(_once(request))):
            return _done(request, form.next_url(result), form.quiet)
    except (Refused, StoreUnavailable) as error:
        form.add_error(None, str(error))
        if subject:  # what they sign next is what they are now shown
            subject.refresh_from_db()
            data[0]["version"] = str(subject.version)
    return render(request, command.template, _context(request, form) | {"doubts": doubts})


def _once(request: HttpRequest) -> Once | None:
    """A form sent twice counts once; sent again with other answers, it is a new request."""
    if not (key := request.POST.get("once")):
        return None
    once = once_for(request.user.pk, key, request.get_full_path(), dict(request.POST.lists()), request.FILES)
    return replace(once, key=sha256((once.key + once.fingerprint).encode()).hexdigest())


def _done(request: HttpRequest, url: str, quiet: bool) -> HttpResponse:
    if url_has_allowed_host_and_scheme(back := request.GET.get("next", ""), None) and back.startswith("/"):
        url = back
    elif not quiet:
        messages.success(request, _("Recorded."))
    return HttpResponse(status=204, headers={"Location": url}) if "X-Scripted" in request.headers else redirect(url)


def _context(request: HttpRequest, form: Command) -> dict[str, Any]:
    context = {
        "form": form,
        "subject": form.subject,
        "site": form.site,
        "once": request.POST.get("once") or uuid4().hex,
    }
    if isinstance(form, Signed):
        people = form.offer_signers()
        with_pin = Account.objects.filter(id__in=form.likely_signers().values("id")).exclude(pin="")
        ways = {str(person.id): "hand" for person in people if person.outsider}
        context |= {"signers": people, "ways": ways | {str(id): "pin" for id in with_pin.values_list("id", flat=True)}}
    if isinstance(form, Edit) and form.subject:
        context["history"] = attributed(history(form.subject.stream))
    return context


def listing(request: HttpRequest, rows: QuerySet[Any], filters: type[BySite]) -> dict[str, Any]:
    chosen = filters(request.GET, rows, request=request)
    return {"filters": chosen.form, "page": page_of(chosen.rows, request)}


def list_path(resource: Resource, filters: type[BySite], template: str, route: str = "", **context: Any) -> URLPattern:
    def view(request: HttpRequest) -> HttpResponse:
        if not access_of(request).anywhere(resource.power):
            raise PermissionDenied
        shown = listing(request, resource.visible(access_of(request)), filters)
        return render(request, template, shown | {"resource": resource} | context)

    return path(f"{resource.path}/{route}", view, name=f"{resource.name}-list")


def settings_path(resource: Resource, filters: type[BySite], title: Any, template: str = "settings.html") -> URLPattern:
    editor = resource.creating[0]
    routes = {"new": f"{resource.name}-new", "edit": f"{resource.name}-edit"}
    return list_path(
        resource, filters, template, title=title, explanation=editor.explanation, needs=editor.power, **routes
    )
