from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.actions.commands import ACTIONS
from compliance.checklists.commands import CHECKLISTS, INSPECTIONS
from compliance.checklists.questions import Answer
from compliance.checklists.schedule import due_now
from compliance.commands.pages import listing
from compliance.ledger.selectors import history
from compliance.sites.filters import ByName


@requires(Can.SEE_WORK)
def checklists(request: HttpRequest) -> HttpResponse:
    visible = CHECKLISTS.visible(access_of(request))
    context = listing(request, visible, ByName) | {"due": due_now(visible.exclude(every=""), timezone.now())}
    return render(request, "checklists/list.html", context)


@requires(Can.SEE_WORK)
def inspection(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(INSPECTIONS.visible(access), id=id)
    context = {
        "inspection": shown,
        "answers": dict(Answer.choices),
        "actions": ACTIONS.visible(access).filter(inspection=shown),
        "history": attributed(history(shown.stream)),
        "may_prove": access.at(Can.READ_TRAIL, shown.site_id),
    }
    return render(request, "checklists/inspection.html", context)
