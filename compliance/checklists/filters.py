from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.checklists.models import Checklist
from compliance.places.filters import ByPlace
from compliance.sites.filters import InOrderOfTime, visible_sites


def _visible_checklists(request: Any) -> QuerySet[Checklist]:
    return Checklist.objects.filter(site__in=visible_sites(request))


class InspectionFilter(ByPlace, InOrderOfTime):
    checklist = django_filters.ModelChoiceFilter(
        label=_("Checklist"), queryset=_visible_checklists, empty_label=_("All")
    )
    passed = django_filters.TypedChoiceFilter(
        label=_("Result"),
        choices=[("", _("All")), ("true", _("Passed")), ("false", _("Failed"))],
        coerce=lambda text: text == "true",
    )
    permit = django_filters.UUIDFilter(widget=forms.HiddenInput)
    session = django_filters.UUIDFilter(widget=forms.HiddenInput)
