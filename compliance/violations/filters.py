from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.places.checks import Severity, check_choices, kind_choices
from compliance.places.filters import ByPlace
from compliance.sites.filters import Only, SiteAndDays, Tick, visible_cameras
from compliance.violations.models import Origin, Status, Verdict


class FootageFilter(SiteAndDays):
    camera = django_filters.ModelChoiceFilter(label=_("Camera"), queryset=visible_cameras, empty_label=_("All"))
    superseded = Tick(label=_("Superseded only"))

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        # Footage that was audited twice counts once, unless one audit's findings are asked for.
        if self.form.cleaned_data.get("audit"):
            self.form.cleaned_data.pop("superseded", None)
        rows: QuerySet[Any] = super().filter_queryset(queryset)
        return rows


class ViolationFilter(FootageFilter, ByPlace):
    status = django_filters.ChoiceFilter(label=_("Status"), choices=Status.choices, empty_label=_("All"))
    kind = django_filters.ChoiceFilter(label=_("Kind"), choices=kind_choices, empty_label=_("All"))
    severity = django_filters.ChoiceFilter(label=_("Severity"), choices=Severity.choices, empty_label=_("All"))
    origin = django_filters.ChoiceFilter(label=_("Found by"), choices=Origin.choices, empty_label=_("All"))
    trial = Only(label=_("On trial"))
    rule = django_filters.UUIDFilter(widget=forms.HiddenInput)
    session = django_filters.UUIDFilter(widget=forms.HiddenInput)
    audit = django_filters.UUIDFilter(widget=forms.HiddenInput)


class AuditFilter(FootageFilter):
    verdict = django_filters.ChoiceFilter(label=_("Result"), choices=Verdict.choices, empty_label=_("All"))
    check = django_filters.ChoiceFilter("check_name", label=_("Check"), choices=check_choices, empty_label=_("All"))
