from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.actions.commands import ACTIONS
from compliance.commands.pages import listing
from compliance.ledger.selectors import history
from compliance.pages import position_in, refusal_shown_on
from compliance.permits.models import Permit
from compliance.text import LONGEST_NOTE
from compliance.violations.filters import AuditFilter, ViolationFilter
from compliance.violations.models import Origin, Reason, Status, Violation, reasons_for
from compliance.violations.selectors import review_queue, reviewable, visible_audits, visible_violations
from compliance.violations.services import review, review_many
from compliance.violations.timeline import timeline


class VerdictForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices, required=False)
    confirm = forms.BooleanField(required=False)
    note = forms.CharField(required=False, max_length=LONGEST_NOTE)

    def verdict(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        return {"status": Status.CONFIRMED if values.pop("confirm") else Status.DISMISSED} | values


class ReviewForm(VerdictForm):
    version = forms.IntegerField()


class BulkForm(VerdictForm):
    violations = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": gettext_lazy("Tick some violations first.")}
    )

    def clean_violations(self) -> list[UUID]:
        return [forms.UUIDField().clean(id) for id in self.cleaned_data["violations"]]


@requires(Can.VIEW)
def violation_list(request: HttpRequest) -> HttpResponse:
    access, form = access_of(request), BulkForm(request.POST or None)
    if form.is_valid():
        verdict = form.verdict()
        with refusal_shown_on(form):
            count = len(
                review_many(violations=reviewable(access, verdict.pop("violations")), actor=access.person, **verdict)
            )
            messages.success(
                request,
                ngettext("%(count)d review is recorded.", "%(count)d reviews are recorded.", count) % {"count": count},
            )
            return redirect(request.get_full_path())
    context = listing(request, visible_violations(access), ViolationFilter)
    context |= {"form": form, "reasons": Reason.choices, "ticked": request.POST.getlist("violations")}
    return render(request, "violations/list.html", context)


@requires(Can.VIEW)
def audit_list(request: HttpRequest) -> HttpResponse:
    return render(request, "violations/audits.html", listing(request, visible_audits(access_of(request)), AuditFilter))


@requires(Can.REVIEW)
def queue(request: HttpRequest) -> HttpResponse:
    """In the order found, going round. Going back includes the reviewed, so that a slip can be corrected."""
    waiting = review_queue(access_of(request))
    if (before := position_in(request, "before")) is not None:
        standing = (
            visible_violations(access_of(request), Can.REVIEW)
            .filter(superseded=False, trial=False)
            .order_by("position")
        )
        shown = standing.filter(position__lt=before).last() or standing.first()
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
        with refusal_shown_on(form):
            review(violation=shown, actor=access.person, **form.verdict())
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
        "reasons": [(Reason.values.index(value) + 1, value, label) for value, label in reasons_for(shown)],
        "permits": Permit.objects.filter(id__in=shown.permits),
        "actions": ACTIONS.visible(access).filter(violation=shown),
        "timeline": timeline(access, shown.session) if shown.origin == Origin.STEPS else [],
        "here": access.powers_at(shown.site_id),
        "waiting": review_queue(access).count() if context["queued"] else None,
        "history": attributed(history(shown.stream)),
        "may_review": access.at(Can.REVIEW, shown.site_id) and not shown.superseded,
        "may_prove": access.at(Can.READ_TRAIL, shown.site_id),
    }
    return render(request, "violations/violation.html", context)
