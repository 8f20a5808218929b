from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.actions.commands import ACTIONS
from compliance.ledger.selectors import history


@requires(Can.SEE_WORK)
def action(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(ACTIONS.visible(access), id=id)
    context = {
        "subject": shown,
        "buttons": ACTIONS.buttons(access, shown),
        "history": attributed(history(shown.stream)),
        "may_prove": access.at(Can.READ_TRAIL, shown.site_id),
    }
    return render(request, "actions/action.html", context)
