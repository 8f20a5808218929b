from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.ledger.selectors import history
from compliance.pages import page_of, position_in, refusal_shown_on
from compliance.violations.filters import AuditFilter, ViolationFilter
from compliance.violations.models import Reason, Status, Violation
from compliance.violations.selectors import review_queue, visible_audits, visible_violations
from compliance.violations.services import LONGEST_NOTE, review


class ReviewForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices, required=False)
    confirm = forms.BooleanField(required=False)
    note = forms.CharField(required=False, max_length=LONGEST_NOTE)
    version = forms.IntegerField()


@requires(Can.VIEW)
def violation_list(request: HttpRequest) -> HttpResponse:
    chosen = ViolationFilter(request.GET, visible_violations(access_of(request)), request=request)
    return render(request, "violations/list.html", {"filters": chosen.form, "page": page_of(chosen.rows, request)})


@requires(Can.VIEW)
def audit_list(request: HttpRequest) -> HttpResponse:
    chosen = AuditFilter(request.GET, visible_audits(access_of(request)), request=request)
    return render(request, "violations/audits.html", {"filters": chosen.form, "page": page_of(chosen.rows, request)})


@requires(Can.REVIEW)
def queue(request: HttpRequest) -> HttpResponse:
    """In the order found, going round. Going back includes the reviewed, so that a slip can be corrected."""
    waiting = review_queue(access_of(request))
    if (before := position_in(request, "before")) is not None:
        reviewable = visible_violations(access_of(request), Can.REVIEW).filter(superseded=False).order_by("position")
        shown = reviewable.filter(position__lt=before).last() or reviewable.first()
    else:
        shown = waiting.filter(position__gt=position_in(request, "after") or 0).first() or waiting.first()
    just_reviewed = (
        visible_violations(access_of(request)).filter(position=position_in(request, "reviewed") or 0).first()
    )
    context = {"queued": True, "just_reviewed": just_reviewed}
    return (
        _show(request, shown, ReviewForm(), context)
        if shown
        else render(request, "violations/all_reviewed.html", context)
    )


@requires(Can.VIEW)
def violation(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(visible_violations(access), id=id)
    form, queued = ReviewForm(request.POST or None), "queued" in request.POST
    if request.method == "POST":
        access.require(Can.REVIEW, shown.site_id)
    if form.is_valid():
        status = Status.CONFIRMED if form.cleaned_data.pop("confirm") else Status.DISMISSED
        with refusal_shown_on(form):
            review(violation=shown, status=status, actor=access.person, **form.cleaned_data)
            if queued:
                return redirect(reverse("review", query={"after": shown.position, "reviewed": shown.position}))
            messages.success(request, _("Your review is recorded."))
            return redirect(shown)
        shown.refresh_from_db()
    return _show(request, shown, form, {"queued": queued})


def _show(request: HttpRequest, shown: Violation, form: ReviewForm, context: dict[str, Any]) -> HttpResponse:
    access = access_of(request)
    context |= {
        "violation": shown,
        "form": form,
        "reasons": Reason.choices,
        "waiting": review_queue(access).count() if context["queued"] else None,
        "history": attributed(history(shown.stream)),
        "may_review": access.at(Can.REVIEW, shown.site_id) and not shown.superseded,
        "may_prove": access.at(Can.READ_TRAIL, shown.site_id),
    }
    return render(request, "violations/violation.html", context)
