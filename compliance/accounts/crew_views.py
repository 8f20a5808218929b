from uuid import UUID

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from compliance.accounts import enrolment
from compliance.accounts.access import Access, Can, access_of, requires
from compliance.accounts.commands import AUTHORISATIONS, CREW
from compliance.accounts.filters import CrewFilter
from compliance.accounts.forms import NewPinForm
from compliance.accounts.models import Account, Grant, Person
from compliance.accounts.selectors import crew_of, looks_after
from compliance.commands.pages import listing
from compliance.pages import full_url, refusal_shown_on


def _with_standing(access: Access, people: list[Person]) -> list[dict[str, object]]:
    grants = Grant.objects.filter(person__in=people, active=True).select_related("site")
    shown = [grant for grant in grants if not grant.site_id or access.at(Can.SUPERVISE, grant.site_id)]
    duties = list(AUTHORISATIONS.visible(access).filter(person__in=people, revoked_at=None).order_by("last_day"))
    with_pin = set(
        Account.objects.filter(id__in=[one.id for one in people]).exclude(pin="").values_list("id", flat=True)
    )
    return [
        {
            "person": person,
            "grants": [grant for grant in shown if grant.person_id == person.id],
            "duties": [duty for duty in duties if duty.person_id == person.id],
            "has_pin": person.id in with_pin,
        }
        for person in people
    ]


@requires(Can.SUPERVISE)
def crew_list(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    context = listing(request, crew_of(access.sites(Can.SUPERVISE)), CrewFilter)
    return render(request, "accounts/crew.html", context | {"rows": _with_standing(access, context["page"].rows)})


def enrolment_link(request: HttpRequest, person: Person) -> str:
    if not looks_after(access_of(request), person):
        raise PermissionDenied
    return full_url(request, reverse("enrol", args=[enrolment.issue_code(person=person, access=access_of(request))]))


@requires(Can.SUPERVISE)
def member(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    person = get_object_or_404(CREW.visible(access) & crew_of(access.sites(Can.SUPERVISE)), id=id)
    context = _with_standing(access, [person])[0] | {"may_change": looks_after(access, person)}
    if request.method == "POST" and not person.outsider:
        context["link"] = enrolment_link(request, person)
    return render(request, "accounts/member.html", context)


@login_not_required
def enrol(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link uses nothing up, since scanners and chat apps open links to preview them."""
    person, form = enrolment.person_to_enrol(secret), NewPinForm(request.POST or None)
    if person and form.is_valid():
        with refusal_shown_on(form):
            login(request, enrolment.enrol(secret=secret, pin=form.cleaned_data["pin"]))
            request.session.set_expiry(int(enrolment.PHONE_STAYS_SIGNED_IN.total_seconds()))
            return redirect("dashboard")
    return render(request, "accounts/enrol.html", {"person": person, "form": form}, status=200 if person else 410)
