from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from compliance.accounts.access import Can, access_of, requires
from compliance.commands import fields
from compliance.commands.pages import choose_site, chosen_site
from compliance.custody.commands import INCIDENTS
from compliance.ledger.keys import verifier_keys
from compliance.pages import PAGE_SIZE, page_of, position_in
from compliance.reports.commands import EXPORTS, Choice
from compliance.reports.insight import COLUMNS, ROWS, Insight
from compliance.reports.report import Report
from compliance.reports.sections import HEADINGS, Tables
from compliance.sites.models import Site
from compliance.violations.selectors import visible_violations
from verifier import packing

MOST_ROWS = 50


def _report_page(request: HttpRequest, site: Site, given: Any) -> HttpResponse:
    access = access_of(request)
    form = Choice(access, site, None, given)
    context: dict[str, Any] = {
        "form": form,
        "site": site,
        "here": access.powers_at(site.id),
        "limits": access.export_grants(site.id),
    }
    if form.is_valid():
        report = Report(scope := form.cleaned_data["scope"])
        sections = [(one, list(one.rows(MOST_ROWS))) for one in Tables(report).sections()]
        context |= {
            "report": report,
            "sections": sections,
            "headings": HEADINGS,
            "most": max(1, *(one.value for one in report.by_time)),
        }
        context["may_unblur"] = any(grant.originals or grant.role != "regulator" for grant in context["limits"])
        context["buttons"] = INCIDENTS.buttons(access, report.subject) if scope.incident else []
    return render(request, "reports/report.html", context)


@requires(Can.EXPORT)
def report(request: HttpRequest) -> HttpResponse:
    site = chosen_site(request, Can.EXPORT)
    return _report_page(request, site, request.GET) if site else choose_site(request, Can.EXPORT, _("Reports"))


@requires(Can.EXPORT)
def incident(request: HttpRequest, id: UUID) -> HttpResponse:
    return _report_page(request, get_object_or_404(INCIDENTS.visible(access_of(request)), id=id).site, {"incident": id})


@requires(Can.EXPORT)
def export(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(EXPORTS.visible(access_of(request)), id=id)
    return render(request, "reports/export.html", {"export": shown, "job": shown.job})


@requires(Can.EXPORT)
def verifying(request: HttpRequest) -> HttpResponse:
    if "verifier" in request.GET:
        headers = {"Content-Disposition": f'attachment; filename="{packing.NAME}"'}
        return HttpResponse(packing.packed(), "application/zip", headers=headers)
    context = {"keys": verifier_keys(), "name": packing.NAME, "sha256": sha256(packing.packed()).hexdigest()}
    return render(request, "reports/verifying.html", context)


class Days(forms.Form):
    first_day = fields.Day(gettext_lazy("From"))
    last_day = fields.Day(gettext_lazy("To"))

    def __init__(self, site: Site, given: Any) -> None:
        usual = {"first_day": site.today - timedelta(days=29), "last_day": site.today}
        super().__init__({name: given.get(name) or day.isoformat() for name, day in usual.items()})

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["last_day"] < self.cleaned_data["first_day"]:
            self.add_error(None, _("The last day comes before the first."))


@requires(Can.VIEW)
def insight(request: HttpRequest) -> HttpResponse:
    if not (site := chosen_site(request, Can.VIEW)):
        return choose_site(request, Can.VIEW, _("Insight"))
    form = Days(site, request.GET)
    context: dict[str, Any] = {"form": form, "site": site, "columns": COLUMNS, "rows": ROWS}
    if not form.is_valid():
        return render(request, "reports/insight.html", context)
    seen = Insight(site, *form.cleaned_data.values())
    if "chart" not in request.GET:
        return render(request, "reports/insight.html", context | {"seen": seen, "charts": seen.charts.values()})
    chart = seen.charts.get(request.GET["chart"])
    if not (bar := chart and next((one for one in chart.bars if one.key == request.GET.get("bar", "")), None)):
        raise Http404
    before, after = position_in(request, "before"), position_in(request, "after")
    ordered = sorted(bar.positions)
    near = [one for one in ordered if one > after][: PAGE_SIZE + 1] if after is not None else []
    near += [one for one in ordered if before is None or one < before][-PAGE_SIZE - 1 :]
    page = page_of(visible_violations(access_of(request)).filter(position__in=near), request)
    return render(
        request, "reports/bar.html", context | {"chart": chart, "bar": bar, "page": page, "violations": page.rows}
    )
