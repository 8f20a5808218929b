from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.accounts.models import Person
from compliance.commands.pages import listing
from compliance.ledger.selectors import history
from compliance.permits import conditions
from compliance.permits.api import posted_url
from compliance.permits.commands import PERMITS, STOPS
from compliance.permits.filters import BoardFilter
from compliance.permits.kind_commands import KINDS
from compliance.permits.lifecycle import RUNNING, State
from compliance.permits.models import Permit
from compliance.permits.selectors import conflicting, posted_code
from compliance.permits.stops import on_site
from compliance.places.models import Place
from compliance.violations.timeline import timeline

NEXT_STEP = {
    State.REQUESTED: (conditions.against_being_live, ("isolate", "issue")),
    State.ISSUED: (conditions.against_working, ("accept",)),
    State.ACTIVE: (conditions.against_returning, ("take-over", "sign-on", "hand-back")),
    State.SUSPENDED: (conditions.against_resuming, ("resume",)),
}


@requires(Can.SEE_WORK)
def board(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    context = listing(request, PERMITS.visible(access).filter(on_board=True), BoardFilter)
    order = [State.SUSPENDED, State.EXPIRED, State.REVOKED, State.ACTIVE, State.ISSUED, State.REQUESTED, *State]
    permits = sorted(context["page"].rows, key=lambda permit: (order.index(permit.present_state), permit.valid_until))
    return render(
        request, "permits/board.html", context | {"permits": permits, "has_kinds": KINDS.visible(access).exists()}
    )


def _shown(request: HttpRequest, id: UUID) -> dict[str, Any]:
    permit = get_object_or_404(PERMITS.visible(access_of(request)), id=id)
    rivals = conflicting(permit, (permit.valid_from, permit.valid_until))
    return {"permit": permit, "conflicts": [other for other in rivals if other.on_board]}


@requires(Can.SEE_WORK)
def permit(request: HttpRequest, id: UUID) -> HttpResponse:
    access, context = access_of(request), _shown(request, id)
    shown, now = context["permit"], timezone.now()
    obstacles, likely = NEXT_STEP.get(shown.present_state, (None, ("restore", "close")))
    buttons = PERMITS.buttons(access, shown)
    context |= {
        "timeline": timeline(access, shown),
        "here": access.powers_at(shown.site_id),
        "obstacles": list(obstacles(shown, now)) if obstacles else [],
        "buttons": buttons,
        "lent": [button for button in buttons if not button["own"]],
        "likely": next(
            (slug for slug in likely if any(button["slug"] == slug and button["own"] for button in buttons)), ""
        ),
        "gate": shown.checklist if shown.present_state in RUNNING else None,
    }
    return render(request, "permits/permit.html", context)


@requires(Can.SEE_WORK)
def printed(request: HttpRequest, id: UUID) -> HttpResponse:
    context = _shown(request, id)
    signed = [row for row in attributed(history(context["permit"].stream)) if row.signed]
    context |= {"link": posted_url(request, context["permit"]), "now": timezone.now()}
    return render(request, "permits/printed.html", context | {"signed": signed})


@login_not_required
def posted(request: HttpRequest, id: UUID, code: str) -> HttpResponse:
    """For anyone at the job, so it names nobody and shows no free text."""
    if not constant_time_compare(code, posted_code(id)):
        raise Http404
    return render(request, "permits/posted.html", {"permit": get_object_or_404(Permit, id=id), "now": timezone.now()})


@requires(Can.SEE_WORK)
def stop(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(STOPS.visible(access), id=id)
    still = [] if shown.lifted_at else on_site(shown.site_id)
    listed = shown.signed_on + [row for row in still if row not in shown.signed_on]
    people = {str(one.id): one for one in Person.objects.filter(id__in=[row["person"] for row in listed])}
    places = {str(one.id): one for one in Place.objects.filter(site=shown.site_id)}
    rows = [
        row | {"person": people.get(row["person"]), "place": places[row["place"]], "still": row in still}
        for row in listed
    ]
    context = {"stop": shown, "rows": rows, "still": len(still), "buttons": STOPS.buttons(access, shown)}
    return render(request, "permits/stop.html", context | {"history": attributed(history(shown.stream))})
