from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from compliance.accounts.access import access_of
from compliance.commands.pages import choose_site, chosen_site
from compliance.imports.importer import Importer
from compliance.imports.people import People
from compliance.imports.questions import ChecklistQuestions
from compliance.imports.tables import ENCODINGS, LARGEST_FILE, Table
from compliance.imports.tools import Tools
from compliance.imports.vehicles import Vehicles
from compliance.pages import refusal_shown_on

IMPORTERS: dict[str, type[Importer]] = {
    "people": People,
    "vehicles": Vehicles,
    "questions": ChecklistQuestions,
    "tools": Tools,
}
MOST_SHOWN = 200


def import_page(request: HttpRequest, importer: type[Importer]) -> HttpResponse:
    """The previewed table travels in the form, so that what is imported is what was shown."""
    access = access_of(request)
    if not access.anywhere(importer.power):
        raise PermissionDenied
    if "blank" in request.GET:
        headers = {"Content-Disposition": 'attachment; filename="headings.csv"'}
        return HttpResponse(",".join(importer.columns) + "\r\n", "text/csv", headers=headers)
    if not (site := chosen_site(request, importer.power)):
        return choose_site(request, importer.power, importer.title)
    form = importer.options(*((request.POST, request.FILES) if request.method == "POST" else ()))
    previewed = request.POST.get("table")
    form.fields["file"] = forms.FileField(label=_("CSV or XLSX file"), required=not previewed)
    form.fields["encoding"] = forms.ChoiceField(
        label=_("Encoding of a CSV file"), choices=[("", "Unicode"), *ENCODINGS.items()], required=False
    )
    context: dict[str, Any] = {
        "form": form,
        "site": site,
        "title": importer.title,
        "explanation": importer.explanation,
        "headings": list(importer.columns),
    }
    if form.is_valid():
        with refusal_shown_on(form):
            file, encoding = form.cleaned_data.pop("file"), form.cleaned_data.pop("encoding")
            table = _unpacked(previewed) if previewed else importer.table_in(file.read(LARGEST_FILE + 1), encoding)
            work = importer(access, site, table, **form.cleaned_data)
            if not previewed:
                work.preview()
            elif work.commit():
                messages.success(
                    request, _("Imported: %(new)d new, %(changed)d changed, %(same)d unchanged.") % work.counts
                )
                return redirect(importer.listing)
            context |= _preview(work)
    return render(request, "imports/import.html", context)


def _unpacked(packed: str) -> Table:
    try:
        return Table(**signing.loads(packed, salt=__name__))
    except signing.BadSignature:
        raise PermissionDenied from None


def _preview(work: Importer) -> dict[str, Any]:
    shown = [(row, work.as_read(row)) for row in work.rows[:MOST_SHOWN] if not row.faults]
    context = {"work": work, "faults": work.faults[:MOST_SHOWN], "shown": shown, "more": len(work.rows) > MOST_SHOWN}
    return context | {"table": signing.dumps(asdict(work.table), salt=__name__, compress=True)}
