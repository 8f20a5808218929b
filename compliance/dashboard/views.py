import json

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.cameras.commands import OUTAGES
from compliance.custody.witnesses import is_witnessed
from compliance.dashboard.today import first_steps, own_work, work_today
from compliance.dashboard.trail import TrailByTime, readable_entries
from compliance.errors import Refused
from compliance.ledger import checkpoints
from compliance.ledger.proofs import prove_entry
from compliance.ledger.selectors import as_events, history, ledger_size
from compliance.pages import page_of
from compliance.violations.selectors import totals, visible_audits, visible_violations
from verifier.notes import BadNote, read_unverified


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    ledger_size()
    return HttpResponse("ok\n", "text/plain")


def dashboard(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    if access.anywhere(Can.EXPORT) and not access.anywhere(Can.SEE_WORK):
        return redirect("report")
    if not access.anywhere(Can.SEE_WORK):
        return render(request, "dashboard/no_view.html", {"grants": access.grants})
    if not access.anywhere(Can.VIEW):
        return render(request, "dashboard/worker.html", own_work(access))
    context = own_work(access) | {
        "today": work_today(access),
        "unwitnessed": access.anywhere(Can.CONFIGURE) and not is_witnessed(),
        "first_steps": first_steps(access),
        "blind": OUTAGES.visible(access).filter(ended_at=None).count(),
        "totals": totals(access),
        "violations": visible_violations(access).filter(superseded=False, trial=False).order_by("-position")[:8],
        "audits": visible_audits(access).filter(superseded=False).order_by("-position")[:6],
    }
    return render(request, "dashboard/dashboard.html", context)


@requires(Can.SUPERVISE)
def settings(request: HttpRequest) -> HttpResponse:
    return render(request, "dashboard/settings.html")


@requires(Can.READ_TRAIL)
def trail(request: HttpRequest) -> HttpResponse:
    chosen = TrailByTime(request.GET, readable_entries(access_of(request)), request=request)
    page = page_of(chosen.rows, request)
    context = {"filters": chosen.form, "page": page, "history": attributed(as_events(page.rows))}
    return render(request, "dashboard/trail.html", context)


@requires(Can.READ_TRAIL)
def event(request: HttpRequest, position: int) -> HttpResponse:
    entry = get_object_or_404(readable_entries(access_of(request)), position=position)
    stream = attributed(history(entry.stream))
    context = {
        "shown": next(row for row in stream if row.event.position == position),
        "history": stream,
        "entry": json.dumps(json.loads(entry.as_json()), indent=2),
    }
    try:
        context["proof"] = prove_entry(entry)
    except (Refused, BadNote) as error:
        context["failure"] = str(error)
    return render(request, "dashboard/event.html", context)


@requires(Can.EXPORT)
def checkpoint(request: HttpRequest) -> HttpResponse:
    try:
        note = checkpoints.sign_present()
    except Refused as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", 409)
    headers = {"Content-Disposition": f'attachment; filename="sitewarden-checkpoint-{read_unverified(note).size}.txt"'}
    return HttpResponse(note, "text/plain; charset=utf-8", headers=headers)
